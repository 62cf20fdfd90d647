import { clang, glide, hiss, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const BREAKING = { rank: Rank.Player, gap: 0.25, variation: 1, drive: 2, room: 0.7 };

/** Pits, barricades and boulders. */
export const TERRAIN_SOUNDS = {
  /** A whistle that falls away, and no crash: a pit has no floor. */
  fall: {
    rank: Rank.Action,
    gap: 0.11,
    variation: 2,
    level: -23,
    room: 0.7,
    layers: [glide('sine', 1100, 160, 0.45, { attack: 0.02, fall: 1 }), hiss(300, 1200, 0.12, { gain: 0.6 })],
  },
  heavyFall: {
    ...BREAKING,
    level: -19,
    layers: [glide('triangle', 420, 55, 0.9, { attack: 0.03, fall: 1 }), rumble(380, 0.35, { gain: 0.7 })],
  },
  /** Slow enough to be heard as a warning, however many pieces a crowd leans on. */
  creak: {
    rank: Rank.Action,
    gap: 0.45,
    variation: 2.5,
    level: -25,
    layers: [
      glide('saw', 130, 190, 0.28, { attack: 0.06, flutter: 0.028, lowpass: 1300 }),
      hiss(1500, 5000, 0.03, { at: 0.2 }),
    ],
  },
  barricadeDown: {
    ...BREAKING,
    level: -16,
    layers: [
      thump(200, 0.25),
      rumble(600, 0.4, { gain: 0.7 }),
      ...[262, 196, 147].flatMap((pitch, order) => clang(pitch, 0.3, { at: order * 0.09, gain: 0.6 })),
    ],
  },
  boulderDown: {
    ...BREAKING,
    level: -17,
    layers: [
      thump(150, 0.3),
      rumble(420, 0.55),
      ...[0, 0.08, 0.19, 0.33].map((at) => hiss(500, 2800, 0.05, { at, gain: 1.6 - at * 3 })),
    ],
  },
} satisfies Record<string, Effect>;
