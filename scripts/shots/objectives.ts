// Each objective at work and at its climax, as the expert bot plays it.
import type { Deed, EventType } from '../../src/sim/state/events';
import { Layer } from '../../src/sim/state/layers';
import type { Run } from '../../src/sim/state/run';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { flown, runOn, shipOf } from './setups';

const BUILD = { pulse: 4, scatter: 2 };
const LONGEST_TICKS = ticksIn(280);

/** The first moment at which something is so, and `seconds` more. */
function played(objective: string, map: string, isSo: (run: Run) => boolean, seconds: number): Scene {
  return {
    create: () => flown(runOn(map, BUILD, objective)),
    photoTick({ run, step }) {
      for (let tick = 1; tick < LONGEST_TICKS && step(); tick++)
        if (isSo(run)) return tick + ticksIn(seconds);
      throw new Error('The rehearsal never showed this');
    },
  };
}

function raises(type: EventType): (run: Run) => boolean {
  return ({ world }) => world.events.some((event) => event.type === type);
}

function achieves(deed: Deed): (run: Run) => boolean {
  return ({ world }) => world.events.some((event) => event.type === 'milestone' && event.deed === deed);
}

function isBeset(run: Run): boolean {
  const { x, y } = shipOf(run);
  return run.world.physics.space.find(x, y, 80, Layer.Swarm) > 450;
}

export const OBJECTIVE_SCENES: Readonly<Record<string, Scene>> = {
  'objective-breach-wall': played('breach', 'causeway', raises('wallBurst'), -1),
  'objective-breach-fall': played('breach', 'causeway', achieves('wallFall'), 0.3),
  'objective-breach-gate': played('breach', 'causeway', raises('raid'), 3),
  'objective-payload-throw': played('payload', 'crossroads', raises('bombStruck'), 0.15),
  'objective-payload-blast': played('payload', 'crossroads', achieves('bombBlast'), 0.3),
  'objective-dam-warning': played('dam', 'causeway', raises('surge'), 1),
  'objective-dam-wave': played('dam', 'narrows', isBeset, 2),
  'objective-nests-throw': played('nests', 'causeway', raises('gulp'), 0.15),
  'objective-nests-choked': played('nests', 'causeway', achieves('nestChoked'), 1),
};
