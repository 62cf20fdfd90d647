// The events of a fight busier than any in play: four evolved weapons, two armies, a boss and a swarm,
// with the turning points of a whole sector packed into a few seconds.
import { Random } from '../../src/sim/math/random';
import type { GameEvent, Subject } from '../../src/sim/state/events';
import { Layer } from '../../src/sim/state/layers';

export const FIGHT_SECONDS = 16;
/** When a full throw lands. */
export const IMPACT_SECOND = 11;

const VIEW = { x: 0, y: 0, radius: 140 };
const CENTRE = { x: 0, y: 0 };
const direction = { x: 1, y: 0 };
const BLOW = { by: 'ship', cause: 'torrent', direction } as const;
const DEATH = { ...BLOW, type: 'death', velocity: CENTRE, elite: false, killer: -1 } as const;
const HIT = { ...BLOW, type: 'hit', damage: 10, lost: 10 } as const;

export function fightEvents(tick: number): GameEvent[] {
  const random = new Random(tick);
  const place = () => random.pointIn(VIEW);
  const body = (layer: number, radius = 1.25): Subject => {
    return {
      ...place(),
      body: 0,
      serial: 0,
      kind: layer === Layer.Boss ? 'sentinel' : '',
      team: 'enemy',
      layer,
      radius,
    };
  };
  const ship = { ...body(Layer.Ship), ...CENTRE };
  const fire = (shooter: Subject, weapon: string): GameEvent => {
    return { type: 'fire', ...shooter, weapon, force: 1, direction };
  };

  const events: GameEvent[] = [];
  const every = (period: number, count: number, make: () => GameEvent) => {
    if ((tick + 1) % period === 0) events.push(...Array.from({ length: count }, make));
  };
  const at = (second: number, event: GameEvent) => {
    if (tick === Math.round(second * 60)) events.push(event);
  };

  every(4, 1, () => fire(ship, 'torrent'));
  every(38, 1, () => fire(ship, 'broadside'));
  every(67, 1, () => fire(ship, 'meridian'));
  every(83, 1, () => fire(ship, 'barrage'));
  every(3, 2, () => fire(body(Layer.AllyTroop), 'gunner'));
  every(17, 1, () => fire(body(Layer.Swarm), 'sniper'));
  every(71, 9, () => fire(body(Layer.Boss), 'sentinel'));
  every(5, 1, () => ({ type: 'melee', ...body(Layer.AllyTroop), direction }));
  every(1, 8, () => ({ ...HIT, ...body(Layer.Swarm) }));
  every(2, 1, () => ({ ...DEATH, ...body(Layer.Swarm) }));
  every(23, 1, () => ({ ...DEATH, ...body(Layer.Swarm, 2.6) }));
  every(53, 1, () => ({ ...DEATH, ...body(Layer.EnemyTroop) }));
  every(95, 100, () => ({ ...DEATH, ...body(Layer.Swarm) }));
  every(95, 3, () => ({ type: 'blast', ...place(), radius: 30, by: 'ship', cause: 'barrage' }));
  if (tick % 150 < 70)
    every(2, 3, () => ({ type: 'slam', ...place(), first: 0, second: 1, speed: 40, cause: 'slam' }));
  if (tick % 200 > 110) every(1, 2, () => ({ type: 'orb', seat: 0, ...CENTRE, value: 1, supply: 1 }));
  every(130, 1, () => ({ type: 'dash', seat: 0, ...CENTRE, direction }));
  every(170, 1, () => ({ ...HIT, ...ship, by: 'enemy' }));

  at(3, { type: 'podLand', ...CENTRE, team: 'ally', troop: 'lancer', troops: [] });
  at(4, { type: 'rally', seat: 0, ...CENTRE, direction, troops: 12 });
  at(6, { type: 'charge', seat: 0, ...CENTRE, direction, troops: 12 });
  at(5, { type: 'herd', shape: 'ring', size: 300, inView: true });
  at(8, { type: 'milestone', deed: 'pylonFall', x: 20, y: 0, radius: 8, left: 1 });
  at(8, { type: 'levelUp', level: 20 });
  at(8, { type: 'bossArrive', ...body(Layer.Boss) });
  const piloted = { seat: 0, ...CENTRE, direction, fullness: 1 };
  at(IMPACT_SECOND - 1.2, { type: 'grip', ...piloted });
  for (let held = 1; held <= 25; held++)
    at(IMPACT_SECOND - 1.1 + held / 60, { type: 'lift', ...piloted, fullness: held / 25 });
  at(IMPACT_SECOND - 0.2, { type: 'throw', ...ship, ...piloted });
  at(IMPACT_SECOND, { type: 'throwImpact', ...piloted, x: 30 });
  at(IMPACT_SECOND + 1.3, { type: 'throwEnd', ...piloted, kills: 80 });
  at(13, { ...DEATH, ...body(Layer.Boss), ...CENTRE });
  at(13, { type: 'sectorClear', sector: 2 });
  return events;
}
