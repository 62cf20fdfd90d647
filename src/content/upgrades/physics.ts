import { burstAfterDash, dashWake, orbsShove } from '../../sim/behaviours/effects/flight';
import { damageFromSpeed, recoilCharges, ricochet } from '../../sim/behaviours/effects/shots';
import {
  chainSlams,
  heavyCorpses,
  slamKillsBurst,
  slamKillsRechargeDash,
} from '../../sim/behaviours/effects/slams';
import { numbersOf } from '../weaponLevels';
import { counted, figure, percent } from '../wording';
import { family, ruleUpgrade } from './define';

const CHARGED_SLUG = { reloadSeconds: 0, speed: 320, range: 110, area: 2, pierce: 8, throwSpeed: 60 };

export const PHYSICS_UPGRADES = family('grip', [
  ruleUpgrade({
    id: 'chain-slam',
    name: 'Chain Slam',
    ranks: 2,
    rare: true,
    numbers: (rank: number) => ({ links: 1 + 2 * rank, speed: 36 }),
    hook: chainSlams,
    text: ({ links }) => `A slammed body is thrown on into the next, up to ${links} in a row.`,
  }),
  ruleUpgrade({
    id: 'dash-wake',
    name: 'Dash Wake',
    ranks: 2,
    numbers: (rank: number) => ({ damage: 24 * rank, radius: 6 + 2 * rank, speed: 40, everyTicks: 4 }),
    hook: dashWake,
    text: ({ damage }) => `Your dash leaves a trail of blasts, each of ${damage} damage.`,
  }),
  ruleUpgrade({
    id: 'dash-nova',
    name: 'Dash Nova',
    ranks: 2,
    rare: true,
    numbers: (rank: number) => ({ damage: 55 * rank, radius: 15 + 4 * rank, speed: 75 }),
    hook: burstAfterDash,
    text: ({ damage, radius }) =>
      `Your dash ends in a blast of ${damage} damage that throws everything within ${radius}.`,
  }),
  ruleUpgrade({
    id: 'recoil-charge',
    name: 'Recoil Charge',
    ranks: 2,
    numbers: (rank: number) => ({
      fullCharge: 60000,
      slug: numbersOf({ ...CHARGED_SLUG, damage: 70 * rank }),
    }),
    hook: recoilCharges,
    text: ({ slug }) =>
      `Recoil builds a charge. When it is full, your next shot adds a piercing slug of ${slug.damage} damage.`,
  }),
  ruleUpgrade({
    id: 'volatile',
    name: 'Volatile',
    ranks: 2,
    rare: true,
    numbers: (rank: number) => ({ damage: 28 * rank, radius: 5 + rank, speed: 14, restSeconds: 0.12 }),
    hook: slamKillsBurst,
    text: ({ damage }) => `Bodies killed by a slam explode for ${damage} damage.`,
  }),
  ruleUpgrade({
    id: 'ricochet',
    name: 'Ricochet',
    ranks: 2,
    rare: true,
    numbers: (rank: number) => ({ bounces: rank, damageShare: 0.8 }),
    hook: ricochet,
    text: ({ bounces, damageShare }) =>
      `Spent shots bounce on to ${counted(bounces, 'more enemy', 'more enemies')}, keeping ${percent(damageShare)} of their damage.`,
  }),
  ruleUpgrade({
    id: 'momentum-rounds',
    name: 'Momentum Rounds',
    ranks: 2,
    numbers: (rank: number) => ({ gain: 0.35 * rank, atSpeed: 55 }),
    hook: damageFromSpeed,
    text: ({ gain }) =>
      `Weapon damage grows with your speed: about +${percent(gain)} at full thrust, and double that in a dash.`,
  }),
  ruleUpgrade({
    id: 'dead-weight',
    name: 'Dead Weight',
    ranks: 2,
    stats: { corpseTime: 0.4 },
    numbers: (rank: number) => ({ massGain: 1.2 * rank, drag: 0.99 }),
    hook: heavyCorpses,
    text: ({ massGain }) => `The dead fly farther, and slam with ${percent(massGain)} more mass.`,
  }),
  ruleUpgrade({
    id: 'slam-battery',
    name: 'Slam Battery',
    ranks: 2,
    numbers: (rank: number) => ({ seconds: 0.15 * rank, shortestSeconds: 0.7 }),
    hook: slamKillsRechargeDash,
    text: ({ seconds }) => `Each slam kill takes up to ${figure(seconds)} s off the dash's recharge.`,
  }),
  ruleUpgrade({
    id: 'undertow',
    name: 'Undertow',
    ranks: 2,
    numbers: (rank: number) => ({
      orbs: 28 - 7 * rank,
      radius: 18 + 2 * rank,
      damage: 0,
      speed: 50 + 8 * rank,
      restSeconds: 1,
    }),
    hook: orbsShove,
    text: ({ orbs, radius }) =>
      `Every ${orbs} orbs send out a wave that throws back everything within ${radius}.`,
  }),
]);
