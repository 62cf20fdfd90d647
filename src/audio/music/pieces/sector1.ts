// D Dorian over four on the floor: confident, with a chorus that lifts through B flat.
import type { Part, Piece, Section } from '../notation';
import { FIGHTING, PEAK, signposts, STIRRING } from './common';

const CALL = 'D5 - . D5 . . F5 - . . A5 - G5 - F5 - | D5 - . . . A4 C5 D5';
const RIFF = `
  ${CALL} | C5 - . C5 . . F5 - . . A5 - G5 - F5 - | G5 - - D5 B4 - . . |
  ${CALL} | E5 - . E5 . . G5 - . . C6 - B5 - G5 - | B5 - A5 G5 D5 - . .`;
const CHORUS = `
  F5 - - D5 - F5 - G5 | - - E5 - C5 - G5 - | A5 - - F5 - A5 - D6  | C6 - - A5 - - G5 A5 |
  F5 - - D5 - F5 - G5 | - - E5 - G5 - C6 - | Bb5 - - A5 - G5 - F5 | E5 - - - - - . .`;
const LULL = `
  E5 - - C5 - - A4 - | . | A5 - - E5 - - C5 - | . | D5 - - F5 - - A5 - | . | G5 - - D5 - - B4 - | C5 D5 E5 G5`;
const VERSE_CHORDS = 'Dm7 Dm7 F G Dm7 Dm7 C G';

const GROOVE: Part[] = [
  ['pad', '*'],
  ['bass', '1--1--1-', 0, STIRRING],
  ['bass', '..1-..1-..1-.18.', STIRRING],
  ['kick', 'xx', 0, STIRRING],
  ['kick', 'xxxx', STIRRING],
  ['hat', '.x.x.x.x', 0, FIGHTING],
  ['hat', 'ooxoooxoooxoooxx', FIGHTING],
  ['clap', '.x.x', STIRRING],
  ['snare', '.x.x', PEAK],
  ['openHat', '.x.x.x.x', PEAK],
  ['stab', '*..*..*...*.*...', PEAK],
  ...signposts(8, '........x.xo.xxx', FIGHTING),
];

const introduction: Section = {
  chords: VERSE_CHORDS,
  parts: [...GROOVE, ['pluck', '1..5..8..5..10.8.'], ['bell', '8..5..3.|.', FIGHTING]],
};
const verse: Section = {
  chords: VERSE_CHORDS,
  parts: [...GROOVE, ['bell', RIFF, 0, FIGHTING], ['reed', RIFF, FIGHTING], ['pluck', '.5.8.5.8', STIRRING]],
};
const chorus: Section = {
  chords: 'Bb C Dm F Bb C Gm Am',
  parts: [
    ...GROOVE,
    ['bell', CHORUS, 0, FIGHTING],
    ['lead', CHORUS, FIGHTING],
    ['pluck', '1 5 8 1 5 8 1 5 10 1 5 8 1 5 8 5', STIRRING],
  ],
};
const lull: Section = {
  chords: 'Am7 Am7 Fmaj7 Fmaj7 Dm7 Dm7 G C',
  parts: [
    ['pad', '*'],
    ['bass', '1--1--8-'],
    ['bell', LULL],
    ['hat', 'oxoxoxox'],
    ['kick', 'x.....x.........', STIRRING],
    ['snare', '.x', FIGHTING],
    ['pluck', '1 8 5 8 1 8 5 10 1 8 5 8 1 10 8 5', FIGHTING],
    ...signposts(8, 'x..x..x.x.xoxxxx', STIRRING),
  ],
};

export const SECTOR_1: Piece = { tempo: 124, form: [verse, chorus, introduction, verse, lull, chorus] };
