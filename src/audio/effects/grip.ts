import { chime, clang, glide, hiss, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const OWN = { rank: Rank.Player, gap: 0.1 };
const GREAT = { rank: Rank.Moment, gap: 0.15, carries: true };

/** A throw is one phrase: a rising breath, a kick, a crash, and a chord for what it killed. */
export const GRIP_SOUNDS = {
  grip: {
    ...OWN,
    level: -20,
    drive: 1.5,
    layers: [
      ...[110, 165].map((pitch) => glide('saw', pitch / 2, pitch, 0.25, { attack: 0.12, lowpass: 1100 })),
      hiss(500, 2400, 0.12, { attack: 0.22, gain: 0.7 }),
    ],
  },
  lift: {
    ...OWN,
    gap: 0.045,
    climb: { within: 0.4, steps: 12 },
    level: -26,
    layers: [glide('triangle', 165, 220, 0.09, { attack: 0.012 }), hiss(900, 3000, 0.02, { gain: 0.5 })],
  },
  /** A latch: there is room for no more. */
  gripFull: { ...OWN, gap: 0.8, level: -20, layers: [thump(300, 0.07), ...clang(880, 0.22, { gain: 0.6 })] },
  gripReady: { ...OWN, level: -24, room: 0.3, layers: chime('A3 E4 A4', 0.045, 0.16) },
  /** Short and dry, to leave a hole for the impact. */
  throw: {
    ...GREAT,
    variation: 0.5,
    duck: 0.35,
    level: -12,
    drive: 2.4,
    layers: [
      thump(260, 0.2, { gain: 1.4 }),
      hiss(1800, 7000, 0.025, { gain: 1.5 }),
      glide('saw', 440, 110, 0.2, { lowpass: 1800, gain: 0.5 }),
      glide('sine', 1500, 320, 0.34, { attack: 0.03, grit: 4, lowpass: 4500, gain: 0.55 }),
    ],
  },
  throwImpact: {
    ...GREAT,
    variation: 0.7,
    duck: 0.6,
    level: -9,
    drive: 2.6,
    room: 1,
    layers: [
      thump(180, 0.55, { gain: 1.6 }),
      glide('triangle', 330, 110, 0.28, { gain: 0.8 }),
      rumble(850, 0.7, { fall: 3 }),
      ...clang(220, 0.45, { gain: 0.5 }),
      // Bodies going down one after another, ever fewer and duller.
      ...[0, 0.04, 0.09, 0.15, 0.22, 0.31, 0.42].map((at) =>
        hiss(800, 6000 - at * 9000, 0.05, { at, gain: 2 - at * 3.8 }),
      ),
    ],
  },
  tally: { ...OWN, carries: true, level: -22, room: 0.4, layers: chime('A4 E5', 0.06, 0.22) },
  greatTally: {
    ...GREAT,
    level: -18,
    room: 0.9,
    layers: [...chime('A4 E5 A5 E6', 0.055, 0.4), glide('sine', 220, 220, 0.5, { attack: 0.02, gain: 0.6 })],
  },
} satisfies Record<string, Effect>;
