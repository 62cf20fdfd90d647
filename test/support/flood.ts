// Floods that skip ahead, for tests, benchmarks and pictures.
import { SIEGE } from '../../src/content/flood';
import { awaitWave } from '../../src/sim/modes/flood/breakwater';
import type { Siege } from '../../src/sim/modes/flood/siege';
import type { Run } from '../../src/sim/state/run';
import { ticksIn } from '../../src/sim/time';

export const LAST_WAVE = SIEGE.waves.length - 1;
/** By this long after it begins to pour, all of a wave stands against the wall. */
export const HIGH_WATER_TICKS = ticksIn(30);

export const siegeOf = (run: Run) => run.sector.memory as Siege;

/** Makes a wave, counted from 0, begin to pour on the next tick. */
export function callWave(run: Run, wave: number) {
  const siege = siegeOf(run);
  awaitWave(run, SIEGE, siege, wave);
  siege.pourTick = run.world.tick + 1;
  return run;
}

/** Call before each tick, to keep the present wave from ever ebbing, and the wall from bursting. */
export function holdHighWater(run: Run) {
  const siege = siegeOf(run);
  siege.pourTick = Math.max(siege.pourTick, run.world.tick - 2 * HIGH_WATER_TICKS);
  for (const section of siege.sections) section.strain = Math.min(section.strain, 0.5);
}
