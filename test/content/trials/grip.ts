import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { type Command, IDLE } from '../../../src/sim/state/input';
import { dummy } from '../../support/armed';
import { block, bowl, dealt, file, FRAIL, hull, inFight, shotAtShip, STILL, type Trial } from './support';

const AIM = { ...IDLE, aimX: 1 };
const GRAB = { ...AIM, grab: true };
const load = block([12, 0], 5, 5);
/** The load is lifted, held for as long as a wind-up takes, and thrown at a wall. */
const throwing = (wall: Partial<ScenarioBody> = {}, ticks = 150) => ({
  ship: STILL,
  bodies: [...load, ...block([50, 0], 14, 15, wall)],
  steps: [
    [100, GRAB],
    [ticks, AIM],
  ] as [number, Command][],
});
const MORTAL = { hp: 18 };

export const GRIP_TRIALS: Record<string, Trial> = {
  'chain-slam': inFight(
    { bodies: file(10, 7), script: bowl(60), ticks: 120 },
    (fight) => fight.events('slam').length,
  ),
  'dead-weight': inFight(
    { bodies: [dummy('a', [20, 0], FRAIL), dummy('b', [32, 0])], script: bowl(60, 20) },
    dealt,
  ),
  scoop: inFight(
    { ship: STILL, bodies: [...load, dummy('a', [48, 14]), dummy('b', [48, -31])], command: GRAB },
    (fight) => fight.body('b').y - fight.body('a').y,
  ),
  'follow-through': inFight(throwing(MORTAL, 60), ({ world }) => world.players[0].ship.grip.charge),
  scapegoat: inFight(
    { bodies: load, command: GRAB, script: shotAtShip(30).map((entry) => ({ ...entry, tick: 30 })) },
    hull,
  ),
  'data-siphon': inFight({ ...throwing(MORTAL), ship: { ...STILL, hp: 50 } }, hull),
  whirlpool: inFight(throwing(), dealt),
  volatile: inFight({ bodies: [...file(2, 5, FRAIL), dummy('a', [25, 5], STILL)], script: bowl(60) }, dealt),
  cairn: inFight(throwing(MORTAL), ({ world }) => world.features.size),
  grindstone: inFight({ ship: STILL, bodies: block([8, 0], 14, 15), command: GRAB, ticks: 120 }, dealt),
  'wind-up': inFight(throwing(), dealt),
  centrifuge: inFight(throwing({}, 0), dealt),
  avalanche: inFight(throwing(MORTAL), (fight) => fight.events('death').length),
};
