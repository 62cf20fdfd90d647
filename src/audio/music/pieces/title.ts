// A minor, unhurried. The game's theme: a rising fifth in a three-three-two rhythm.
import type { Part, Piece, Section } from '../notation';
import { signposts } from './common';

const THEME = `
  A4 - - E5 - - D5 E5 | C5 - - A4 - - . C5 | G5 - - E5 - - D5 C5 | D5 - - - - - B4 G4 |
  A4 - - E5 - - D5 E5 | A5 - - G5 - - F5 E5 | F5 - - E5 - - D5 C5 | B4 - - - - - . .`;
const ANSWER = `
  A4 C5 F5 - - - E5 F5 | G5 - - D5 - - B4 D5 | E5 - - - G5 - B5 - | A5 - - - E5 - . . |
  F5 - - A5 - - F5 D5  | E5 - - G5 - - E5 B4 | C5 - F5 - A5 - C6 - | B5 - - - - - . .`;
const CHORDS = 'Am Fmaj7 C G Am Fmaj7 Dm7 Em';

const GROOVE: Part[] = [
  ['pad', '*'],
  ['bass', '1-1.1-8.1-1.8-1.'],
  ['kick', 'x.....x.x.......'],
  ['snare', '.x.x'],
  ['hat', 'x.o.x.oox.o.x.oo'],
  ['pluck', '1 5 8 5 10 5 8 5 1 5 8 5 10 8 5 8'],
  ...signposts(8, '..........x.xoxx', 0),
];

const opening: Section = {
  chords: CHORDS,
  parts: [
    ['pad', '*'],
    ['bell', THEME],
    ['bass', '1--1--1-'],
    ['pluck', '1 5 8 5 10 5 8 5'],
    ['hat', '.|.|.|.|.o.o.o.o|.o.o.o.o|oxoxoxox|oxoxoxox'],
    ['kick', '.|.|.|.|x|x|xx|xxxx'],
    ['swell', '.|.|.|.|.|.|.|...x....'],
  ],
};
const theme: Section = { chords: CHORDS, parts: [...GROOVE, ['lead', THEME]] };
const answer: Section = {
  chords: 'F G Em7 Am Dm7 Em7 F G',
  parts: [...GROOVE, ['reed', ANSWER], ['openHat', '.x.x.x.x']],
};
const reprise: Section = { chords: CHORDS, parts: [...theme.parts, ['stab', '*..*..*.'], ['clap', '.x.x']] };

export const TITLE: Piece = { tempo: 104, form: [opening, theme, answer, reprise] };
