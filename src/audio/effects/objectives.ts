import { chime, clang, glide, hiss, horn, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const MILESTONE = {
  rank: Rank.Moment,
  gap: 0.5,
  carries: true,
  duck: 1.3,
  level: -11,
  drive: 1.8,
  room: 1.6,
};
const HEADWAY = { rank: Rank.Player, gap: 0.25, room: 0.7 };
/** Every milestone ends on this, so that it is known for one. */
const FANFARE = chime('A4 E5 A5 E6', 0.1, 0.8, { at: 0.45, gain: 0.22 });

/** Each milestone has the name of its deed. */
export const OBJECTIVE_SOUNDS = {
  pylonFall: {
    ...MILESTONE,
    layers: [
      thump(150, 0.9, { gain: 1.3 }),
      rumble(800, 1.4, { fall: 3 }),
      hiss(1200, 6000, 0.3),
      ...clang(110, 1.2, { gain: 0.5 }),
      ...FANFARE,
    ],
  },
  wallBurst: {
    ...HEADWAY,
    drive: 2,
    level: -14,
    layers: [thump(170, 0.5), rumble(700, 0.8), ...clang(147, 0.6, { gain: 0.7 }), hiss(900, 5000, 0.2)],
  },
  wallFall: {
    ...MILESTONE,
    layers: [
      ...[196, 165, 131, 98].flatMap((pitch, order) => [
        thump(pitch, 0.3, { at: order * 0.13 }),
        ...clang(pitch, 0.5, { at: order * 0.13, gain: 0.5 }),
      ]),
      rumble(600, 1.5, { fall: 3 }),
      ...FANFARE,
    ],
  },
  raid: {
    ...HEADWAY,
    gap: 0.12,
    level: -21,
    layers: [...horn('E4 A4', 0.06, 0.12), thump(180, 0.15, { at: 0.25 })],
  },
  gateFall: {
    ...MILESTONE,
    layers: [
      glide('saw', 330, 55, 0.9, { grit: 1.5, lowpass: 1600, gain: 0.6 }),
      thump(130, 1.1, { gain: 1.3 }),
      rumble(700, 1.6, { fall: 3 }),
      ...FANFARE,
    ],
  },
  bombStruck: { ...HEADWAY, gap: 0.5, drive: 1.5, level: -15, layers: [thump(120, 0.4), ...clang(165, 1.1)] },
  bombHalfway: {
    ...MILESTONE,
    level: -15,
    layers: [...clang(220, 0.5), glide('square', 220, 880, 0.4, { lowpass: 2400, gain: 0.3 }), ...FANFARE],
  },
  bombBlast: {
    ...MILESTONE,
    duck: 2.2,
    level: -10,
    layers: [hiss(600, 7000, 0.5), thump(160, 1.5, { gain: 1.6 }), rumble(900, 2.2, { fall: 3 }), ...FANFARE],
  },
  surge: {
    ...MILESTONE,
    level: -15,
    layers: [
      hiss(200, 1800, 1.1, { attack: 0.8 }),
      ...horn('D2 A2 D3', 0.3, 0.9, { attack: 0.15, gain: 0.6 }),
    ],
  },
  overflow: {
    ...HEADWAY,
    level: -17,
    layers: [hiss(250, 3500, 0.7, { attack: 0.05 }), rumble(420, 0.6), thump(110, 0.3)],
  },
  waveHeld: {
    ...MILESTONE,
    level: -14,
    layers: [
      thump(150, 0.6),
      hiss(300, 3000, 1.2, { gain: 0.6 }),
      ...horn('A3 E4', 0, 0.5, { gain: 0.5 }),
      ...FANFARE,
    ],
  },
  brood: {
    rank: Rank.Action,
    gap: 1,
    variation: 2,
    level: -23,
    layers: [
      glide('saw', 90, 240, 0.35, { attack: 0.1, flutter: 0.04, lowpass: 900 }),
      hiss(400, 2000, 0.25, { at: 0.2 }),
    ],
  },
  gulp: {
    ...HEADWAY,
    gap: 0.09,
    variation: 3,
    level: -19,
    layers: [glide('sine', 420, 110, 0.12), glide('triangle', 160, 330, 0.08, { at: 0.1, gain: 0.6 })],
  },
  nestChoked: {
    ...MILESTONE,
    layers: [
      glide('saw', 420, 70, 0.6, { flutter: 0.05, grit: 1.5, lowpass: 1500, gain: 0.7 }),
      thump(140, 0.9, { gain: 1.3 }),
      rumble(500, 1.3, { fall: 3 }),
      ...FANFARE,
    ],
  },
} satisfies Record<string, Effect>;
