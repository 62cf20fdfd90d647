import { dummy, FIRE } from '../../support/armed';
import {
  block,
  dealt,
  file,
  FRAIL,
  gunnery,
  inFight,
  lanes,
  STILL,
  target,
  type Trial,
  troop,
} from './support';

export const GUNS_TRIALS: Record<string, Trial> = {
  overclock: inFight(gunnery, dealt),
  'heavy-rounds': inFight(gunnery, dealt),
  piercing: inFight({ ...gunnery, bodies: file(5, 5, STILL) }, dealt),
  'wide-bore': inFight({ weapon: 'mortar', command: FIRE }, (fight) => fight.events('blast')[0].radius),
  'last-stand': inFight({ ...gunnery, ship: { ...STILL, hp: 20 } }, dealt),
  'split-barrel': inFight({ ...gunnery, bodies: [dummy('a', [20, 0], { ...STILL, radius: 6 })] }, dealt),
  ricochet: inFight(
    { ...gunnery, bodies: [...target, dummy('b', [12, 10], STILL), dummy('c', [22, 12], STILL)] },
    dealt,
  ),
  shrapnel: inFight(
    {
      ...gunnery,
      ticks: 20,
      bodies: [dummy('a', [12, 0], FRAIL), dummy('b', [28, 0], { ...STILL, radius: 12 })],
    },
    dealt,
  ),
  skeet: inFight({ ...gunnery, bodies: file(1, 0) }, dealt),
  conductor: inFight({ ...gunnery, bodies: block([15, 0], 3, 5, STILL) }, dealt),
  crossfire: inFight(
    {
      ...gunnery,
      lanes,
      bodies: [
        troop('t', [20, 8]),
        troop('foe', [31, 0], { ...STILL, team: 'enemy', passive: true, hp: 1e5 }),
      ],
    },
    dealt,
  ),
  'gun-ring': inFight({ bodies: [dummy('a', [-40, 0], STILL)] }, dealt),
};
