// Fill the air with shots, or make each count for more by what it hits.
import {
  hitsConduct,
  hitsTheEngaged,
  hitsTheFlying,
  killsSplinter,
  turretsCircle,
} from '../../sim/behaviours/effects/gunnery';
import { fasterFireWhenLow } from '../../sim/behaviours/effects/hull';
import { ricochet } from '../../sim/behaviours/effects/shots';
import { numbersOf } from '../weaponLevels';
import { counted, percent } from '../wording';
import { family, ruleUpgrade, statUpgrade } from './define';

/** The ring's turrets share this reload between them. */
const TURRET_GUN = {
  damage: 14,
  reloadSeconds: 0.05,
  speed: 240,
  range: 70,
  area: 1.2,
  pierce: 1,
  throwSpeed: 40,
};

export const GUNS_UPGRADES = family('guns', {
  entries: [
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
      id: 'piercing',
      name: 'Piercing',
      ranks: 2,
      stats: { extraPierce: 2 },
      text: ({ extraPierce }) =>
        `Bolts, pellets, slugs and missiles pierce ${counted(extraPierce, 'more body', 'more bodies')}.`,
    }),
    statUpgrade({
      id: 'wide-bore',
      name: 'Wide Bore',
      ranks: 2,
      stats: { area: 0.25 },
      text: ({ area }) => `Your shots and blasts are ${percent(area)} wider.`,
    }),
    ruleUpgrade({
      id: 'last-stand',
      name: 'Last Stand',
      ranks: 2,
      numbers: (rank: number) => ({ hullShare: 0.5, gain: 0.6 * rank }),
      hook: fasterFireWhenLow,
      text: ({ hullShare, gain }) =>
        `Below ${percent(hullShare)} hull, every weapon fires ${percent(gain)} faster.`,
    }),
  ],
  branches: [
    [
      statUpgrade({
        id: 'split-barrel',
        name: 'Split Barrel',
        ranks: 2,
        stats: { extraShots: 1 },
        text: ({ extraShots }) => `Every weapon fires ${counted(extraShots, 'more shot')} at a time.`,
      }),
      ruleUpgrade({
        id: 'ricochet',
        name: 'Ricochet',
        ranks: 2,
        numbers: (rank: number) => ({ bounces: rank, damageShare: 0.8 }),
        hook: ricochet,
        text: ({ bounces, damageShare }) =>
          `Spent shots bounce on to ${counted(bounces, 'more enemy', 'more enemies')}, keeping ${percent(damageShare)} of their damage.`,
      }),
      ruleUpgrade({
        id: 'shrapnel',
        name: 'Shrapnel',
        ranks: 2,
        numbers: (rank: number) => ({
          count: 1 + 2 * rank,
          share: 0.6,
          spread: 0.7,
          speed: 130,
          range: 24,
          restSeconds: 0.08,
        }),
        hook: killsSplinter,
        text: ({ count, share }) =>
          `What you shoot dead bursts into ${count} splinters, each dealing ${percent(share)} of its health.`,
      }),
    ],
    [
      ruleUpgrade({
        id: 'skeet',
        name: 'Skeet',
        ranks: 2,
        numbers: (rank: number) => ({ gain: 0.7 * rank }),
        hook: hitsTheFlying,
        text: ({ gain }) => `Weapons deal ${percent(gain)} more to a body that has been knocked flying.`,
      }),
      ruleUpgrade({
        id: 'conductor',
        name: 'Conductor',
        ranks: 2,
        numbers: (rank: number) => ({ damage: 35 * rank, links: 10, reach: 5, restSeconds: 0.25 }),
        hook: hitsConduct,
        text: ({ damage, links }) =>
          `Hits arc on through a packed crowd: ${damage} damage to up to ${links} bodies.`,
      }),
      ruleUpgrade({
        id: 'crossfire',
        name: 'Crossfire',
        ranks: 1,
        numbers: () => ({ troopGain: 2, bossGain: 0.5 }),
        hook: hitsTheEngaged,
        text: ({ troopGain, bossGain }) =>
          `Weapons deal ${percent(troopGain)} more to a troop that yours are fighting, and ${percent(bossGain)} more to such a boss.`,
      }),
    ],
  ],
  capstone: ruleUpgrade({
    id: 'gun-ring',
    name: 'Gun Ring',
    ranks: 1,
    numbers: () => ({ turrets: 5, radius: 14, radiansPerSecond: 2, gun: numbersOf(TURRET_GUN) }),
    hook: turretsCircle,
    text: ({ turrets }) =>
      `${turrets} turrets circle you, each with its own target and all of your gun upgrades.`,
  }),
});
