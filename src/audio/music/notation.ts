// A pattern is bars divided by `|`, and the signs in a bar share it equally:
//   A4  that note        1 3 5 8 10 12  that degree of the bar's chord     *  the whole chord
//   x   a drum stroke    o  a soft stroke        -  hold the last note     .  rest
// A pattern shorter than its section repeats.
import { pitchOf } from '../units';
import { INSTRUMENTS, isDrum, type DrumName, type InstrumentName } from './instruments';

export const BEATS_PER_BAR = 4;

/** A part plays while the intensity is at least `from` and under `until`. */
export type Part = readonly [
  sound: InstrumentName | DrumName,
  pattern: string,
  from?: number,
  until?: number,
];

export interface Section {
  /** One for each bar. */
  chords: string;
  parts: readonly Part[];
}

export interface Piece {
  tempo: number;
  /** How late every second semiquaver is, as a share of its length. */
  swing?: number;
  form: readonly Section[];
  once?: boolean;
}

export interface Note {
  sound: InstrumentName | DrumName;
  /** From the start of its bar. */
  beat: number;
  beats: number;
  /** A MIDI number; drums have 0. */
  pitch: number;
  gain: number;
  from: number;
  until: number;
}

interface Chord {
  root: number;
  intervals: readonly number[];
}

const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  sus4: [0, 5, 7],
};
const DEGREES = ['1', '3', '5', '8', '10', '12'];
const STROKES: Readonly<Record<string, number>> = { x: 1, o: 0.45 };
const SIGN = /[A-G][#b]?\d|1[02]|\S/g;
/** Notes between the quavers are a little softer, as a player's would be. */
const OFFBEAT_GAIN = 0.8;

function readChord(symbol: string): Chord {
  const match = /^([A-G][#b]?)(.*)$/.exec(symbol);
  if (!match || !(match[2] in QUALITIES)) throw new Error(`"${symbol}" is not a chord such as Am or Fmaj7`);
  return { root: pitchOf(`${match[1]}0`), intervals: QUALITIES[match[2]] };
}

function pitchesOf(sign: string, sound: Note['sound'], { root, intervals }: Chord): number[] {
  if (isDrum(sound)) {
    if (!(sign in STROKES)) throw new Error(`"${sign}" is not a stroke on the ${sound}; expected x or o`);
    return [0];
  }
  // Folding every chord into one octave makes its voices move by small steps.
  const lowest = pitchOf(INSTRUMENTS[sound].register);
  const fold = (pitch: number): number => pitch + 12 * Math.ceil((lowest - pitch) / 12);
  if (sign === '*') return intervals.map((interval) => fold(root + interval));
  const degree = DEGREES.indexOf(sign);
  if (degree >= 0) return [fold(root) + intervals[degree % 3] + 12 * Math.floor(degree / 3)];
  return [pitchOf(sign)];
}

function readPart([sound, pattern, from = 0, until = Infinity]: Part, chords: Chord[]): Note[][] {
  const bars = pattern.split('|').map((bar) => bar.match(SIGN) ?? []);
  if (chords.length % bars.length !== 0) {
    throw new Error(`${bars.length} bars of ${sound} do not fit a section of ${chords.length}`);
  }
  let held: Note[] = [];
  return chords.map((chord, bar) => {
    const signs = bars[bar % bars.length];
    if (16 % signs.length !== 0) throw new Error(`"${signs.join(' ')}" does not divide a bar evenly`);
    const beats = BEATS_PER_BAR / signs.length;
    return signs.flatMap((sign, index) => {
      if (sign === '-') {
        for (const note of held) note.beats += beats;
        return [];
      }
      const beat = index * beats;
      const gain = STROKES[sign] ?? (beat % 0.5 === 0 ? 1 : OFFBEAT_GAIN);
      const pitches = sign === '.' ? [] : pitchesOf(sign, sound, chord);
      held = pitches.map((pitch) => ({ sound, beat, beats, pitch, gain, from, until }));
      return held;
    });
  });
}

/** The notes of each bar of a section, in order of time. */
export function readSection(section: Section): Note[][] {
  const chords = section.chords.split(' ').map(readChord);
  const parts = section.parts.map((part) => readPart(part, chords));
  return chords.map((_, bar) =>
    parts.flatMap((bars) => bars[bar]).sort((first, second) => first.beat - second.beat),
  );
}
