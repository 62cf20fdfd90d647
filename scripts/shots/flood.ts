// A Flood's moments, as the expert bot plays them.
import type { EventType } from '../../src/sim/state/events';
import type { Run } from '../../src/sim/state/run';
import { ticksIn } from '../../src/sim/time';
import { NO_DROP } from '../../src/sim/state/input';
import { callWave, HIGH_WATER_TICKS, LAST_WAVE } from '../../test/support/flood';
import type { Scene } from './scenes';
import { flown, protect, realRun, runOn } from './setups';

const BUILD = { pulse: 4, mortar: 3 };
const LONGEST_TICKS = ticksIn(120);

function inWave(wave: number, tide: number): Run {
  const run = runOn('basin', BUILD);
  run.options.tide = tide;
  return callWave(run, wave);
}

/** Started afresh, because a resumed run has no room for so many. */
function deepest(): Run {
  const { run } = realRun({ mode: 'flood', tide: 100_000 });
  protect(run, run.world.bodies.indexOf(run.sector.core));
  return callWave(run, LAST_WAVE);
}

/** Some seconds from the first event of a type. */
function after(type: EventType, seconds: number): Scene['photoTick'] {
  return ({ run, step }) => {
    for (let tick = 1; tick < LONGEST_TICKS && step(); tick++)
      if (run.world.events.some((event) => event.type === type)) return tick + ticksIn(seconds);
    throw new Error('The rehearsal never showed this');
  };
}

export const FLOOD_SCENES: Readonly<Record<string, Scene>> = {
  'flood-opening': { create: () => realRun({ mode: 'flood' }), photoTick: ticksIn(12) },
  'flood-breaker': {
    create: () => flown(inWave(3, 5000), { fire: false, grab: false }),
    photoTick: after('breakerBlow', 4.5),
  },
  'flood-breach': {
    create: () => flown(inWave(4, 20_000), { drop: NO_DROP }),
    photoTick: after('breach', 0.5),
  },
  'flood-ebb': { create: () => flown(inWave(0, 20_000)), photoTick: after('milestone', 2) },
  'flood-full': { create: () => flown(inWave(LAST_WAVE, 20_000)), photoTick: HIGH_WATER_TICKS },
  'flood-deepest': { create: () => flown(deepest()), photoTick: HIGH_WATER_TICKS },
};
