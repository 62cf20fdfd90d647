import { fork } from '../sim';
import { ticksIn, type World } from '../sim/read';

const FIRST_SPACING = ticksIn(0.5);
const MOST_KEPT = 32;
/** Room for bodies, over all the forks together. Each place takes about 300 bytes. */
const MOST_CAPACITY = 200_000;

/** Forks along a stretch of play, for going back to any tick of it. As the stretch grows they are thinned out. */
export class Keyframes<State extends { world: World }> {
  private readonly byTick = new Map<number, State>();
  private spacing = FIRST_SPACING;

  /** None is kept from before `origin`. */
  constructor(private readonly origin = 0) {}

  /** Call on every tick. */
  offer(state: State): void {
    const { tick, bodies } = state.world;
    if (!this.isDue(tick) || this.byTick.has(tick)) return;
    const most = Math.min(MOST_KEPT, Math.floor(MOST_CAPACITY / bodies.capacity));
    if (most === 0) return;
    if (this.byTick.size >= most) {
      this.spacing *= 2;
      this.forget((kept) => !this.isDue(kept));
    }
    if (this.isDue(tick) && this.byTick.size < most) this.byTick.set(tick, fork(state));
  }

  /** The latest at or before a tick, of the keyframes and the present state. Step only a fork of a keyframe. */
  nearest(tick: number, present: State): State | undefined {
    const latest = Math.max(...[...this.byTick.keys()].filter((kept) => kept <= tick));
    if (present.world.tick <= tick && present.world.tick >= latest) return present;
    return this.byTick.get(latest);
  }

  forget(isStale: (tick: number) => boolean): void {
    for (const tick of this.byTick.keys()) if (isStale(tick)) this.byTick.delete(tick);
  }

  private isDue(tick: number): boolean {
    return tick >= this.origin && (tick - this.origin) % this.spacing === 0;
  }
}
