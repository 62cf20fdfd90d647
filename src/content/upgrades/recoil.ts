// Ride the guns' recoil, or stand firm and pass it on to the crowd.
import { burstWhenHurt } from '../../sim/behaviours/effects/hull';
import {
  hitsCarry,
  recoilCharges,
  recoilQuakes,
  recoilShields,
  recoilThunders,
  recoilVents,
  reversalsLash,
  sternRams,
} from '../../sim/behaviours/effects/recoil';
import { damageFromSpeed } from '../../sim/behaviours/effects/shots';
import { numbersOf } from '../weaponLevels';
import { percent } from '../wording';
import { family, ruleUpgrade, SHOCK, statUpgrade } from './define';

const CHARGED_SLUG = { reloadSeconds: 0, speed: 320, range: 110, area: 2, pierce: 8, throwSpeed: 60 };
const RAM_RECOIL = 0.4;

export const RECOIL_UPGRADES = family('recoil', {
  entries: [
    statUpgrade({
      id: 'impact-driver',
      name: 'Impact Driver',
      ranks: 2,
      stats: { knockback: 0.4, recoil: 0.25 },
      text: ({ knockback, recoil }) =>
        `Weapons throw bodies ${percent(knockback)} harder, with ${percent(recoil)} more recoil.`,
    }),
    statUpgrade({
      id: 'ballast',
      name: 'Ballast',
      ranks: 2,
      stats: { shipMass: 0.45, damageTaken: -0.16 },
      text: ({ shipMass, damageTaken }) =>
        `Take ${percent(-damageTaken)} less damage. +${percent(shipMass)} mass steadies you against blows and recoil.`,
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
      id: 'backblast',
      name: 'Backblast',
      ranks: 2,
      numbers: (rank: number) => ({
        fullCharge: 30000,
        damage: 20 * rank,
        radius: 20 + 5 * rank,
        spread: 0.8,
        speed: 65,
        impetus: 'recoil' as const,
      }),
      hook: recoilVents,
      text: ({ damage, radius }) =>
        `Recoil vents behind you, throwing pursuers within ${radius} for ${damage} damage.`,
    }),
    ruleUpgrade({
      id: 'reactive-armour',
      name: 'Reactive Armour',
      ranks: 2,
      numbers: (rank: number) => ({
        damage: 40 * rank,
        radius: 14 + 5 * rank,
        speed: 65,
        restSeconds: 2,
        impetus: 'recoil' as const,
      }),
      hook: burstWhenHurt,
      text: ({ damage, restSeconds }) =>
        `Being hit sets off a blast of ${damage} damage, at most every ${restSeconds} s.`,
    }),
  ],
  branches: [
    [
      ruleUpgrade({
        id: 'stern-ram',
        name: 'Stern Ram',
        ranks: 2,
        stats: { recoil: RAM_RECOIL },
        numbers: (rank: number) => ({
          slowest: 18,
          damage: 30 * rank,
          radius: 14,
          spread: 1,
          speed: 80,
          restSeconds: 0.3,
          recoil: RAM_RECOIL * rank,
          impetus: 'recoil' as const,
        }),
        hook: sternRams,
        text: ({ damage, recoil }) =>
          `+${percent(recoil)} recoil. Whatever you back into is thrown aside for ${damage} damage.`,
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
        id: 'whiplash',
        name: 'Whiplash',
        ranks: 2,
        numbers: (rank: number) => ({
          ...SHOCK,
          slowest: 14,
          restSeconds: 1.2,
          damage: 40 * rank,
          radius: 6 + 2 * rank,
          range: 50,
          impetus: 'recoil' as const,
        }),
        hook: reversalsLash,
        text: ({ damage }) =>
          `Turn back sharply, and your momentum goes on without you: a shock of ${damage} damage.`,
      }),
    ],
    [
      ruleUpgrade({
        id: 'outriggers',
        name: 'Outriggers',
        ranks: 2,
        numbers: (rank: number) => ({
          fullCharge: 50000,
          damage: 20 * rank,
          radius: 18 + 5 * rank,
          speed: 60,
          impetus: 'recoil' as const,
        }),
        hook: recoilQuakes,
        text: ({ damage, radius }) =>
          `The ground takes your recoil, and quakes: ${damage} damage to all within ${radius}.`,
      }),
      ruleUpgrade({
        id: 'recuperator',
        name: 'Recuperator',
        ranks: 2,
        numbers: (rank: number) => ({ fullCharge: 60000, points: 2 * rank, most: 20 * rank }),
        hook: recoilShields,
        text: ({ most }) => `Recoil charges a shield, up to ${most}.`,
      }),
      ruleUpgrade({
        id: 'cradle',
        name: 'Cradle',
        ranks: 2,
        numbers: (rank: number) => ({
          depth: 6,
          restSeconds: 0.4,
          damage: 25 * rank,
          radius: 5 + 2 * rank,
          speed: 70,
          impetus: 'recoil' as const,
        }),
        hook: hitsCarry,
        text: ({ depth, damage }) =>
          `A hit runs through up to ${depth} packed bodies, and bursts at the last for ${damage} damage.`,
      }),
    ],
  ],
  capstone: ruleUpgrade({
    id: 'thunderclap',
    name: 'Thunderclap',
    ranks: 1,
    numbers: () => ({
      ...SHOCK,
      fullCharge: 150000,
      kick: 5000,
      damage: 120,
      radius: 10,
      growth: 42,
      range: 85,
      speed: 90,
      impetus: 'recoil' as const,
    }),
    hook: recoilThunders,
    text: ({ damage }) => `Recoil builds to a shock that spreads across the screen, for ${damage} damage.`,
  }),
});
