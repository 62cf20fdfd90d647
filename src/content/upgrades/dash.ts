// Kill with what a dash leaves behind it, or with the blow at its end.
import {
  burstAfterDash,
  dashCues,
  dashEchoes,
  dashParts,
  dashRidesLanes,
  dashSkims,
  dashSucks,
  dashWake,
} from '../../sim/behaviours/effects/dashing';
import { spikes } from '../../sim/behaviours/effects/hull';
import { slamKillsRechargeDash } from '../../sim/behaviours/effects/slams';
import { figure, percent } from '../wording';
import { family, ruleUpgrade, SHOCK, statUpgrade } from './define';

export const DASH_UPGRADES = family('dash', {
  entries: [
    statUpgrade({
      id: 'thrusters',
      name: 'Thrusters',
      ranks: 2,
      stats: { shipSpeed: 0.15 },
      text: ({ shipSpeed }) => `+${percent(shipSpeed)} speed and thrust.`,
    }),
    statUpgrade({
      id: 'capacitor',
      name: 'Capacitor',
      ranks: 2,
      stats: { dashRecharge: 0.4 },
      text: ({ dashRecharge }) => `The dash recharges ${percent(dashRecharge)} faster.`,
    }),
    ruleUpgrade({
      id: 'dash-wake',
      name: 'Dash Wake',
      ranks: 2,
      knack: 'dash',
      numbers: (rank: number) => ({ damage: 24 * rank, radius: 6 + 2 * rank, speed: 40, everyTicks: 4 }),
      hook: dashWake,
      text: ({ damage }) => `Your dash leaves a trail of blasts, each of ${damage} damage.`,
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
    ruleUpgrade({
      id: 'skim',
      name: 'Skim',
      ranks: 2,
      knack: 'dash',
      numbers: (rank: number) => ({ reach: 7, points: 0.5 * rank, most: 15 * rank }),
      hook: dashSkims,
      text: ({ most }) => `Every enemy that you dash past charges a shield, up to ${most}.`,
    }),
  ],
  branches: [
    [
      ruleUpgrade({
        id: 'slipstream',
        name: 'Slipstream',
        ranks: 2,
        knack: 'dash',
        numbers: (rank: number) => ({ radius: 12 + 5 * rank, speed: 55, everyTicks: 6 }),
        hook: dashSucks,
        text: ({ radius }) =>
          `The crowd within ${radius} on either side of a dash slams together in its wake.`,
      }),
      ruleUpgrade({
        id: 'afterimage',
        name: 'Afterimage',
        ranks: 2,
        knack: 'dash',
        numbers: (rank: number) => ({
          ...SHOCK,
          look: 'afterimage',
          damage: 60 * rank,
          radius: 6,
          growth: 0,
          range: 55,
          pace: 100,
          lean: 0.3,
          impetus: 'dash' as const,
        }),
        hook: dashEchoes,
        text: ({ damage }) => `A ghost flies back along each dash, into your pursuers, for ${damage} damage.`,
      }),
      ruleUpgrade({
        id: 'outrider',
        name: 'Outrider',
        ranks: 1,
        numbers: () => ({ gain: 0.6, reach: 25, share: 0.15 }),
        hook: dashRidesLanes,
        text: ({ gain, share }) =>
          `Over a lane the dash recharges ${percent(gain)} faster. Troops where it ends regain ${percent(share)}, and strike at once.`,
      }),
    ],
    [
      ruleUpgrade({
        id: 'cue-ball',
        name: 'Cue Ball',
        ranks: 2,
        knack: 'dash',
        numbers: (rank: number) => ({ count: 4 * rank, reach: 16, speed: 140 }),
        hook: dashCues,
        text: ({ count }) => `As a dash ends, the ${count} heaviest bodies near you shoot on ahead.`,
      }),
      ruleUpgrade({
        id: 'dash-nova',
        name: 'Dash Nova',
        ranks: 2,
        knack: 'dash',
        numbers: (rank: number) => ({ damage: 55 * rank, radius: 15 + 4 * rank, speed: 75 }),
        hook: burstAfterDash,
        text: ({ damage, radius }) =>
          `Your dash ends in a blast of ${damage} damage that throws everything within ${radius}.`,
      }),
      ruleUpgrade({
        id: 'slam-battery',
        name: 'Slam Battery',
        ranks: 2,
        numbers: (rank: number) => ({ seconds: 0.15 * rank, shortestSeconds: 0.7 }),
        hook: slamKillsRechargeDash,
        text: ({ seconds }) => `Each slam kill takes up to ${figure(seconds)} s off the dash's recharge.`,
      }),
    ],
  ],
  capstone: ruleUpgrade({
    id: 'parting',
    name: 'Parting',
    ranks: 1,
    numbers: () => ({
      look: 'parting',
      damage: 60,
      radius: 15,
      growth: 6,
      range: 90,
      pace: 150,
      lean: 0.85,
      speed: 85,
      impetus: 'dash' as const,
    }),
    hook: dashParts,
    text: ({ range, damage }) =>
      `A bow wave runs ${range} ahead of each dash, and parts the crowd for ${damage} damage.`,
  }),
});
