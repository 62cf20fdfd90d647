import type { Patch } from '../synthesis/patch';
import { glide, hiss, thump, type Recipe } from '../synthesis/recipe';

/** `echo` repeats from side to side, and `pump` dips under each kick drum to keep the bass clear. */
export type Bus = 'dry' | 'echo' | 'pump';

export interface Instrument extends Patch {
  /** Chords and their degrees are played in the octave from this note up. */
  register: string;
  release: number;
  bus: Bus;
}

export interface Drum extends Recipe {
  pan: number;
}

const PITCHED = {
  bass: {
    source: {
      kind: 'subtractive',
      wave: 'sawtooth',
      cutoff: 240,
      octaves: 3.2,
      sweep: [0.002, 0.2, 0.2],
      resonance: 1.5,
    },
    envelope: [0.004, 0.3, 0.6],
    detune: [0],
    roots: ['D2', 'D3'],
    seconds: 3.5,
    level: -23,
    register: 'A1',
    release: 0.06,
    bus: 'pump',
  },
  growl: {
    source: { kind: 'modulated', harmonicity: 1, depth: 34, sweep: [0.004, 0.22, 0.5] },
    envelope: [0.004, 0.3, 0.7],
    detune: [0],
    roots: ['D2', 'D3'],
    seconds: 1.4,
    level: -22,
    register: 'A1',
    release: 0.05,
    bus: 'pump',
  },
  pad: {
    source: {
      kind: 'subtractive',
      wave: 'sawtooth',
      cutoff: 880,
      octaves: 1.4,
      sweep: [0.9, 2, 0.5],
      resonance: 0.5,
    },
    envelope: [0.2, 1, 0.85],
    detune: [-9, 2, 10],
    roots: ['D4'],
    seconds: 4.4,
    level: -32,
    register: 'A3',
    release: 0.6,
    bus: 'pump',
  },
  stab: {
    source: {
      kind: 'subtractive',
      wave: 'sawtooth',
      cutoff: 660,
      octaves: 2.8,
      sweep: [0.012, 0.3, 0.3],
      resonance: 1,
    },
    envelope: [0.005, 0.35, 0.45],
    detune: [-12, 12],
    roots: ['E4'],
    seconds: 1.4,
    level: -31,
    register: 'B3',
    release: 0.14,
    bus: 'echo',
  },
  pluck: {
    source: {
      kind: 'subtractive',
      wave: 'square',
      cutoff: 620,
      octaves: 2.8,
      sweep: [0.001, 0.16, 0.05],
      resonance: 2,
    },
    envelope: [0.002, 0.4, 0],
    detune: [0],
    roots: ['D4', 'D5'],
    seconds: 0.45,
    level: -29,
    register: 'G3',
    release: 0.15,
    bus: 'echo',
  },
  bell: {
    source: { kind: 'modulated', harmonicity: 3, depth: 7, sweep: [0.001, 0.6, 0.1] },
    envelope: [0.002, 2.2, 0],
    detune: [0],
    roots: ['C5', 'A5'],
    seconds: 2,
    level: -22,
    register: 'G4',
    release: 0.9,
    bus: 'echo',
  },
  lead: {
    source: {
      kind: 'subtractive',
      wave: 'sawtooth',
      cutoff: 1600,
      octaves: 1.7,
      sweep: [0.02, 0.5, 0.55],
      resonance: 1,
    },
    envelope: [0.01, 0.4, 0.7],
    detune: [-6, 6],
    vibrato: 9,
    roots: ['A4', 'A5'],
    seconds: 3,
    level: -23,
    register: 'A4',
    release: 0.18,
    bus: 'echo',
  },
  reed: {
    source: {
      kind: 'subtractive',
      wave: 'square',
      cutoff: 1400,
      octaves: 1.6,
      sweep: [0.03, 0.3, 0.45],
      resonance: 1.5,
    },
    envelope: [0.008, 0.3, 0.65],
    detune: [0],
    vibrato: 13,
    roots: ['A4', 'A5'],
    seconds: 2.4,
    level: -24,
    register: 'A4',
    release: 0.12,
    bus: 'echo',
  },
} satisfies Record<string, Instrument>;

const KIT = {
  kick: {
    pan: 0,
    level: -21,
    drive: 1.6,
    layers: [glide('sine', 85, 44, 0.22), thump(320, 0.045), hiss(1500, 5000, 0.012, { gain: 0.6 })],
  },
  snare: {
    pan: 0,
    level: -24,
    room: 0.6,
    drive: 1.5,
    layers: [glide('triangle', 260, 170, 0.1), hiss(1100, 7000, 0.19, { fall: 3, gain: 1.8 })],
  },
  clap: {
    pan: -0.1,
    level: -27,
    room: 0.7,
    layers: [0, 0.011, 0.023].map((at) => hiss(900, 3600, at > 0.02 ? 0.16 : 0.014, { at, fall: 4 })),
  },
  hat: { pan: 0.3, level: -38, layers: [hiss(6000, 11_000, 0.05, { fall: 3 })] },
  openHat: { pan: -0.3, level: -36, layers: [hiss(5000, 10_000, 0.22, { fall: 3 })] },
  tom: {
    pan: -0.2,
    level: -25,
    room: 0.5,
    drive: 1.4,
    layers: [glide('sine', 210, 110, 0.22), hiss(500, 2500, 0.03)],
  },
  crash: { pan: 0.15, level: -32, room: 0.8, layers: [hiss(3500, 9000, 1.6, { fall: 4 })] },
  swell: {
    pan: -0.15,
    level: -35,
    room: 0.5,
    layers: [glide('sine', 300, 2600, 0.1, { attack: 1.45, grit: 3, highpass: 800, lowpass: 6000 })],
  },
} satisfies Record<string, Drum>;

export type InstrumentName = keyof typeof PITCHED;
export type DrumName = keyof typeof KIT;

export const INSTRUMENTS: Readonly<Record<InstrumentName, Instrument>> = PITCHED;
export const DRUMS: Readonly<Record<DrumName, Drum>> = KIT;

export function isDrum(name: InstrumentName | DrumName): name is DrumName {
  return name in DRUMS;
}
