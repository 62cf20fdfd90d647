import type { Piece } from '../notation';

/** The theme's rising fifth, climbing at last into A major. */
export const VICTORY: Piece = {
  tempo: 132,
  once: true,
  form: [
    {
      chords: 'F G A A',
      parts: [
        ['lead', 'F4 - - C5 - - A4 C5 | G4 - - D5 - - E5 G5 | A5 | .'],
        ['stab', '*-.*-.*.|*-.*-.**|*-..|.'],
        ['pad', '*|*|*|-.'],
        ['bass', '1--1--1-|1--1--11|1|.'],
        ['bell', '.|.|A4 C#5 E5 A5 C#6 - E5 A5|C#6 - - .'],
        ['kick', 'x..x..x.|x..x..x.|x|.'],
        ['snare', '.|........oooxoxxx|x|.'],
        ['crash', 'x|.|x|.'],
      ],
    },
  ],
};

/** The same rhythm, falling. */
export const DEFEAT: Piece = {
  tempo: 88,
  once: true,
  form: [
    {
      chords: 'Fmaj7 Dm Am',
      parts: [
        ['bell', 'E5 - - C5 - - B4 A4 | F5 - - D5 - - C5 B4 | A4'],
        ['pad', '*'],
        ['bass', '1'],
        ['tom', 'x..o....|x..o....|x'],
      ],
    },
  ],
};
