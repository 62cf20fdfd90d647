import { scramble } from '../../sim/read';
import { mix } from '../easing';

/** A fixed number from 0 up to 1 for each pair of whole numbers, so that scenery needs no storage. */
export function grain(x: number, y: number): number {
  return (scramble(Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77) + 1) >>> 8) / 0x100_0000;
}

function smoothGrain(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothStep(0, 1, x - column);
  const upper = mix(grain(column, row), grain(column + 1, row), across);
  const lower = mix(grain(column, row + 1), grain(column + 1, row + 1), across);
  return mix(upper, lower, smoothStep(0, 1, y - row));
}

/** Billows around 0.5. Each octave is turned as well as halved, which hides the lattice. */
export function clouds(x: number, y: number, octaves: number): number {
  let total = 0.5;
  for (let octave = 0, weight = 0.55; octave < octaves; octave++, weight *= 0.56) {
    total += (smoothGrain(x, y) - 0.5) * weight;
    const turnedX = 1.6 * x - 1.2 * y + 17;
    y = 1.2 * x + 1.6 * y;
    x = turnedX;
  }
  return total;
}

export function smoothStep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}
