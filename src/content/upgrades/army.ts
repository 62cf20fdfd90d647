// Keep a line that holds, or spend squads as shells.
import {
  coreGun,
  hastenNearbyTroops,
  shieldTroops,
  slainChangeSide,
  troopsExplode,
} from '../../sim/behaviours/effects/army';
import {
  blowsBowl,
  chargesCallPods,
  lineThrusts,
  podsShockLanes,
  troopsGuard,
} from '../../sim/behaviours/effects/tactics';
import { counted, figure, percent } from '../wording';
import { family, ruleUpgrade, SHOCK, statUpgrade } from './define';

const PIKES_RECHARGE = 0.4;
const POD_BLAST = 0.3;
const SIEGE = { beamRange: 0.3, pylonDamage: 0.4 };

export const ARMY_UPGRADES = family('army', {
  entries: [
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
      id: 'siege-link',
      name: 'Siege Link',
      ranks: 1,
      stats: SIEGE,
      numbers: () => ({ range: 50, speed: 50, ...SIEGE }),
      hook: blowsBowl,
      text: ({ beamRange, pylonDamage }) =>
        `Troops near you bowl over the swarm. Your beam reaches ${percent(beamRange)} farther, and objectives give way ${percent(pylonDamage)} faster.`,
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
  ],
  branches: [
    [
      ruleUpgrade({
        id: 'pikes',
        name: 'Pikes',
        uses: 'rally',
        ranks: 2,
        stats: { rallyRecharge: PIKES_RECHARGE },
        numbers: (rank: number) => ({
          reach: 8 + 2 * rank,
          speed: 45 + 15 * rank,
          restSeconds: 0.5,
          sooner: PIKES_RECHARGE * rank,
        }),
        hook: lineThrusts,
        text: ({ reach, sooner }) =>
          `A holding line thrusts back all within ${reach}. The rally recharges ${percent(sooner)} faster.`,
      }),
      ruleUpgrade({
        id: 'bodyguard',
        name: 'Bodyguard',
        ranks: 1,
        numbers: () => ({ range: 40, share: 0.1, troops: 6 }),
        hook: troopsGuard,
        text: ({ range, share, troops }) =>
          `Each troop within ${range} takes ${percent(share)} off the damage to you, up to ${percent(share * troops)}.`,
      }),
      ruleUpgrade({
        id: 'turncoats',
        name: 'Turncoats',
        ranks: 2,
        numbers: (rank: number) => ({ every: 5 - rank }),
        hook: slainChangeSide,
        text: ({ every }) => `1 in ${every} slain enemy troops rises again on your side.`,
      }),
    ],
    [
      ruleUpgrade({
        id: 'heavy-pods',
        name: 'Heavy Pods',
        ranks: 2,
        stats: { podBlast: POD_BLAST },
        numbers: (rank: number) => ({
          ...SHOCK,
          damage: 30 * rank,
          radius: 10 + 3 * rank,
          growth: 0,
          range: 80,
          restSeconds: 1,
          blast: POD_BLAST * rank,
          impetus: 'pod' as const,
        }),
        hook: podsShockLanes,
        text: ({ blast, damage }) =>
          `Pods land ${percent(blast)} harder, and send a shock of ${damage} damage up the lane.`,
      }),
      statUpgrade({
        id: 'extra-berth',
        name: 'Extra Berth',
        ranks: 2,
        stats: { extraSquadSize: 1 },
        text: ({ extraSquadSize }) => `Every squad you drop has ${counted(extraSquadSize, 'more troop')}.`,
      }),
      ruleUpgrade({
        id: 'martyrs',
        name: 'Martyrs',
        ranks: 2,
        numbers: (rank: number) => ({
          damage: 70 * rank,
          radius: 14 + rank,
          speed: 65,
          impetus: 'charge' as const,
        }),
        hook: troopsExplode,
        text: ({ damage }) => `Your troops explode when they die, for ${damage} damage.`,
      }),
    ],
  ],
  capstone: ruleUpgrade({
    id: 'landfall',
    name: 'Landfall',
    uses: 'rally',
    ranks: 1,
    numbers: () => ({
      pods: 6,
      troop: 'lancer',
      mostTroops: 80,
      nearest: 25,
      farthest: 75,
      spread: 0.6,
      damage: 30,
      radius: 14,
      speed: 70,
    }),
    hook: chargesCallPods,
    text: ({ pods }) =>
      `Every charge calls ${pods} pods down on the ground before it, each with a lancer inside.`,
  }),
});
