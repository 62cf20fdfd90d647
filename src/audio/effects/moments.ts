import { chime, glide, horn, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';

const MOMENT = { rank: Rank.Moment, gap: 0.5, carries: true };

/** The turning points of a run. */
export const MOMENTS = {
  levelUp: {
    ...MOMENT,
    duck: 0.4,
    level: -16,
    room: 1,
    layers: [...chime('A4 C5 E5 A5 C6 E6', 0.05, 0.4), ...horn('A3 E4', 0, 0.5, { gain: 0.4 })],
  },
  herd: {
    ...MOMENT,
    level: -18,
    room: 0.7,
    layers: [0, 0.45].flatMap((at) => [
      glide('saw', 147, 220, 0.25, { at, attack: 0.15, fall: 1, lowpass: 1400 }),
      glide('saw', 222, 332, 0.25, { at, attack: 0.15, fall: 1, lowpass: 1400 }),
    ]),
  },
  overtime: { ...MOMENT, duck: 1.2, level: -16, room: 1, layers: horn('E5 A4 E5 A4 E5 A4', 0.22, 0.24) },
  coreDown: {
    ...MOMENT,
    duck: 2,
    level: -11,
    drive: 2,
    room: 1.6,
    layers: [thump(130, 1.2), rumble(600, 1.8), ...horn('E4 C4 A3', 0.3, 0.7, { gain: 0.5 })],
  },
  /** It waits for the boss's explosion, which comes on the same tick. */
  sectorClear: {
    ...MOMENT,
    level: -16,
    room: 1.3,
    layers: [
      ...horn('G4 C5 E5', 0.12, 0.2, { at: 0.9, lowpass: 2500 }),
      ...horn('C4 G4 E5 G5', 0, 1, { at: 1.26, lowpass: 2500, gain: 0.6 }),
    ],
  },
} satisfies Record<string, Effect>;
