import { chime, clang, glide, hiss, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const SHOT = { rank: Rank.Player, gap: 0.06, variation: 0.8 };

/** By the id of each weapon and evolution. The faster it fires, the quieter and shorter it is. */
export const WEAPON_SOUNDS = {
  pulse: {
    ...SHOT,
    level: -24,
    layers: [glide('square', 1100, 260, 0.1, { lowpass: 2800, gain: 0.6 }), thump(420, 0.04, { gain: 0.7 })],
  },
  torrent: {
    ...SHOT,
    gap: 0.05,
    level: -25,
    drive: 1.5,
    layers: [
      glide('saw', 1500, 380, 0.07, { lowpass: 3600 }),
      thump(560, 0.03, { gain: 0.6 }),
      hiss(3000, 7000, 0.02),
    ],
  },
  scatter: {
    ...SHOT,
    level: -17,
    drive: 2,
    layers: [
      thump(220, 0.16),
      hiss(600, 4500, 0.2, { fall: 4, gain: 2 }),
      hiss(1800, 4000, 0.03, { at: 0.2, gain: 0.35 }),
    ],
  },
  broadside: {
    ...SHOT,
    level: -15,
    drive: 2.5,
    room: 0.4,
    layers: [
      thump(180, 0.24),
      rumble(600, 0.3, { gain: 0.6 }),
      ...[0, 0.035, 0.075].map((at) => hiss(600, 4000, 0.13, { at, fall: 4, gain: 1.6 })),
    ],
  },
  rail: {
    ...SHOT,
    level: -17,
    drive: 1.6,
    room: 0.5,
    layers: [
      glide('saw', 2600, 140, 0.22, { lowpass: 4500 }),
      thump(200, 0.2),
      hiss(2500, 8000, 0.04),
      ...clang(880, 0.4, { gain: 0.2 }),
    ],
  },
  meridian: {
    ...SHOT,
    level: -15,
    drive: 2,
    room: 0.8,
    layers: [
      glide('saw', 3200, 90, 0.3, { lowpass: 4500 }),
      thump(160, 0.35),
      ...chime('A2 E3', 0, 0.5, { wave: 'saw', flutter: 0.03, lowpass: 1800, gain: 0.6 }),
      ...clang(660, 0.6, { gain: 0.25 }),
    ],
  },
  mortar: {
    ...SHOT,
    level: -21,
    drive: 1.5,
    layers: [glide('sine', 120, 340, 0.13), hiss(300, 1400, 0.09, { gain: 1.5 })],
  },
  barrage: {
    ...SHOT,
    level: -20,
    drive: 1.8,
    layers: [0, 0.06, 0.12].flatMap((at) => [
      glide('sine', 130 + at * 400, 380, 0.09, { at }),
      hiss(400, 1800, 0.06, { at, gain: 1.5 }),
    ]),
  },
  'gravity-well': {
    ...SHOT,
    level: -22,
    layers: [
      glide('triangle', 620, 90, 0.45, { attack: 0.1 }),
      glide('sine', 640, 96, 0.45, { attack: 0.1 }),
    ],
  },
  singularity: {
    ...SHOT,
    level: -19,
    drive: 1.5,
    room: 0.6,
    layers: [
      glide('saw', 880, 50, 0.7, { attack: 0.15, lowpass: 1400 }),
      glide('sine', 900, 54, 0.7, { attack: 0.15 }),
      hiss(800, 3000, 0.1, { attack: 0.25 }),
    ],
  },
  flail: { ...SHOT, gap: 0.11, level: -21, layers: [thump(260, 0.09), ...clang(392, 0.22)] },
  wrecker: {
    ...SHOT,
    gap: 0.13,
    level: -18,
    drive: 2,
    layers: [thump(190, 0.18), ...clang(220, 0.4), hiss(900, 4000, 0.05)],
  },
  seekers: {
    ...SHOT,
    gap: 0.1,
    level: -25,
    layers: [glide('sine', 380, 1300, 0.2, { grit: 1.5, attack: 0.02 }), hiss(1500, 4500, 0.16)],
  },
  hive: {
    ...SHOT,
    gap: 0.14,
    level: -24,
    layers: [
      glide('saw', 480, 1200, 0.26, { flutter: 0.05, grit: 0.8, lowpass: 3000 }),
      hiss(2000, 5000, 0.2),
    ],
  },
  mines: {
    ...SHOT,
    level: -26,
    layers: [thump(280, 0.05), ...chime('A5', 0, 0.06, { at: 0.07, gain: 0.5 })],
  },
  minefield: {
    ...SHOT,
    level: -25,
    layers: [thump(230, 0.08), ...chime('A5 C6 E6', 0.045, 0.05, { at: 0.07, gain: 0.45 })],
  },
} satisfies Record<string, Effect>;

/** Firing one of these only whips it round, so its own sound is kept for when it strikes. */
export const SWUNG: readonly string[] = ['flail', 'wrecker'];
