import type { Recipe } from '../synthesis/recipe';

/** When voices run short, a sound may take the place of one of its own rank or lower. */
export const Rank = { Background: 0, Action: 1, Player: 2, Moment: 3 } as const;

export interface Effect extends Recipe {
  rank: number;
  /** The least time between two of these, in seconds. Those in between are not heard. */
  gap: number;
  /** Its pitch varies by up to this many semitones, up or down. Tuned sounds have none. */
  variation?: number;
  /** Repeats no more than `within` seconds apart climb the scale, for at most `steps` notes. */
  climb?: { within: number; steps: number };
  /** Heard from anywhere on the map. */
  carries?: boolean;
  /** The music and lesser effects step back for this many seconds. */
  duck?: number;
}
