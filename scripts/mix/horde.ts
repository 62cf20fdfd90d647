// What the simulation itself raises as 4,000 bodies close on two armies and a late build, and the ship throws once.
import { stepRun } from '../../src/sim';
import { type GameEvent, type Point, ticksIn } from '../../src/sim/read';
import { IDLE } from '../../src/sim/state/input';
import { armies, crowd, runOn, shipOf } from '../shots/setups';

export const HORDE_SECONDS = 10;

const BODIES = { chaser: 3900, brute: 60, splitter: 40 };
const GRIP = { from: ticksIn(5), until: ticksIn(6.5) };

export interface Heard {
  events: GameEvent[];
  listener: Point;
}

/** By tick. */
export function playHorde(): Heard[] {
  const run = runOn('crucible', { pulse: 5, mortar: 4, seekers: 3 });
  armies(run);
  crowd(run, BODIES, { near: 30, far: 150 });
  return Array.from({ length: ticksIn(HORDE_SECONDS) }, (_, tick) => {
    const grab = tick >= GRIP.from && tick < GRIP.until;
    stepRun(run, { commands: [{ ...IDLE, aimX: 1, aimY: 0, fire: true, grab }] });
    return { events: [...run.world.events], listener: shipOf(run) };
  });
}
