// Turns a build into the stats, hooks and weapons of a world.
import { NONE } from '../../physics/bodies';
import { shipIndex } from '../../state/body';
import type { Weapon } from '../../state/content';
import { BASE_STATS, type Stats } from '../../state/stats';
import type { Modifier, Mount, World } from '../../state/world';

export interface RankedModifier {
  /** Unique among those in force. */
  key: string;
  modifier: Modifier;
  rank: number;
}

/** The level after a weapon's last is its evolution. */
export function mountOf(weapon: Weapon, level: number): Mount {
  const { evolution, levels, needsTarget } = weapon;
  const evolved = level > levels.length;
  const { id, fire } = evolved ? evolution : weapon;
  return { id, numbers: evolved ? evolution.numbers : levels[level - 1], needsTarget, fire, reloadTicks: 0 };
}

export function sumStats(modifiers: readonly RankedModifier[]): Stats {
  const stats = { ...BASE_STATS };
  for (const { modifier, rank } of modifiers) {
    for (const [name, amount] of Object.entries(modifier.stats ?? {}))
      stats[name as keyof Stats] += amount * rank;
  }
  return stats;
}

/** Makes these the modifiers and weapons in force. Hooks and weapons that have not changed keep their state. */
export function equip(world: World, modifiers: readonly RankedModifier[], weapons: readonly Mount[]): void {
  const before = world.stats;
  world.stats = sumStats(modifiers);

  const running = new Map(world.effects);
  world.effects.clear();
  for (const { key, modifier, rank } of modifiers) {
    const name = `${key} ${rank}`;
    if (modifier.effect) world.effects.set(name, running.get(name) ?? modifier.effect(rank));
  }

  const { ship, bodies, stats } = world;
  const index = shipIndex(world);
  if (!ship || index === NONE) return;
  ship.weapons = weapons.map((mount) => ship.weapons.find((held) => held.numbers === mount.numbers) ?? mount);
  bodies.speed[index] = ship.kind.speed * stats.shipSpeed;
  bodies.mass[index] *= stats.shipMass / before.shipMass;
  bodies.maximumHealth[index] += stats.hull - before.hull;
  bodies.health[index] = Math.max(1, bodies.health[index] + stats.hull - before.hull);
}
