import { chime, clang, glide, hiss, horn, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const OWN = { rank: Rank.Player, gap: 0.1 };

export const SHIP_SOUNDS = {
  dash: {
    ...OWN,
    variation: 1,
    level: -18,
    layers: [
      glide('sine', 260, 1300, 0.26, { attack: 0.03, grit: 4, lowpass: 4000 }),
      hiss(1200, 5500, 0.25, { attack: 0.04 }),
      thump(200, 0.1),
    ],
  },
  dashEnd: {
    ...OWN,
    variation: 1,
    level: -29,
    layers: [hiss(400, 1800, 0.09), thump(220, 0.06, { gain: 0.3 })],
  },
  swing: {
    rank: Rank.Action,
    gap: 0.3,
    variation: 1.5,
    level: -30,
    layers: [hiss(300, 1200, 0.22, { attack: 0.08 })],
  },
  dashReady: { ...OWN, level: -28, layers: chime('D5 A5', 0.04, 0.08) },
  /** The only harsh, clashing sound in the game, so that it is never mistaken. */
  hurt: {
    rank: Rank.Moment,
    gap: 0.15,
    variation: 0.7,
    duck: 0.2,
    level: -13,
    drive: 2.5,
    layers: [
      glide('square', 370, 130, 0.28, { lowpass: 2600, gain: 0.6 }),
      glide('saw', 523, 185, 0.28, { lowpass: 2600, gain: 0.6 }),
      thump(170, 0.2),
      hiss(1200, 5000, 0.09, { gain: 1.5 }),
    ],
  },
  repair: {
    ...OWN,
    gap: 1.2,
    level: -28,
    layers: chime('C5 E5 G5', 0.05, 0.2, { wave: 'sine', attack: 0.02 }),
  },
  orb: {
    rank: Rank.Action,
    gap: 0.06,
    climb: { within: 0.6, steps: 10 },
    level: -29,
    layers: [glide('sine', 440, 440, 0.13, { fall: 3 }), glide('sine', 880, 880, 0.07, { gain: 0.5 })],
  },
  multiplier: {
    ...OWN,
    gap: 0.5,
    level: -23,
    room: 0.4,
    layers: [...chime('E5 A5', 0.06, 0.2), ...clang(880, 0.1)],
  },
  shipDown: {
    rank: Rank.Moment,
    gap: 1,
    duck: 1.5,
    level: -11,
    drive: 2,
    room: 1.5,
    layers: [
      thump(160, 0.8),
      rumble(800, 1.3),
      hiss(700, 5000, 0.3),
      glide('saw', 880, 55, 1.3, { lowpass: 2000, gain: 0.5 }),
    ],
  },
  coreAlarm: { ...OWN, gap: 2.5, carries: true, level: -22, layers: horn('A4 E4 A4 E4', 0.13, 0.12) },
} satisfies Record<string, Effect>;
