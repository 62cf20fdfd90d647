import type { Cue } from '../api';
import { chime, glide, hiss, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';
import { whoop } from './flood';

const CUE = { rank: Rank.Moment, gap: 0.04 };

export const CUES = {
  confirm: { ...CUE, level: -21, room: 0.3, layers: chime('A4 E5', 0.055, 0.16) },
  move: { ...CUE, level: -29, layers: [...chime('E5', 0, 0.06), hiss(3000, 6000, 0.012, { gain: 0.5 })] },
  back: { ...CUE, level: -23, room: 0.2, layers: chime('D5 G4', 0.055, 0.13) },
  refuse: {
    ...CUE,
    gap: 0.2,
    level: -23,
    layers: chime('D3 C3', 0.1, 0.1, { wave: 'square', fall: 1, lowpass: 1200 }),
  },
  pick: {
    ...CUE,
    level: -17,
    room: 0.7,
    layers: [thump(240, 0.14), ...chime('A4 E5 A5 E6', 0.04, 0.35, { gain: 0.6 })],
  },
  reroll: {
    ...CUE,
    level: -22,
    layers: [hiss(1500, 5000, 0.25, { flutter: 0.045 }), ...chime('G5 D5 E5 C5 A5', 0.045, 0.09)],
  },
  unlock: {
    ...CUE,
    level: -17,
    room: 1.2,
    layers: [...chime('C5 E5 G5 C6 D6 G6', 0.075, 0.6), glide('sine', 262, 262, 0.9, { attack: 0.1 })],
  },
  /** Asked for on every frame of peril, so its gap is the pulse. */
  heartbeat: {
    ...CUE,
    gap: 0.85,
    level: -19,
    drive: 1.5,
    layers: [thump(150, 0.16), thump(125, 0.22, { at: 0.2 }), ...chime('A3 E3', 0.2, 0.14, { gain: 0.35 })],
  },
  /** Asked for on every frame while a wall is breached. */
  siren: { rank: Rank.Player, gap: 1.3, level: -19, room: 0.7, layers: whoop(0) },
  /** These two are asked for on every frame of a hold. Each hum swells as the last one fades. */
  gripHum: {
    rank: Rank.Player,
    gap: 0.3,
    level: -28,
    drive: 1.5,
    layers: [110, 165].map((pitch) =>
      glide('saw', pitch, pitch, 0.3, { attack: 0.3, fall: 1, lowpass: 700 }),
    ),
  },
  gripStrain: {
    rank: Rank.Player,
    gap: 0.19,
    level: -23,
    layers: [glide('saw', 220, 330, 0.08, { attack: 0.06, lowpass: 1600 })],
  },
} satisfies Record<Cue, Effect>;
