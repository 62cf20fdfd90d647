import { clang, glide, hiss, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const MINOR = { rank: Rank.Background, gap: 0.09, variation: 2 };
const BLOW = { rank: Rank.Action, gap: 0.07, variation: 2 };

export const IMPACTS = {
  hit: { ...MINOR, gap: 0.06, level: -30, layers: [thump(700, 0.035), hiss(1500, 5000, 0.02)] },
  bossHit: { ...BLOW, gap: 0.1, level: -26, layers: [thump(320, 0.06), ...clang(294, 0.12, { gain: 0.6 })] },
  kill: {
    ...BLOW,
    variation: 3,
    level: -23,
    drive: 1.5,
    layers: [glide('sine', 620, 130, 0.09, { grit: 1.5 }), hiss(1000, 4500, 0.06, { fall: 3, gain: 1.3 })],
  },
  heavyKill: {
    ...BLOW,
    gap: 0.12,
    level: -20,
    drive: 2,
    layers: [thump(230, 0.18), rumble(520, 0.22, { gain: 0.8 }), hiss(900, 3500, 0.08)],
  },
  /** Stands in for many kills at once. */
  crunch: {
    ...BLOW,
    rank: Rank.Player,
    gap: 0.24,
    level: -17,
    drive: 2.2,
    layers: [
      thump(190, 0.22),
      rumble(700, 0.26, { gain: 0.5 }),
      ...[0, 0.027, 0.066, 0.094, 0.145, 0.2].map((at) =>
        hiss(900, 5000 - at * 12_000, 0.045, { at, gain: 2 - at * 6 }),
      ),
    ],
  },
  slam: {
    rank: Rank.Player,
    gap: 0.085,
    climb: { within: 0.5, steps: 10 },
    level: -22,
    drive: 1.4,
    layers: [
      glide('triangle', 220, 220, 0.2, { fall: 3 }),
      glide('sine', 880, 880, 0.07, { gain: 0.4 }),
      thump(260, 0.06),
      hiss(600, 2000, 0.02),
    ],
  },
  blast: {
    ...BLOW,
    gap: 0.12,
    level: -20,
    drive: 2,
    layers: [thump(170, 0.22), rumble(650, 0.4, { fall: 3 }), hiss(800, 4000, 0.07)],
  },
  bigBlast: {
    ...BLOW,
    gap: 0.25,
    level: -17,
    drive: 2.2,
    room: 0.6,
    layers: [thump(140, 0.4), rumble(500, 0.7, { fall: 3 }), hiss(600, 3500, 0.16)],
  },
  shockwave: {
    ...BLOW,
    gap: 0.2,
    level: -22,
    drive: 1.5,
    layers: [glide('saw', 260, 60, 0.35, { lowpass: 900 }), hiss(400, 1800, 0.3, { flutter: 0.04 })],
  },
  pylonDeflect: {
    ...BLOW,
    gap: 0.12,
    level: -26,
    layers: [glide('sine', 1300, 2100, 0.12), ...clang(990, 0.1)],
  },
  rockDeflect: { ...MINOR, level: -34, layers: [hiss(700, 2500, 0.035)] },
  shieldDeflect: {
    ...BLOW,
    gap: 0.15,
    level: -24,
    layers: [glide('sine', 440, 880, 0.15), ...clang(660, 0.25)],
  },
} satisfies Record<string, Effect>;
