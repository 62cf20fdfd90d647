export function decibelsToGain(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function semitonesToRate(semitones: number): number {
  return 2 ** (semitones / 12);
}

const NATURALS: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Readonly<Record<string, number>> = { '': 0, '#': 1, b: -1 };

/** The MIDI number of a note such as `A4` or `Bb2`. */
export function pitchOf(note: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(note);
  if (!match) throw new Error(`"${note}" is not a note; expected one such as A4, F#3 or Bb2`);
  return NATURALS[match[1]] + ACCIDENTALS[match[2]] + 12 * (Number(match[3]) + 1);
}

export function hertzOf(note: string): number {
  return 440 * semitonesToRate(pitchOf(note) - pitchOf('A4'));
}

/** Semitones above A. Every piece's key holds these five notes, so effects that keep to them are in tune. */
export const PENTATONIC = [0, 3, 5, 7, 10];
