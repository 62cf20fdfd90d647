// Each boss's own voice. A voice is a timbre, from which its arrival, warning, phase and death are all made.
import { chime, clang, glide, hiss, type Layer, rumble, thump } from '../synthesis/recipe';

export interface Voice {
  /** A cry that bends between two multiples of its natural pitch. */
  cry: (from: number, to: number, seconds: number, extras?: Partial<Layer>) => Layer[];
  /** As it fires or throws. */
  shot: Layer[];
  /** As its guard is broken. */
  breaks: Layer[];
}

/** By boss. */
export const VOICES = {
  /** A machine: a siren in fifths, and ringing steel. */
  sentinel: {
    cry: (from, to, seconds, extras) =>
      [220, 330].map((pitch) =>
        glide('square', pitch * from, pitch * to, seconds, { lowpass: 1900, gain: 0.4, ...extras }),
      ),
    shot: [glide('square', 880, 180, 0.13, { lowpass: 2600 }), thump(220, 0.12)],
    breaks: [...clang(311, 0.9), ...clang(466, 0.5, { at: 0.09, gain: 0.6 }), hiss(3000, 9000, 0.25)],
  },
  /** An insect: a dry rattle, and a shell that crunches. */
  carapace: {
    cry: (from, to, seconds, extras) => [
      glide('saw', 420 * from, 420 * to, seconds, { grit: 2, flutter: 0.045, lowpass: 3400, ...extras }),
      glide('triangle', 140 * from, 140 * to, seconds, { gain: 0.7, ...extras }),
    ],
    shot: [hiss(700, 3800, 0.22, { flutter: 0.03 }), glide('sine', 160, 520, 0.12)],
    breaks: [0, 0.05, 0.12, 0.21].flatMap((at) => [
      hiss(900, 4200, 0.05, { at, gain: 2 }),
      thump(330, 0.07, { at }),
    ]),
  },
  /** A bull: a hoarse bellow, and falling stone. */
  juggernaut: {
    cry: (from, to, seconds, extras) =>
      [82, 85, 123].map((pitch) =>
        glide('saw', pitch * from, pitch * to, seconds, { grit: 1.4, lowpass: 1100, gain: 0.6, ...extras }),
      ),
    shot: [thump(130, 0.3, { gain: 1.4 }), rumble(420, 0.3)],
    breaks: [
      rumble(520, 0.9),
      ...clang(98, 0.8),
      ...chime('E6 C6 E6 C6', 0.13, 0.15, { at: 0.4, gain: 0.15 }),
    ],
  },
  /** A whale in irons: a long moan, and links rattling away. */
  leviathan: {
    cry: (from, to, seconds, extras) => [
      glide('triangle', 175 * from, 175 * to, seconds, { grit: 0.3, ...extras }),
      glide('saw', 262 * to, 262 * from, seconds, { lowpass: 900, gain: 0.5, ...extras }),
      hiss(2400, 5200, seconds, { flutter: 0.07, gain: 0.35, ...extras }),
    ],
    shot: [glide('triangle', 140, 560, 0.16), hiss(1200, 3600, 0.12)],
    breaks: [
      hiss(2000, 8000, 0.03, { gain: 2 }),
      glide('saw', 620, 90, 0.7, { at: 0.05, attack: 0.05, grit: 0.6, lowpass: 1700, gain: 0.6 }),
      ...[0, 0.1, 0.19, 0.27, 0.34, 0.4].flatMap((at) => clang(620 - at * 700, 0.16, { at, gain: 0.7 - at })),
    ],
  },
  /** A gale: voices that beat against each other in the wind. */
  maelstrom: {
    cry: (from, to, seconds, extras) => [
      ...[294, 301, 415].map((pitch) =>
        glide('sine', pitch * from, pitch * to, seconds, { grit: 0.8, gain: 0.5, ...extras }),
      ),
      hiss(400, 1700, seconds, { gain: 0.9, ...extras }),
    ],
    shot: [hiss(300, 2200, 0.3, { attack: 0.04 }), glide('sine', 700, 140, 0.28, { grit: 1 })],
    breaks: [0, 0.2, 0.45].flatMap((at) => [
      glide('saw', 240, 70, 0.2, { at, grit: 3, lowpass: 1200 }),
      thump(180, 0.16, { at }),
    ]),
  },
  /** A pilot: an engine's whine under a radio's chatter, and a hull that shorts out. */
  rival: {
    cry: (from, to, seconds, extras) => [
      glide('saw', 311 * from, 311 * to, seconds, { lowpass: 2400, gain: 0.6, ...extras }),
      glide('square', 880 * from, 880 * to, seconds, { flutter: 0.11, lowpass: 2800, gain: 0.25, ...extras }),
    ],
    shot: [glide('saw', 990, 260, 0.09, { lowpass: 3000 }), thump(260, 0.06)],
    breaks: [
      rumble(800, 0.45),
      hiss(2500, 8000, 0.4, { flutter: 0.05 }),
      ...chime('A5 E5 A4', 0.11, 0.14, { at: 0.2, wave: 'square', lowpass: 2400, gain: 0.25 }),
    ],
  },
} satisfies Record<string, Voice>;
