// D minor, rolling like a tide: long chords, and arpeggios in threes against a beat in fours.
import type { Part, Piece, Section } from '../notation';
import { FIGHTING, PEAK, signposts, STIRRING } from './common';

const TIDE = `
  A4 - D5 E5 | F5 - - E5 - - D5 - | D5 - F5 G5 | A5 - - G5 - - F5 - |
  C5 - F5 G5 | A5 - - C6 - - A5 - | G5 - - E5 - - D5 - | E5 - - .`;
const CREST = `
  D5 . D5 Bb5 . A5 . G5 | D5 . D5 A5 . G5 . F5 | D5 . D5 F5 . G5 . A5 | G5 - - E5 - - C5 - |
  D5 . D5 Bb5 . A5 . G5 | F5 . F5 D6 . C6 . A5 | Bb5 - - A5 - - F5 -  | E5 - - - - - . .`;
const TIDE_CHORDS = 'Dm Dm Bbmaj7 Bbmaj7 F F C C';

const GROOVE: Part[] = [
  ['pad', '*'],
  ['bass', '1--1--1-', 0, STIRRING],
  ['bass', '.1.1.1.1', STIRRING, FIGHTING],
  ['bass', '.111.111.111.181', FIGHTING],
  ['pluck', '1 5 8 1 5 8 10 8', 0, FIGHTING],
  ['pluck', '1 5 8 1 5 8 1 5 10 1 5 10 1 5 8 5', FIGHTING],
  ['kick', 'xxxx', STIRRING],
  ['hat', 'ooxoooxoooxoooxo'],
  ['clap', '.x.x', FIGHTING],
  ['openHat', '.x.x.x.x', PEAK],
  ['stab', '*..*..*..*..*.*.', PEAK],
  ...signposts(8, '........o.o.xoxx', STIRRING),
];

const ebb: Section = { chords: TIDE_CHORDS, parts: [...GROOVE, ['bell', '5..3..1.|.']] };
const tide: Section = {
  chords: TIDE_CHORDS,
  parts: [...GROOVE, ['bell', TIDE, 0, FIGHTING], ['reed', TIDE, FIGHTING]],
};
const crest: Section = {
  chords: 'Gm Dm Bb C Gm Dm Bb Asus4',
  parts: [...GROOVE, ['bell', CREST, 0, FIGHTING], ['lead', CREST, FIGHTING], ['snare', '.x.x', PEAK]],
};
const slack: Section = {
  chords: TIDE_CHORDS,
  parts: [
    ['pad', '*'],
    ['bass', '1--1--1-'],
    ['bell', TIDE],
    ['pluck', '1 5 8 1 5 8 10 8'],
    ['snare', '.|.|.|.|oo|oooo|oooooooo|ooooooooxoxoxxxx', FIGHTING],
    ['swell', '.|.|.|.|.|.|.|x'],
  ],
};

export const FLOOD: Piece = { tempo: 138, form: [ebb, tide, crest, slack, crest, tide] };
