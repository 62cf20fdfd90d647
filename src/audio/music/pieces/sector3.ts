// A minor at a gallop. Its chorus is the title's theme, come back in earnest.
import type { Part, Piece, Section } from '../notation';
import { FIGHTING, PEAK, signposts, STIRRING } from './common';

const CHARGE = `
  E5 - A4 A4 E5 - D5 C5 | D5 E5 - A4 - - . . | D5 - G4 G4 D5 - C5 B4 | C5 D5 - G4 - - . . |
  C5 - F4 F4 C5 - D5 E5 | F5 E5 - C5 - - A4 - | D5 - F5 - A5 - G5 F5 | E5 - - - B4 - . .`;
const THEME = `
  A4 - - E5 - - D5 E5 | C5 - - A4 - - C5 F5 | G5 - - E5 - - D5 C5 | D5 - - - G5 - B5 - |
  C6 - - B5 - - A5 E5 | A5 - - G5 - - F5 E5 | F5 - - A5 - - D6 -  | B5 - - - - - . .`;
const CLIMB = 'D5 - F5 A5 | E5 - G5 B5 | F5 - A5 C6 | G5 - B5 D6';

const GROOVE: Part[] = [
  ['pad', '*'],
  ['bass', '1-1-1-1-', 0, STIRRING],
  ['bass', '1.111.111.118.11', STIRRING],
  ['kick', 'xx', 0, STIRRING],
  ['kick', 'xxxx|x...x...x...x.x.', STIRRING],
  ['hat', 'x.oox.oox.oox.oo'],
  ['snare', '.x.x', FIGHTING],
  ['clap', '.x', STIRRING, FIGHTING],
  ['openHat', '.x.x.x.x', PEAK],
  ['stab', '*-.*-.*.|..*..*-.', PEAK],
  ...signposts(8, '....x.xxx.xxxxxx', FIGHTING),
];

const charge: Section = {
  chords: 'Am Am G G F F Dm Esus4',
  parts: [
    ...GROOVE,
    ['bell', CHARGE, 0, FIGHTING],
    ['reed', CHARGE, FIGHTING],
    ['pluck', '.8.5.8.10', STIRRING],
  ],
};
const climb: Section = {
  chords: 'Dm Em F G Dm Em F G',
  parts: [...GROOVE, ['bell', CLIMB], ['pluck', '1 3 5 8 1 3 5 8 3 5 8 10 3 5 8 10', STIRRING]],
};
const theme: Section = {
  chords: 'Am F C G Am F Dm Em',
  parts: [
    ...GROOVE,
    ['bell', THEME, 0, FIGHTING],
    ['lead', THEME, FIGHTING],
    ['pluck', '8 5 1 8 5 1 10 5 8 5 1 8 5 1 10 8', STIRRING],
  ],
};
const embers: Section = {
  chords: 'Fmaj7 Em7 Dm7 Esus4',
  parts: [
    ['pad', '*'],
    ['bass', '1--1--1-'],
    ['bell', 'A5 - - E5 - - C5 - | G5 - - D5 - - B4 - | F5 - - C5 - - A4 - | B4 - E5 -'],
    ['tom', 'x..x..x.', STIRRING],
    ['snare', '.|.|oooo|ooooooooooxoxxxx', FIGHTING],
    ['swell', '.|.|.|x'],
  ],
};

export const SECTOR_3: Piece = { tempo: 144, form: [charge, climb, theme, embers, charge, theme, climb] };
