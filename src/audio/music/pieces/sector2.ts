// E minor over a swung breakbeat: a tune that winds, as the sector's lanes do.
import type { Part, Piece, Section } from '../notation';
import { FIGHTING, PEAK, signposts, STIRRING } from './common';

const COIL = 'B4 - E5 F#5 G5 - F#5 E5 . B4 - . D5 - E5 - | - - . . G4 A4 B4 D5';
const RIFF = `
  ${COIL} | C5 - E5 F#5 G5 - F#5 E5 . C5 - . E5 - G5 - | F#5 - - D5 A4 - . . |
  ${COIL} | C5 - E5 G5 A5 - G5 E5 . C5 - . E5 - A5 -   | B5 - A5 F#5 D5 - . .`;
const CHORUS = `
  G5 - - - E5 G5 B5 - | A5 - - F#5 - - D5 - | F#5 - - - D5 F#5 A5 - | G5 - - E5 - - B4 - |
  C5 - E5 - A5 - - B5 | C6 - - B5 - - G5 -  | A5 - - F#5 - - A5 -   | B5 - - - - - . .`;
const DRIPS = 'E5 . . B5 . . G5 . | . . F#5 . D5 . . . | E5 . . C6 . . G5 . | . . A5 . F#5 . . .';

const GROOVE: Part[] = [
  ['pad', '*'],
  ['bass', '1-----1-..1---..', 0, STIRRING],
  ['growl', '1--1..8...1-.15.|1--1..8..1.1.58.', STIRRING],
  ['kick', 'x.........x.....', 0, FIGHTING],
  ['kick', 'x.....x...x.....|x.x......xx.....', FIGHTING],
  ['hat', 'x.o.x.oox.o.xoo.'],
  ['clap', '.x.x', STIRRING, FIGHTING],
  ['snare', '....x..o.o..x...|....x..o....x.oo', FIGHTING],
  ['openHat', '..x.......x...x.', PEAK],
  ['stab', '..*..*....*..*..', PEAK],
  ...signposts(8, '......x..x.xx.xx', FIGHTING),
];

const verse: Section = {
  chords: 'Em7 Em7 Cmaj7 D Em7 Em7 Am7 Bm7',
  parts: [
    ...GROOVE,
    ['bell', RIFF, 0, FIGHTING],
    ['reed', RIFF, FIGHTING],
    ['pluck', '..1.5..8..5.8..5', STIRRING],
  ],
};
const chorus: Section = {
  chords: 'Cmaj7 D Bm7 Em Am7 Cmaj7 D Bsus4',
  parts: [
    ...GROOVE,
    ['bell', CHORUS, 0, FIGHTING],
    ['lead', CHORUS, FIGHTING],
    ['pluck', '8 5 3 1 8 5 3 1 10 8 5 3 8 5 3 5', STIRRING],
  ],
};
const tunnel: Section = {
  chords: 'Em Bm Cmaj7 D Em Bm Am7 D',
  parts: [...GROOVE, ['bell', DRIPS], ['pluck', '1 1 8 1 . 1 5 . 1 1 8 1 . 10 8 5', FIGHTING]],
};

export const SECTOR_2: Piece = {
  tempo: 130,
  swing: 0.18,
  form: [verse, chorus, tunnel, verse, chorus, tunnel],
};
