import { stepRun } from '../../../src/sim/run/run';
import { IDLE } from '../../../src/sim/state/input';
import { spawnStructure } from '../../../src/sim/systems/spawn';
import type { Fight } from '../../support/stage';
import {
  block,
  dealt,
  dropSquad,
  file,
  hull,
  inFight,
  inRun,
  lanes,
  ofSquad,
  shotAtShip,
  STILL,
  sum,
  target,
  type Trial,
  troop,
} from './support';

const AIM = { ...IDLE, aimX: 1 };
const RALLY = { ...AIM, rally: true };
const squad = [-14, -7, 0, 7, 14].map((y) => troop(`t ${y}`, [-10, y]));
const allies = ({ world }: Fight) => [...world.troops.values()].filter(({ team }) => team === 'ally').length;

export const ARMY_TRIALS: Record<string, Trial> = {
  logistics: inRun((run) => {
    stepRun(run, { commands: [IDLE] });
    return run.sector.supply;
  }),
  veterans: ofSquad(({ world }, [first]) => world.bodies.health[first]),
  drill: ofSquad(({ world }, [first]) => world.bodies.power[first]),
  'rally-beacon': inFight(
    {
      lanes,
      ticks: 400,
      bodies: [
        troop('t', [20, 0]),
        troop('foe', [31, 0], { ...STILL, team: 'enemy', passive: true, hp: 1e5 }),
      ],
    },
    dealt,
  ),
  'core-turret': inFight(
    { bodies: target, prepare: ({ world }) => spawnStructure(world, 'core', { x: -60, y: 0 }) },
    dealt,
  ),
  'siege-link': inFight(
    { lanes, ticks: 120, bodies: [troop('t', [10, 0]), ...block([21, 0], 4, 4)] },
    (fight) => fight.events('slam').length,
  ),
  'field-shields': ofSquad(({ world }) => sum([...world.shields.values()])),
  pikes: inFight(
    {
      lanes,
      bodies: [...squad, ...block([17, 0], 6, 12)],
      steps: [
        [1, RALLY],
        [120, AIM],
      ],
    },
    (fight) => sum(fight.events('slam').map(({ speed }) => speed)),
  ),
  bodyguard: inFight({ lanes, bodies: [troop('t', [0, 15])], script: shotAtShip(30) }, hull),
  turncoats: inFight(
    {
      lanes,
      ticks: 2,
      bodies: file(12, 10).map(({ id, at }) => troop(id!, at, { team: 'enemy' })),
      script: file(12, 10).map(({ id }) => ({ tick: 0, kill: id })),
    },
    allies,
  ),
  'heavy-pods': inRun((run) => {
    dropSquad(run);
    return sum(run.world.shots.filter(({ cause }) => cause === 'heavy-pods').map(({ damage }) => damage));
  }),
  'extra-berth': ofSquad((_, squad) => squad.length),
  martyrs: inFight(
    { lanes, bodies: [troop('t', [20, 0], { passive: true }), ...target], script: [{ tick: 1, kill: 't' }] },
    dealt,
  ),
  landfall: inFight(
    {
      lanes,
      bodies: squad,
      steps: [
        [1, RALLY],
        [60, AIM],
        [1, RALLY],
        [70, AIM],
      ],
    },
    allies,
  ),
};
