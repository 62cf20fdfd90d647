// Deep in a great crowd little changes from one tick to the next. So a hunter there dozes: it is binned, senses other
// dozers and steers once a beat, and coasts in between. It is as solid as ever. Whatever is awake meets it on every
// tick, and a push or a blow wakes it, so a shove runs through a dozing crowd as it does through any other.
import { TICK_SECONDS } from '../time';
import type { Bodies } from './bodies';
import type { Pairs } from './pairs';

/** In a world of fewer bodies, nobody dozes. */
export const FEWEST_TO_DOZE = 6000;
export const BEAT_TICKS = 4;
/** Beats keep clear of the other long ticks, which sort the bodies and turn the dozers. */
const FIRST_BEAT = 2;

/** A body wakes if it moves farther than this in a tick, across and down together, or is pushed farther than this. */
export const WAKING_MOVE = 0.9;
export const WAKING_PUSH = 0.05;

export function isBeat(tick: number): boolean {
  return tick % BEAT_TICKS === FIRST_BEAT;
}

/** Two dozers may coast to this share of their spacing before the next beat parts them. */
const NEAREST_COASTING = 0.96;

/**
 * Call in the tick after a beat, when the dozers have steered and moved, with the pairs that the beat listed. Deaths
 * have given a few of those indices to other bodies, which at worst wakes the wrong one.
 */
export function wakeBeforeMeeting(bodies: Bodies, pairs: Pairs): void {
  const { x, y, velocityX, velocityY } = bodies;
  const seconds = (BEAT_TICKS - 2) * TICK_SECONDS;
  for (let pair = 0; pair < pairs.count; pair++) {
    const first = pairs.first[pair];
    const second = pairs.second[pair];
    const offsetX = x[second] - x[first] + (velocityX[second] - velocityX[first]) * seconds;
    const offsetY = y[second] - y[first] + (velocityY[second] - velocityY[first]) * seconds;
    const nearest = pairs.spacing[pair] * NEAREST_COASTING;
    if (offsetX * offsetX + offsetY * offsetY >= nearest * nearest) continue;
    bodies.wake(first);
    bodies.wake(second);
  }
}
