// Math.sin and its kin differ in the last bit between engines, which is enough to fork a run.
// These use only the operations that IEEE 754 specifies exactly.
import type { Point } from './vector';

export const FULL_TURN = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;

export function sine(angle: number): number {
  let folded = angle - Math.round(angle / FULL_TURN) * FULL_TURN;
  if (Math.abs(folded) > QUARTER_TURN) folded = Math.sign(folded) * Math.PI - folded;
  // The Taylor series, nested from its last term inwards.
  let series = 1;
  for (let power = 17; power > 1; power -= 2) series = 1 - (series * folded * folded) / (power * (power - 1));
  return folded * series;
}

export function cosine(angle: number): number {
  return sine(angle + QUARTER_TURN);
}

export function directionAt(angle: number): Point {
  return { x: cosine(angle), y: sine(angle) };
}

export function rotate(vector: Point, angle: number): Point {
  const turn = directionAt(angle);
  return { x: vector.x * turn.x - vector.y * turn.y, y: vector.x * turn.y + vector.y * turn.x };
}
