import { IDLE } from '../../../src/sim/state/input';
import { dummy, FIRE, topSpeed } from '../../support/armed';
import {
  dealt,
  file,
  gunnery,
  hull,
  inFight,
  shielding,
  shotAtShip,
  STILL,
  target,
  THRUST,
  type Trial,
} from './support';

export const RECOIL_TRIALS: Record<string, Trial> = {
  'impact-driver': inFight({ bodies: file(1, 0), command: FIRE, ticks: 8 }, (fight) =>
    topSpeed(fight, 'file 0', 5),
  ),
  ballast: inFight({ script: shotAtShip(30) }, (fight) => hull(fight) - fight.body('ship').x),
  'recoil-charge': inFight(gunnery, dealt),
  backblast: inFight({ ...gunnery, bodies: [dummy('a', [-15, 0], STILL)] }, dealt),
  'reactive-armour': inFight({ script: shotAtShip(5), bodies: target }, dealt),
  'stern-ram': inFight({ bodies: [dummy('a', [-25, 0])], command: { ...IDLE, moveX: -1, aimX: 1 } }, dealt),
  'momentum-rounds': inFight({ command: { ...FIRE, moveX: 1 } }, ({ world }) => world.shots.at(-1)!.damage),
  whiplash: inFight(
    {
      bodies: [dummy('a', [75, 0], STILL)],
      steps: [
        [50, THRUST],
        [60, { ...IDLE, moveX: -1 }],
      ],
    },
    dealt,
  ),
  outriggers: inFight({ ...gunnery, ship: {}, bodies: [dummy('a', [0, 15], STILL)] }, dealt),
  recuperator: inFight(gunnery, shielding),
  cradle: inFight({ ...gunnery, bodies: file(6, 3.1, STILL) }, (fight) =>
    fight.events('hit', 'file 5').reduce((total, { damage }) => total + damage, 0),
  ),
  thunderclap: inFight({ ...gunnery, ticks: 480, bodies: [dummy('a', [75, 25], STILL)] }, dealt),
};
