import { coreBattery, veteranSquad } from '../sim/behaviours/effects/support';
import type { Reward } from '../sim/read';

const HEAD_START_SUPPLY = 55;
const OLD_GUARD = {
  troops: ['bulwark', 'lancer', 'gunner', 'lancer', 'gunner'],
  strength: 3,
  reliefSeconds: 45,
};
const BATTERY = { id: 'core-battery', range: 70, radius: 15, damage: 22, reloadSeconds: 4, flightSeconds: 1 };

export const REWARDS: readonly Reward[] = [
  { id: 'rare', name: 'Relic', summary: 'Start with a rare upgrade.', rares: 1 },
  {
    id: 'levels',
    name: 'Head start',
    summary: `Start with 1 more level and ${HEAD_START_SUPPLY} more supply.`,
    levels: 1,
    supply: HEAD_START_SUPPLY,
  },
  {
    id: 'rerolls',
    name: 'Spare parts',
    summary: 'Start with 1 more level and 3 more rerolls.',
    levels: 1,
    rerolls: 3,
  },
  {
    id: 'old-guard',
    name: 'Old Guard',
    summary: `${OLD_GUARD.troops.length} veterans of ×${OLD_GUARD.strength} strength join you for the sector, and are relieved if all fall.`,
    effects: [veteranSquad(OLD_GUARD)],
  },
  {
    id: BATTERY.id,
    name: 'Core Battery',
    summary: `For the sector, the Core shells the crowd round you every ${BATTERY.reloadSeconds} s.`,
    effects: [coreBattery({ ...BATTERY, cause: BATTERY.id })],
  },
  {
    id: 'amnesty',
    name: 'Amnesty',
    summary: 'The keystones that you hold lose their price, for good.',
    waives: true,
  },
  { id: 'heirloom', name: 'Heirloom', summary: 'Start with a keystone.', keystones: 1, offRoute: true },
];
