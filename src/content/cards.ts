// What a level-up card says, and a weapon's figures. Every number is read from the tables.
import { ENDLESS_PIERCE } from '../sim/behaviours/weapons/launch';
import {
  byId,
  type Family,
  type Keystone,
  mountOf,
  type Offer,
  REPAIR_SHARE,
  SHIP_STATS,
  type ShipStats,
  type Upgrade,
  WAIVED,
} from '../sim/read';
import { KEYSTONES } from './keystones';
import { FAMILY_NAMES } from './links';
import { PROMOTION_GAIN } from './promotion';
import { UPGRADES } from './upgrades';
import type { WeaponEntry } from './weaponLevels';
import { WEAPONS } from './weapons';
import { beforeAndAfter, figure, percent } from './wording';

export interface Card {
  icon: string;
  name: string;
  /** What sort of card it is. */
  label: string;
  text: string;
  family: Family;
  rare: boolean;
  /** Only an evolution or a capstone has one. */
  promotion?: string;
  /** Only a keystone has one. */
  price?: { text: string; isWaived: boolean };
}

/** An evolution's card has its summary to fit as well. */
const GAINS_ON_AN_EVOLUTION = 2;

const promotion = `Promotes your army: +${percent(PROMOTION_GAIN)} health and damage`;

export interface Figure {
  name: string;
  value: string;
  unit?: string;
}

/** A weapon's figures at a level, with the ship's upgrades and perks counted in. */
export function weaponFigures(id: string, level: number, stats: ShipStats = SHIP_STATS): Figure[] {
  const weapon = byId(WEAPONS, id);
  const { count, damage, pierce, area, range, reloadSeconds } = mountOf(weapon, level).numbers;
  // The others burst or swing, and Piercing does nothing for them.
  const pierces = weapon.levels.some((numbers) => numbers.pierce > 0);
  const pierced = pierce >= ENDLESS_PIERCE ? 'all' : figure(pierce + stats.extraPierce);
  return [
    { name: weapon.countName, value: figure(count + stats.extraShots) },
    { name: 'Damage', value: figure(damage * stats.damage, 1) },
    ...(pierces ? [{ name: 'Pierce', value: pierced }] : []),
    { name: 'Radius', value: figure(area * stats.area, 1) },
    { name: 'Reach', value: figure(range) },
    { name: 'Reload', value: figure(reloadSeconds / stats.fireRate), unit: ' s' },
  ];
}

/** What going from one level to another changes. */
function gainsAt({ id }: WeaponEntry, from: number, level: number, stats: ShipStats): string[] {
  const before = weaponFigures(id, from, stats);
  return weaponFigures(id, level, stats).flatMap(({ name, value, unit = '' }, index) =>
    value === before[index].value ? [] : `${name} ${before[index].value} → ${value}${unit}.`,
  );
}

function weaponCard(weapon: WeaponEntry, from: number, level: number, stats: ShipStats): Card {
  const { id, name, summary, evolution } = weapon;
  const isNew = from === 0;
  const gains = isNew ? [summary] : gainsAt(weapon, from, level, stats);
  const text = [...gains, `Evolves with ${byId(UPGRADES, evolution.needs).name}.`].join(' ');
  return {
    icon: id,
    name,
    label: isNew ? 'New weapon' : `Level ${level}`,
    text,
    family: 'guns',
    rare: false,
  };
}

function evolutionCard(weapon: WeaponEntry, stats: ShipStats): Card {
  const { id, name, summary } = weapon.evolution;
  const gains = gainsAt(weapon, weapon.levels.length, weapon.levels.length + 1, stats).slice(
    0,
    GAINS_ON_AN_EVOLUTION,
  );
  const text = [summary, ...gains].join(' ');
  return { icon: id, name, label: `${weapon.name} evolves`, text, family: 'guns', rare: true, promotion };
}

function upgradeCard({ id, name, family, rare, step, describe }: Upgrade, rank: number): Card {
  const text = rank > 1 ? beforeAndAfter(describe(rank - 1), describe(rank)) : describe(rank);
  const label = step ? `${FAMILY_NAMES[family]} ${step}` : FAMILY_NAMES[family];
  return { icon: id, name, label, text, family, rare, ...(step === 'capstone' && { promotion }) };
}

function keystoneCard({ id, name, family, describe, price }: Keystone, rank: number): Card {
  return {
    icon: id,
    name,
    label: FAMILY_NAMES[family],
    text: describe(1),
    family,
    rare: true,
    price: { text: price.text, isWaived: rank >= WAIVED },
  };
}

export function describeOffer(
  { type, id, rank, from = rank - 1 }: Offer,
  stats: ShipStats = SHIP_STATS,
): Card {
  const keystone = KEYSTONES.find((each) => each.id === id);
  if (keystone) return keystoneCard(keystone, rank);
  switch (type) {
    case 'weapon':
      return weaponCard(byId(WEAPONS, id), from, rank, stats);
    case 'evolution':
      return evolutionCard(byId(WEAPONS, id), stats);
    case 'upgrade':
      return upgradeCard(byId(UPGRADES, id), rank);
    case 'repair': {
      const text = `Restores ${percent(REPAIR_SHARE)} of your hull.`;
      return { icon: 'repair', name: 'Repair', label: FAMILY_NAMES.hull, text, family: 'hull', rare: false };
    }
  }
}
