import { NONE } from '../physics/bodies';
import { heal, shipIndex, shipIndices } from '../state/body';
import type { Hand, Offer, Run } from '../state/run';
import type { Player, World } from '../state/world';
import { outfit } from './outfit';

/** The share of the hull that a `repair` card restores. */
export const REPAIR_SHARE = 0.5;
/** Each level earned from orbs restores this share, so that a build with no repairs of its own can still recover. */
const LEVEL_REPAIR_SHARE = 0.25;

/** The cost rises ever faster until it is `mostPerLevel` for each level, so that a late run still earns a few in a sector. */
const LEVEL_COST = { perLevel: 22, perLevelSquared: 15, mostPerLevel: 200 };

/** The experience that takes a run from this level to the next. */
export function experienceToLevel(level: number): number {
  const { perLevel, perLevelSquared, mostPerLevel } = LEVEL_COST;
  return level * Math.min(mostPerLevel, perLevel + perLevelSquared * level);
}

/** Every player gets a hand of their own. */
export function oweHand(run: Run, type: Hand['type']): void {
  for (const { seat } of run.world.players) run.owed.push({ type, seat });
}

export function grantLevels(run: Run, levels: number): void {
  for (let granted = 0; granted < levels; granted++) {
    oweHand(run, 'level');
    run.world.raised.push({ type: 'levelUp', level: ++run.level });
  }
}

export function gainExperience(run: Run, amount: number): void {
  run.experience += amount;
  while (run.experience >= experienceToLevel(run.level)) {
    run.experience -= experienceToLevel(run.level);
    grantLevels(run, 1);
    repairShips(run.world, LEVEL_REPAIR_SHARE);
  }
}

export function repairShips(world: World, share: number, ships = shipIndices(world)): void {
  for (const ship of ships) if (ship !== NONE) heal(world, ship, world.bodies.maximumHealth[ship] * share);
}

export function takeOffer(run: Run, player: Player, { type, id, rank }: Offer): void {
  const { weapons, upgrades } = player.build;
  if (type === 'repair') return repairShips(run.world, REPAIR_SHARE, [shipIndex(run.world, player)]);
  const held = weapons.find((weapon) => weapon.id === id);
  if (type === 'upgrade') upgrades[id] = rank;
  else if (held) held.level = rank;
  else weapons.push({ id, level: rank });
  outfit(run);
}
