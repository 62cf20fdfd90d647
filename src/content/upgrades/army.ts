import {
  coreGun,
  hastenNearbyTroops,
  shieldTroops,
  slainChangeSide,
  troopsExplode,
} from '../../sim/behaviours/effects/army';
import { counted, figure, percent } from '../wording';
import { family, ruleUpgrade, statUpgrade } from './define';

export const ARMY_UPGRADES = family('army', [
  statUpgrade({
    id: 'logistics',
    name: 'Logistics',
    ranks: 2,
    stats: { supply: 0.4 },
    text: ({ supply }) => `Supply comes ${percent(supply)} faster.`,
  }),
  statUpgrade({
    id: 'veterans',
    name: 'Veterans',
    ranks: 2,
    stats: { troopHealth: 0.5 },
    text: ({ troopHealth }) => `New troops have ${percent(troopHealth)} more health.`,
  }),
  statUpgrade({
    id: 'drill',
    name: 'Drill',
    ranks: 2,
    stats: { troopDamage: 0.45 },
    text: ({ troopDamage }) => `New troops deal ${percent(troopDamage)} more damage.`,
  }),
  statUpgrade({
    id: 'heavy-pods',
    name: 'Heavy Pods',
    ranks: 2,
    stats: { podBlast: 0.4 },
    text: ({ podBlast }) => `Pods land with a ${percent(podBlast)} greater blast.`,
  }),
  statUpgrade({
    id: 'extra-berth',
    name: 'Extra Berth',
    ranks: 2,
    rare: true,
    stats: { extraSquadSize: 1 },
    text: ({ extraSquadSize }) => `Every squad you drop has ${counted(extraSquadSize, 'more troop')}.`,
  }),
  statUpgrade({
    id: 'siege-link',
    name: 'Siege Link',
    ranks: 2,
    stats: { beamRange: 0.25, pylonDamage: 0.3 },
    text: ({ beamRange, pylonDamage }) =>
      `Your beam reaches ${percent(beamRange)} farther, and pylons take ${percent(pylonDamage)} more damage.`,
  }),
  ruleUpgrade({
    id: 'martyrs',
    name: 'Martyrs',
    ranks: 2,
    numbers: (rank: number) => ({ damage: 70 * rank, radius: 14 + rank, speed: 65 }),
    hook: troopsExplode,
    text: ({ damage }) => `Your troops explode when they die, for ${damage} damage.`,
  }),
  ruleUpgrade({
    id: 'field-shields',
    name: 'Field Shields',
    ranks: 2,
    numbers: (rank: number) => ({ podPoints: 90 * rank, mendPoints: 12 * rank }),
    hook: shieldTroops,
    text: ({ podPoints, mendPoints }) =>
      `Troops leave their pod with a shield of ${podPoints}, and gain one of ${mendPoints} when mended.`,
  }),
  ruleUpgrade({
    id: 'rally-beacon',
    name: 'Rally Beacon',
    ranks: 2,
    numbers: (rank: number) => ({ range: 50, gain: 0.5 * rank }),
    hook: hastenNearbyTroops,
    text: ({ range, gain }) => `Troops within ${range} of you strike ${percent(gain)} faster.`,
  }),
  ruleUpgrade({
    id: 'core-turret',
    name: 'Core Turret',
    ranks: 2,
    numbers: (rank: number) => ({
      damage: 45 * rank,
      knockback: 6 / rank,
      range: 130,
      radius: 10,
      speed: 130,
      reloadSeconds: 0.9,
    }),
    hook: coreGun,
    text: ({ damage, range, reloadSeconds }) =>
      `The Core shells enemies within ${range}, for ${damage} damage every ${figure(reloadSeconds)} s.`,
  }),
  ruleUpgrade({
    id: 'turncoats',
    name: 'Turncoats',
    ranks: 2,
    rare: true,
    numbers: (rank: number) => ({ every: 5 - rank }),
    hook: slainChangeSide,
    text: ({ every }) => `1 in ${every} slain enemy troops rises again on your side.`,
  }),
]);
