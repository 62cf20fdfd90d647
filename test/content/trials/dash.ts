import { IDLE } from '../../../src/sim/state/input';
import { dummy } from '../../support/armed';
import {
  block,
  bowl,
  DASH,
  dealt,
  file,
  FRAIL,
  inFight,
  lanes,
  shielding,
  STILL,
  THRUST,
  type Trial,
} from './support';

export const DASH_TRIALS: Record<string, Trial> = {
  thrusters: inFight({ command: THRUST }, (fight) => fight.body('ship').x),
  capacitor: inFight(
    { command: DASH, ticks: 600, arena: [4000, 100] },
    (fight) => fight.events('dash').length,
  ),
  'dash-wake': inFight({ bodies: [dummy('a', [15, 5], STILL)], command: DASH }, dealt),
  'spiked-hull': inFight({ bodies: [dummy('a', [10, 0], { passive: false })] }, dealt),
  skim: inFight({ bodies: block([10, 0], 4, 3), command: DASH, ticks: 20 }, shielding),
  slipstream: inFight(
    { bodies: [-20, -12, 12, 20].flatMap((y) => block([5, y], 6, 1)), command: DASH },
    dealt,
  ),
  afterimage: inFight({ bodies: [dummy('a', [-10, 0], STILL)], command: DASH }, dealt),
  outrider: inFight({ lanes, command: DASH, ticks: 200 }, (fight) => fight.events('dash').length),
  'cue-ball': inFight(
    {
      bodies: [...block([34, 10], 4, 2), ...block([75, 10], 4, 4)],
      steps: [
        [1, DASH],
        [70, IDLE],
      ],
    },
    dealt,
  ),
  'dash-nova': inFight({ bodies: [dummy('a', [33, 12], STILL)], command: DASH }, dealt),
  'slam-battery': inFight(
    { bodies: file(2, 5, FRAIL), script: bowl(60), command: { ...IDLE, moveX: -1, dash: true }, ticks: 30 },
    ({ world }) => -world.players[0].ship.rechargeTicks,
  ),
  parting: inFight(
    {
      bodies: [dummy('a', [80, 8])],
      steps: [
        [1, DASH],
        [70, IDLE],
      ],
    },
    (fight) => fight.body('a').y,
  ),
};
