// Turns the players' builds, and the battlefield's own modifiers, into the stats, effects and weapons of a world.
import { NONE } from '../../physics/bodies';
import { behaviourOf } from '../../state/behaviour';
import { shipIndex } from '../../state/body';
import { byId, type Content, isEvolved, WAIVED, type Weapon } from '../../state/content';
import type { Modifier } from '../../state/effects';
import { fork } from '../../state/fork';
import { ARMY_STATS, ENEMY_STATS, SHIP_STATS, type Stats } from '../../state/stats';
import type { Mount } from '../../state/weapons';
import type { Player, World } from '../../state/world';

export interface RankedModifier {
  /** Unique among its owner's. */
  key: string;
  modifier: Modifier<Player | null>;
  rank: number;
  player: Player | null;
}

/** Ids that this release does not know are passed over, since a save may come from another. */
export function ranked(
  table: readonly (Modifier<Player | null> & { id: string })[],
  label: string,
  ranks: Record<string, number>,
  player: Player | null = null,
): RankedModifier[] {
  return table
    .filter(({ id }) => ranks[id] > 0)
    .map((modifier) => ({ key: `${label} ${modifier.id}`, modifier, rank: ranks[modifier.id], player }));
}

function keystonesOf({ keystones }: Content, player: Player): RankedModifier[] {
  return keystones.flatMap((keystone) => {
    const rank = player.build.upgrades[keystone.id] ?? 0;
    const gift = { key: `gift ${keystone.id}`, modifier: keystone, rank: 1, player };
    const price = { key: `price ${keystone.id}`, modifier: keystone.price, rank: 1, player };
    return rank === 0 ? [] : rank < WAIVED ? [gift, price] : [gift];
  });
}

export function mountOf(weapon: Weapon, level: number): Mount {
  const { evolution, levels, needsTarget } = weapon;
  const evolved = isEvolved(weapon, level);
  const { id, behaviour } = evolved ? evolution : weapon;
  return {
    id,
    numbers: evolved ? evolution.numbers : levels[level - 1],
    needsTarget,
    behaviour,
    reloadTicks: 0,
  };
}

function sumStats<Name extends keyof Stats>(
  base: Record<Name, number>,
  modifiers: readonly RankedModifier[],
): Record<Name, number> {
  const stats = { ...base };
  for (const name in stats) {
    for (const { modifier, rank } of modifiers) stats[name] += (modifier.stats?.[name] ?? 0) * rank;
    for (const { modifier, rank } of modifiers) if (rank > 0) stats[name] *= modifier.factors?.[name] ?? 1;
  }
  return stats;
}

function fitShip(world: World, player: Player, modifiers: readonly RankedModifier[]): void {
  const { ship, build, stats: before } = player;
  const stats = (player.stats = sumStats(
    SHIP_STATS,
    modifiers.filter((each) => (each.player ?? player) === player),
  ));
  const { bodies } = world;
  const index = shipIndex(world, player);
  if (index === NONE) return;
  ship.weapons = build.weapons
    .map(({ id, level }) => mountOf(byId(world.content.weapons, id), level))
    .map((mount) => ship.weapons.find((held) => held.numbers === mount.numbers) ?? mount);
  bodies.speed[index] = ship.kind.speed * stats.shipSpeed;
  bodies.mass[index] *= stats.shipMass / before.shipMass;
  bodies.maximumHealth[index] += stats.hull - before.hull;
  bodies.health[index] = Math.max(1, bodies.health[index] + stats.hull - before.hull);
}

/** Call it again whenever a build changes. Effects and weapons that have not changed keep their state. */
export function equip(world: World, battlefield: readonly RankedModifier[] = []): void {
  const { players, content, effects } = world;
  const modifiers = [
    ...players.map((player) => ({ key: 'ship', modifier: player.ship.kind, rank: 1, player })),
    ...battlefield,
    ...players.flatMap((player) => keystonesOf(content, player)),
    ...players.flatMap((player) => ranked(content.upgrades, 'upgrade', player.build.upgrades, player)),
  ];
  world.army = sumStats(ARMY_STATS, modifiers);
  world.enemy = sumStats(ENEMY_STATS, modifiers);
  world.effects = modifiers.flatMap(({ key, modifier, rank, player }) => {
    const ref = modifier.effects?.[rank - 1];
    if (!ref) return [];
    const running = effects.find((each) => each.key === key && each.ref === ref && each.player === player);
    return running ?? { key, ref, player, memory: fork(behaviourOf(ref).memory) };
  });
  for (const player of players) fitShip(world, player, modifiers);
}
