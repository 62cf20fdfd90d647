// E Phrygian, fast, leaning on the semitone from E to F. Even its quietest layer is a full band.
import type { Part, Piece, Section } from '../notation';
import { FIGHTING, PEAK, signposts } from './common';

const OSTINATO = `
  E2 E2 . E2 E3 . E2 . F2 - E2 . D3 . E2 . | E2 E2 . E2 E3 . E2 . G2 - F2 - E2 . D2 . |
  F2 F2 . F2 F3 . F2 . A2 - F2 . E3 . F2 . | E2 E2 . E2 E3 . E2 . B2 - A2 - G2 - F2 -`;
const THREAT = `
  E5 - - F5 - - E5 - | B4 - - - . B4 C5 D5 | C5 - - F5 - - A5 - | G5 - F5 - E5 - . . |
  E5 - - F5 - - G5 - | B5 - - - . B5 A5 G5 | A5 - - C6 - - A5 F5 | E5 - - - - - . .`;
const DEFIANCE = `
  A4 - - E5 - - D5 E5 | F5 - - C5 - - A4 C5 | D5 - - A5 - - G5 A5 | B5 - - G5 - - E5 - |
  C6 - - B5 - - A5 E5 | A5 - - G5 - - F5 C5 | D5 F5 A5 F5 D5 F5 A5 C6 | A5 - F5 - C5 - F5 -`;
const PHRYGIAN = 'Em Em F Em Em Em F Em';

const DRIVE: Part[] = [
  ['pad', '*'],
  ['kick', 'x..x..x.x.x.....|x..x..x.x.x...x.'],
  ['snare', '.x.x'],
  ['hat', 'xoxoxoxo', 0, PEAK],
  ['hat', 'xoooxoooxoooxoxo', PEAK],
  ['openHat', '.x.x.x.x', PEAK],
  ...signposts(8, 'x.x.xx.xx.xxxxxx', 0),
];

const stalk: Section = {
  chords: PHRYGIAN,
  parts: [
    ...DRIVE,
    ['growl', OSTINATO],
    ['stab', '*-.*-.*.|.'],
    ['pluck', '8 1 1 8 1 1 10 1 8 1 1 8 1 1 5 3', FIGHTING],
  ],
};
const threat: Section = {
  chords: PHRYGIAN,
  parts: [
    ...DRIVE,
    ['growl', OSTINATO],
    ['reed', THREAT],
    ['stab', '*..*..*.', FIGHTING],
    ['bell', '1|.', PEAK],
  ],
};
const defiance: Section = {
  chords: 'Am F Dm Em Am F Dm F',
  parts: [
    ...DRIVE,
    ['growl', '1.11.18.1.11.18.'],
    ['lead', DEFIANCE],
    ['pluck', '1 5 8 10 8 5 1 5 1 5 8 10 8 5 8 5', FIGHTING],
  ],
};
const stomp: Section = {
  chords: 'Em F Em F',
  parts: [
    ['pad', '*'],
    ['growl', '1--1--1-'],
    ['stab', '*-.*-.*.'],
    ['kick', 'x..x..x.'],
    ['snare', '.x|.x|.x|ooooooooxoxoxxxx'],
    ['bell', 'E5|F5|B5|C6'],
    ...signposts(4, '.x.x', 0),
  ],
};

export const BOSS: Piece = { tempo: 156, form: [stalk, threat, defiance, stomp, threat, defiance] };
