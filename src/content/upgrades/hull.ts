// Cards that suit any build, and lead nowhere.
import { orbsShove } from '../../sim/behaviours/effects/flight';
import {
  cheatDeath,
  orbsRepair,
  rechargingShield,
  repairsBehindTheFront,
} from '../../sim/behaviours/effects/hull';
import { figure, percent } from '../wording';
import { family, ruleUpgrade, statUpgrade } from './define';

const NANITE_REPAIR = 0.3;

export const HULL_UPGRADES = family('hull', {
  entries: [
    statUpgrade({
      id: 'plating',
      name: 'Plating',
      ranks: 3,
      stats: { hull: 35 },
      text: ({ hull }) => `+${hull} hull.`,
    }),
    ruleUpgrade({
      id: 'nanites',
      name: 'Nanites',
      ranks: 2,
      stats: { repair: NANITE_REPAIR },
      numbers: (rank: number) => ({ anywhere: NANITE_REPAIR * rank, hull: 0.5 * rank }),
      hook: repairsBehindTheFront,
      text: ({ anywhere, hull }) =>
        `Repairs ${figure(anywhere)} hull a second, and ${figure(hull)} more behind your front line.`,
    }),
    statUpgrade({
      id: 'magnet',
      name: 'Magnet',
      ranks: 2,
      stats: { orbRange: 0.7 },
      text: ({ orbRange }) => `Draws orbs from ${percent(orbRange)} farther away.`,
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
  ],
});
