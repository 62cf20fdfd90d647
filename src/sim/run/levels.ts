import { NONE } from '../physics/bodies';
import { shipIndex } from '../state/body';
import type { Offer, Run } from '../state/run';
import { heal } from '../systems/combat/damage';
import { outfit } from './outfit';

/** The share of the hull that a `repair` card restores. */
export const REPAIR_SHARE = 0.3;
/** Each level earned from orbs restores this share, so that a build with no repairs of its own can still recover. */
const LEVEL_REPAIR_SHARE = 0.15;

const LEVEL_COST = { base: 0, perLevel: 18, perLevelSquared: 3.4 };

/** The experience that takes a run from this level to the next. */
export function experienceToLevel(level: number): number {
  return Math.round(
    LEVEL_COST.base + LEVEL_COST.perLevel * level + LEVEL_COST.perLevelSquared * level * level,
  );
}

export function grantLevels(run: Run, levels: number): void {
  for (let granted = 0; granted < levels; granted++) {
    run.owed.push('level');
    run.world.events.push({ type: 'levelUp', level: ++run.level });
  }
}

export function gainExperience(run: Run, amount: number): void {
  run.experience += amount;
  while (run.experience >= experienceToLevel(run.level)) {
    run.experience -= experienceToLevel(run.level);
    grantLevels(run, 1);
    repairShip(run, LEVEL_REPAIR_SHARE);
  }
}

export function repairShip({ world }: Run, share: number): void {
  const ship = shipIndex(world);
  if (ship !== NONE) heal(world, ship, world.bodies.maximumHealth[ship] * share);
}

export function takeOffer(run: Run, { type, id, rank }: Offer): void {
  const { weapons, upgrades } = run.build;
  if (type === 'repair') return repairShip(run, REPAIR_SHARE);
  const held = weapons.find((weapon) => weapon.id === id);
  if (type === 'upgrade') upgrades[id] = rank;
  else if (held) held.level = rank;
  else weapons.push({ id, level: rank });
  outfit(run);
}
