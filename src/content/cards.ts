// What a level-up card says. Every number on it is read from the tables.
import { byId, type Offer, REPAIR_SHARE, type Upgrade, type WeaponNumbers } from '../sim/read';
import { UPGRADES } from './upgrades';
import type { WeaponEntry } from './weaponLevels';
import { WEAPONS } from './weapons';
import { figure, percent } from './wording';

export interface Card {
  icon: string;
  name: string;
  /** What sort of card it is. */
  label: string;
  text: string;
  family: Upgrade['family'];
  rare: boolean;
}

const FAMILY_LABELS = { weapon: 'All weapons', hull: 'Hull', physics: 'Physics', army: 'Army' };

function change(name: string, before: number, after: number, unit = ''): string[] {
  return before === after ? [] : [`${name} ${figure(before)} → ${figure(after)}${unit}.`];
}

function levelChanges({ countName }: WeaponEntry, before: WeaponNumbers, after: WeaponNumbers): string[] {
  return [
    ...change(countName, before.count, after.count),
    ...change('Damage', before.damage, after.damage),
    ...change('Pierce', before.pierce, after.pierce),
    ...change('Radius', before.area, after.area),
    ...change('Reach', before.range, after.range),
    ...change('Reload', before.reloadSeconds, after.reloadSeconds, ' s'),
  ];
}

function weaponCard(weapon: WeaponEntry, level: number): Card {
  const { id, name, summary, levels, evolution } = weapon;
  const isNew = level === 1;
  const gains = isNew ? [summary] : levelChanges(weapon, levels[level - 2], levels[level - 1]);
  const text = [...gains, `Evolves with ${byId(UPGRADES, evolution.needs).name}.`].join(' ');
  return {
    icon: id,
    name,
    label: isNew ? 'New weapon' : `Level ${level}`,
    text,
    family: 'weapon',
    rare: false,
  };
}

function evolutionCard({ name: weaponName, countName, levels, evolution }: WeaponEntry): Card {
  const { id, name, summary, numbers } = evolution;
  const last = levels[levels.length - 1];
  const gains = [
    ...change(countName, last.count, numbers.count),
    ...change('Damage', last.damage, numbers.damage),
  ];
  const text = [summary, ...gains].join(' ');
  return { icon: id, name, label: `${weaponName} evolves`, text, family: 'weapon', rare: true };
}

function upgradeCard({ id, name, family, rare, describe }: Upgrade, rank: number): Card {
  return { icon: id, name, label: FAMILY_LABELS[family], text: describe(rank), family, rare };
}

export function describeOffer({ type, id, rank }: Offer): Card {
  switch (type) {
    case 'weapon':
      return weaponCard(byId(WEAPONS, id), rank);
    case 'evolution':
      return evolutionCard(byId(WEAPONS, id));
    case 'upgrade':
      return upgradeCard(byId(UPGRADES, id), rank);
    case 'repair': {
      const text = `Restores ${percent(REPAIR_SHARE)} of your hull.`;
      return { icon: 'repair', name: 'Repair', label: FAMILY_LABELS.hull, text, family: 'hull', rare: false };
    }
  }
}
