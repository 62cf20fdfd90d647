import { hertzOf } from '../units';

/** One oscillator with its envelope. Times are seconds and pitches are hertz. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'saw' | 'noise' | 'square';
  /** It glides from the first to the second, fast at first. */
  pitch: readonly [number, number];
  seconds: number;
  at?: number;
  attack?: number;
  gain?: number;
  /** How steeply it dies away: 1 is a straight line, and the default is 2. */
  fall?: number;
  /** Roughens the pitch: about 1 is breathy, and 10 is a rumble. */
  grit?: number;
  /** Restarts the glide, and pulses, at this interval. */
  flutter?: number;
  lowpass?: number;
  highpass?: number;
}

export interface Recipe {
  layers: readonly Layer[];
  /** Loudness in decibels. */
  level: number;
  /** Saturation, whose overtones let a phone's speaker suggest bass that it cannot play. */
  drive?: number;
  /** Seconds of reverberation. */
  room?: number;
}

export function secondsOf({ layers, room = 0 }: Recipe): number {
  return room + Math.max(...layers.map(({ at = 0, attack = 0, seconds }) => at + attack + seconds));
}

type Extras = Partial<Layer>;

export function glide(
  wave: Layer['wave'],
  from: number,
  to: number,
  seconds: number,
  extras?: Extras,
): Layer {
  return { wave, pitch: [from, to], seconds, ...extras };
}

/** The weight of a blow: a sine that falls two octaves. */
export function thump(from: number, seconds: number, extras?: Extras): Layer {
  return glide('sine', from, Math.max(36, from / 4), seconds, extras);
}

/** Noise that darkens as it fades, as an explosion does. */
export function rumble(from: number, seconds: number, extras?: Extras): Layer {
  return glide('sine', from, from / 4, seconds, { grit: 9, lowpass: from * 5, highpass: 160, ...extras });
}

/** A band of white noise. */
export function hiss(highpass: number, lowpass: number, seconds: number, extras?: Extras): Layer {
  return glide('noise', 2000, 2000, seconds, { highpass, lowpass, ...extras });
}

/** Struck metal, whose overtones are not multiples of its pitch. */
export function clang(pitch: number, seconds: number, extras?: Extras): Layer[] {
  return [1, 2.76, 4.07].map((ratio, index) =>
    glide('sine', pitch * ratio, pitch * ratio, seconds / (1 + index), {
      fall: 3,
      ...extras,
      gain: (extras?.gain ?? 1) / (1 + index),
    }),
  );
}

/** Notes such as `A4 C5 E5`, `spacing` seconds apart. */
export function chime(notes: string, spacing: number, seconds: number, extras?: Extras): Layer[] {
  return notes.split(' ').map((note, index) =>
    glide('triangle', hertzOf(note), hertzOf(note), seconds, {
      fall: 3,
      ...extras,
      at: (extras?.at ?? 0) + index * spacing,
    }),
  );
}

/** Notes on a dark saw wave, for alarms and fanfares. */
export function horn(notes: string, spacing: number, seconds: number, extras?: Extras): Layer[] {
  return chime(notes, spacing, seconds, { wave: 'saw', attack: 0.02, fall: 1, lowpass: 1500, ...extras });
}
