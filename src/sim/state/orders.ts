// The rally: a pilot's hold on the troops nearby.
import type { Point } from '../math/vector';
import type { Handle } from '../physics/bodies';

export interface Rally {
  /** Whether the button was down last tick, so that one press is one tap. */
  wasPressed: boolean;
  line: Line | null;
  /** The tick from which troops will answer again. */
  readyTick: number;
}

/** Its place is the middle of its front rank. */
export interface Line extends Point {
  /** The way it faces, and charges. */
  readonly direction: Point;
  stage: 'hold' | 'charge';
  startTick: number;
  endTick: number;
  /** How many troops its posts were laid out for. */
  strength: number;
}

export interface Order {
  readonly line: Line;
  /** Where the troop stands, or charges to. */
  post: Point;
  /** Whether no rank stands before it. */
  isInFront: boolean;
  /** The enemy troops that it has met in its charge, each of which it strikes only once. */
  struck: Handle[];
}
