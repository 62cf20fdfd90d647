// Reads a piece as a point or a circle, and refuses one that was drawn as something else.
import type { Disc, Point } from '../../sim/read';
import { MAP_RANGES, type Range } from '../limits';
import { refuse, conform, numberIn } from '../schema';
import { type Piece, rounded } from './pieces';

/** A circle drawn freehand may be this much longer than it is wide. */
const MOST_OVAL = 1.5;

export function centreOf({ shape, label, centre }: Piece): Point {
  if (shape !== 'box') refuse(label, `expected a point, an ellipse or a rectangle, got a ${shape}`);
  return centre;
}

export function discFrom(piece: Piece, radii: Range = MAP_RANGES.radius): Disc {
  const { label, width, height } = piece;
  const centre = centreOf(piece);
  if (Math.max(width, height) > Math.min(width, height) * MOST_OVAL) {
    refuse(label, `expected a circle, got ${rounded(width)} by ${rounded(height)}; use several in a row`);
  }
  const radius = conform(numberIn(radii), rounded((width + height) / 4), `${label}, radius`);
  return { ...centre, radius };
}
