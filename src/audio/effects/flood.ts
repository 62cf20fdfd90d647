import { chime, clang, glide, hiss, horn, rumble, thump } from '../synthesis/recipe';
import { type Effect, Rank } from './effect';

const NEWS = { rank: Rank.Moment, gap: 0.5, carries: true, drive: 1.8, room: 1.2 };

/** One whoop of the siren, in two voices a tritone apart. */
export function whoop(at: number): Effect['layers'] {
  return [1, 1.41].map((ratio) =>
    glide('saw', 330 * ratio, 660 * ratio, 0.42, { at, attack: 0.05, fall: 1, lowpass: 2600, gain: 0.45 }),
  );
}

/** Flood's wall and its breakers. */
export const FLOOD_SOUNDS = {
  /** The loudest sound in the game: the wall's crash, the rush of the tide, and a siren. */
  breach: {
    ...NEWS,
    duck: 2.5,
    level: -9,
    layers: [
      thump(140, 1.2, { gain: 1.5 }),
      rumble(800, 1.8, { fall: 3 }),
      ...[196, 139, 98].flatMap((pitch, order) => clang(pitch, 0.6, { at: order * 0.1, gain: 0.6 })),
      hiss(250, 4500, 1.4, { at: 0.15, attack: 0.3, gain: 0.7 }),
      ...[0.35, 0.9, 1.45].flatMap(whoop),
    ],
  },
  wallGroan: {
    rank: Rank.Player,
    gap: 1.4,
    carries: true,
    variation: 2,
    level: -19,
    layers: [
      glide('saw', 95, 150, 0.7, { attack: 0.15, flutter: 0.035, lowpass: 1100 }),
      ...[0.45, 0.6].map((at) => hiss(1200, 5000, 0.04, { at })),
    ],
  },
  wallBuilt: {
    rank: Rank.Player,
    gap: 0.2,
    level: -16,
    room: 0.7,
    layers: [
      ...[220, 277, 330].flatMap((pitch, order) => [
        thump(pitch, 0.12, { at: order * 0.07 }),
        ...clang(pitch, 0.2, { at: order * 0.07, gain: 0.4 }),
      ]),
      ...chime('E5 A5', 0.07, 0.3, { at: 0.22, gain: 0.3 }),
    ],
  },
  breakerArrive: {
    ...NEWS,
    level: -16,
    layers: [...horn('D2 G#2', 0.45, 0.8, { attack: 0.12, grit: 1 }), rumble(380, 1, { gain: 0.5 })],
  },
  breakerBlow: {
    ...NEWS,
    level: -15,
    layers: [
      hiss(300, 3000, 0.2),
      thump(130, 0.6, { at: 0.12, gain: 1.4 }),
      ...clang(110, 0.6, { at: 0.12, gain: 0.6 }),
    ],
  },
  breakerDown: {
    ...NEWS,
    level: -13,
    layers: [
      glide('saw', 260, 50, 0.7, { grit: 1.5, lowpass: 1400, gain: 0.6 }),
      thump(150, 0.8, { gain: 1.3 }),
      ...chime('A4 E5 A5', 0.08, 0.5, { at: 0.3, gain: 0.25 }),
    ],
  },
} satisfies Record<string, Effect>;
