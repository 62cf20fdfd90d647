// Listens to a tick as it runs, for what cannot be read afterwards: its cost, and the forces that it used up.
import type { Phase } from '../sim';
import type { Handle, World } from '../sim/read';

/** Costs are averaged over about this many ticks, because a browser's clock is coarser than a phase. */
const MEMORY_TICKS = 60;
/** Every force has been raised when this phase ends, and the next one spends them. */
const LAST_BEFORE_INTEGRATION: Phase = 'fire';

/** The accelerations that the last tick integrated. */
export interface Pushes {
  world: World;
  body: ArrayLike<Handle>;
  x: Float64Array;
  y: Float64Array;
}

export class Probe {
  /** Milliseconds a tick, in the order of the phases. */
  readonly costs = new Map<Phase, number>();
  pushes: Pushes | null = null;
  private ticks = 0;

  constructor(private readonly now: () => number) {}

  /** Call just before a tick, and hand the tick what it returns. */
  listen(world: World, wantsPushes: boolean): (phase: Phase) => void {
    const weight = 1 / Math.min(++this.ticks, MEMORY_TICKS);
    this.pushes = null;
    let began = this.now();
    return (phase) => {
      const average = this.costs.get(phase) ?? 0;
      this.costs.set(phase, average + (this.now() - began - average) * weight);
      if (wantsPushes && phase === LAST_BEFORE_INTEGRATION) {
        const { count, handle, accelerationX, accelerationY } = world.bodies;
        const [x, y] = [accelerationX.slice(0, count), accelerationY.slice(0, count)];
        this.pushes = { world, body: handle.slice(0, count), x, y };
      }
      began = this.now();
    };
  }
}
