import type { Reward } from '../sim/read';

export const REWARDS: readonly Reward[] = [
  { id: 'rare', name: 'Relic', summary: 'Start with a rare upgrade.', rares: 1 },
  { id: 'levels', name: 'Head start', summary: 'Start with 2 more levels.', levels: 2 },
  {
    id: 'rerolls',
    name: 'Spare parts',
    summary: 'Start with 1 more level and 3 more rerolls.',
    levels: 1,
    rerolls: 3,
  },
];
