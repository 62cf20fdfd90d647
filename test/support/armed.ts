// Stages a fight whose ship is of any kind and carries any build.
import { CONTENT } from '../../src/content';
import type { Pair, Scenario, ScenarioBody } from '../../src/sim/modes/scenario/scenario';
import { byId } from '../../src/sim/state/content';
import { IDLE } from '../../src/sim/state/input';
import { equip } from '../../src/sim/systems/pilots/loadout';
import { spawnShip } from '../../src/sim/systems/spawn';
import { type Fight, stage } from './stage';

export const FIRE = { ...IDLE, fire: true, aimX: 1 };
export const EVOLVED = 6;

export interface Loadout {
  weapon?: string;
  /** In place of `weapon`, of which the first is aimed. */
  weapons?: string[];
  level?: number;
  upgrades?: Record<string, number>;
}

/** A ship at the origin, named `ship`, which aims the loadout's weapon. */
export function armed(loadout: Loadout, scenario: Partial<Scenario> = {}, ship: Partial<ScenarioBody> = {}) {
  const { weapon = 'pulse', weapons = [weapon], level = 1, upgrades = {} } = loadout;
  const bodies: ScenarioBody[] = [
    { id: 'ship', kind: 'ship', at: [0, 0], ...ship },
    ...(scenario.bodies ?? []),
  ];
  const fight = stage({ ...scenario, bodies });
  Object.assign(fight.world.players[0].build, { weapons: weapons.map((id) => ({ id, level })), upgrades });
  equip(fight.world);
  return fight;
}

/** A ship of another kind at the origin, with its own weapon and rule. */
export function flying(id: string, scenario: Partial<Scenario> = {}) {
  const fight = stage(scenario);
  const kind = byId(CONTENT.ships, id);
  spawnShip(fight.world, kind, { x: 0, y: 0 });
  equip(fight.world);
  return fight;
}

/** A chaser that stands still, and outlives any test unless told otherwise. */
export function dummy(id: string, at: Pair, rest: Partial<ScenarioBody> = {}): ScenarioBody {
  return { id, kind: 'chaser', at, passive: true, hp: 1e5, ...rest };
}

export function velocity(fight: Fight, id: string) {
  const { velocityX, velocityY } = fight.world.bodies;
  const [x, y] = [velocityX[fight.index(id)], velocityY[fight.index(id)]];
  return { x, y, speed: Math.hypot(x, y) };
}

/** The highest speed that a body reaches over so many ticks. */
export function topSpeed(fight: Fight, id: string, ticks: number) {
  return Math.max(...Array.from({ length: ticks }, () => velocity(fight.advance(1, IDLE), id).speed));
}
