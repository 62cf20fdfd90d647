import {
  burstWhenHurt,
  cheatDeath,
  fasterFireWhenLow,
  orbsRepair,
  rechargingShield,
  spikes,
} from '../../sim/behaviours/effects/hull';
import { figure, percent } from '../wording';
import { family, ruleUpgrade, statUpgrade } from './define';

export const HULL_UPGRADES = family('hull', [
  statUpgrade({
    id: 'plating',
    name: 'Plating',
    ranks: 3,
    stats: { hull: 35 },
    text: ({ hull }) => `+${hull} hull.`,
  }),
  statUpgrade({
    id: 'nanites',
    name: 'Nanites',
    ranks: 2,
    stats: { repair: 0.5 },
    text: ({ repair }) => `Repairs ${figure(repair)} hull a second.`,
  }),
  statUpgrade({
    id: 'thrusters',
    name: 'Thrusters',
    ranks: 2,
    stats: { shipSpeed: 0.15 },
    text: ({ shipSpeed }) => `+${percent(shipSpeed)} speed and thrust.`,
  }),
  statUpgrade({
    id: 'magnet',
    name: 'Magnet',
    ranks: 2,
    stats: { orbRange: 0.7 },
    text: ({ orbRange }) => `Draws orbs from ${percent(orbRange)} farther away.`,
  }),
  statUpgrade({
    id: 'capacitor',
    name: 'Capacitor',
    ranks: 2,
    stats: { dashRecharge: 0.4 },
    text: ({ dashRecharge }) => `The dash recharges ${percent(dashRecharge)} faster.`,
  }),
  statUpgrade({
    id: 'ballast',
    name: 'Ballast',
    ranks: 2,
    stats: { shipMass: 0.45, damageTaken: -0.16 },
    text: ({ shipMass, damageTaken }) =>
      `Take ${percent(-damageTaken)} less damage. +${percent(shipMass)} mass steadies you against blows and recoil.`,
  }),
  statUpgrade({
    id: 'data-siphon',
    name: 'Data Siphon',
    ranks: 2,
    stats: { experience: 0.2 },
    text: ({ experience }) => `Orbs give ${percent(experience)} more experience.`,
  }),
  ruleUpgrade({
    id: 'second-wind',
    name: 'Second Wind',
    ranks: 1,
    rare: true,
    numbers: () => ({ hullShare: 0.5, graceSeconds: 2, radius: 45, damage: 80, speed: 100 }),
    hook: cheatDeath,
    text: ({ hullShare }) =>
      `Once a sector, a fatal blow blasts the crowd away and leaves you ${percent(hullShare)} of your hull.`,
  }),
  ruleUpgrade({
    id: 'reactive-armour',
    name: 'Reactive Armour',
    ranks: 2,
    numbers: (rank: number) => ({ damage: 40 * rank, radius: 14 + 5 * rank, speed: 65, restSeconds: 2 }),
    hook: burstWhenHurt,
    text: ({ damage, restSeconds }) =>
      `Being hit sets off a blast of ${damage} damage, at most every ${restSeconds} s.`,
  }),
  ruleUpgrade({
    id: 'deflector',
    name: 'Deflector',
    ranks: 2,
    rare: true,
    numbers: (rank: number) => ({ points: 25 * rank, calmSeconds: 12 }),
    hook: rechargingShield,
    text: ({ points, calmSeconds }) =>
      `A shield absorbs ${points} damage, and returns after ${calmSeconds} s without a hit.`,
  }),
  ruleUpgrade({
    id: 'scavenger',
    name: 'Scavenger',
    ranks: 2,
    numbers: (rank: number) => ({ orbs: 100, hull: 2 * rank }),
    hook: orbsRepair,
    text: ({ orbs, hull }) => `Every ${orbs} orbs repair ${hull} hull.`,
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
  ruleUpgrade({
    id: 'spiked-hull',
    name: 'Spiked Hull',
    ranks: 2,
    numbers: (rank: number) => ({ damage: 30 * rank, speed: 50 + 15 * rank, restSeconds: 0.5 }),
    hook: spikes,
    text: ({ damage, restSeconds }) =>
      `Every ${restSeconds} s, whatever touches you takes ${damage} damage and is thrown off.`,
  }),
]);
