// Throw the ball so that it does more where it lands, or keep it and fight with it.
import {
  gripFunnels,
  loadFires,
  loadGrinds,
  loadTakesBlows,
  loadWindsUp,
} from '../../sim/behaviours/effects/holding';
import { chainSlams, heavyCorpses, slamKillsBurst } from '../../sim/behaviours/effects/slams';
import {
  killsRechargeGrip,
  throwsAvalanche,
  throwsImplode,
  throwsLeaveBoulders,
  throwsRepair,
} from '../../sim/behaviours/effects/throwing';
import { figure, percent } from '../wording';
import { family, ruleUpgrade } from './define';

const SCOOP_STRENGTH = 0.35;

export const GRIP_UPGRADES = family('grip', {
  entries: [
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
      id: 'dead-weight',
      name: 'Dead Weight',
      ranks: 2,
      stats: { corpseTime: 0.4 },
      numbers: (rank: number) => ({ massGain: 1.2 * rank, drag: 0.99 }),
      hook: heavyCorpses,
      text: ({ massGain }) => `The dead fly farther, and slam with ${percent(massGain)} more mass.`,
    }),
    ruleUpgrade({
      id: 'scoop',
      name: 'Scoop',
      ranks: 2,
      stats: { gripStrength: SCOOP_STRENGTH },
      numbers: (rank: number) => ({
        lead: 48,
        radius: 20 + 6 * rank,
        speed: 18,
        restSeconds: 0.4,
        strength: SCOOP_STRENGTH * rank,
      }),
      hook: gripFunnels,
      text: ({ strength }) =>
        `The grip bears ${percent(strength)} more, and a load draws the crowd ahead into the path of its throw.`,
    }),
    ruleUpgrade({
      id: 'follow-through',
      name: 'Follow-through',
      ranks: 2,
      numbers: (rank: number) => ({ share: 0.015 * rank, most: 0.3 * rank }),
      hook: killsRechargeGrip,
      text: ({ most }) => `A throw’s kills give back up to ${percent(most)} of the grip’s charge.`,
    }),
    ruleUpgrade({
      id: 'scapegoat',
      name: 'Scapegoat',
      ranks: 1,
      numbers: () => ({ cost: 3 }),
      hook: loadTakesBlows,
      text: ({ cost }) => `A blow that would hurt you kills ${cost} enemies in your grip instead.`,
    }),
    ruleUpgrade({
      id: 'data-siphon',
      name: 'Data Siphon',
      ranks: 2,
      numbers: (rank: number) => ({ range: 45, kills: 20, hull: rank, most: 4 * rank }),
      hook: throwsRepair,
      text: ({ kills, hull, most }) =>
        `A throw sends its orbs to you, and every ${kills} kills repair ${hull} hull, up to ${most}.`,
    }),
  ],
  branches: [
    [
      ruleUpgrade({
        id: 'whirlpool',
        name: 'Whirlpool',
        ranks: 2,
        numbers: (rank: number) => ({ radius: 16 + 6 * rank, lead: 10, speed: 60 }),
        hook: throwsImplode,
        text: ({ radius }) => `Where a throw strikes, everything within ${radius} falls in on it.`,
      }),
      ruleUpgrade({
        id: 'volatile',
        name: 'Volatile',
        ranks: 2,
        numbers: (rank: number) => ({ damage: 28 * rank, radius: 5 + rank, speed: 14, restSeconds: 0.12 }),
        hook: slamKillsBurst,
        text: ({ damage }) => `Bodies killed by a slam explode for ${damage} damage.`,
      }),
      ruleUpgrade({
        id: 'cairn',
        name: 'Cairn',
        ranks: 1,
        numbers: () => ({ feature: 'boulder', kills: 20, radius: 7, mass: 110, most: 4 }),
        hook: throwsLeaveBoulders,
        text: ({ kills }) =>
          `A throw that kills ${kills} packs them into a boulder as heavy as you can lift.`,
      }),
    ],
    [
      ruleUpgrade({
        id: 'grindstone',
        name: 'Grindstone',
        ranks: 2,
        knack: 'hold',
        numbers: (rank: number) => ({ reach: 3 + 2 * rank, speed: 40 + 15 * rank, restSeconds: 0.2 }),
        hook: loadGrinds,
        text: ({ reach }) => `Your load spins, and flings off whatever comes within ${reach} of it.`,
      }),
      ruleUpgrade({
        id: 'wind-up',
        name: 'Wind-up',
        ranks: 2,
        numbers: (rank: number) => ({ speed: 40 * rank, seconds: 1.5 }),
        hook: loadWindsUp,
        text: ({ speed, seconds }) =>
          `A load gathers speed while you hold it: ${speed} more after ${figure(seconds)} s.`,
      }),
      ruleUpgrade({
        id: 'centrifuge',
        name: 'Centrifuge',
        ranks: 1,
        knack: 'hold',
        numbers: () => ({ kept: 8, speed: 150, restSeconds: 0.1 }),
        hook: loadFires,
        text: ({ restSeconds }) =>
          `While you hold a load, it shoots ${figure(1 / restSeconds)} bodies a second along your aim.`,
      }),
    ],
  ],
  capstone: ruleUpgrade({
    id: 'avalanche',
    name: 'Avalanche',
    ranks: 1,
    numbers: () => ({ radius: 8, growth: 16, range: 85, pace: 70, speed: 45 }),
    hook: throwsAvalanche,
    text: ({ range }) => `A full throw rolls on for ${range}, and grows by everything that it meets.`,
  }),
});
