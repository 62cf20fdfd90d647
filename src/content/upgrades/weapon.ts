import { counted, percent } from '../wording';
import { family, statUpgrade } from './define';

export const WEAPON_UPGRADES = family('guns', [
  statUpgrade({
    id: 'overclock',
    name: 'Overclock',
    ranks: 3,
    stats: { fireRate: 0.22 },
    text: ({ fireRate }) => `Every weapon fires ${percent(fireRate)} faster.`,
  }),
  statUpgrade({
    id: 'heavy-rounds',
    name: 'Heavy Rounds',
    ranks: 3,
    stats: { damage: 0.28 },
    text: ({ damage }) => `Your ship deals ${percent(damage)} more damage.`,
  }),
  statUpgrade({
    id: 'impact-driver',
    name: 'Impact Driver',
    ranks: 2,
    stats: { knockback: 0.4 },
    text: ({ knockback }) => `Weapons throw bodies ${percent(knockback)} harder.`,
  }),
  statUpgrade({
    id: 'wide-bore',
    name: 'Wide Bore',
    ranks: 2,
    stats: { area: 0.25 },
    text: ({ area }) => `Your shots and blasts are ${percent(area)} wider.`,
  }),
  statUpgrade({
    id: 'piercing',
    name: 'Piercing',
    ranks: 2,
    stats: { extraPierce: 2 },
    text: ({ extraPierce }) =>
      `Bolts, pellets, slugs and missiles pierce ${counted(extraPierce, 'more body', 'more bodies')}.`,
  }),
  statUpgrade({
    id: 'split-barrel',
    name: 'Split Barrel',
    ranks: 2,
    rare: true,
    stats: { extraShots: 1 },
    text: ({ extraShots }) => `Every weapon fires ${counted(extraShots, 'more shot')} at a time.`,
  }),
]);
