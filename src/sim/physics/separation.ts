// Moves overlapping bodies apart. It changes positions only, so it can never add energy to a crowd.
import { scramble } from '../math/hash';
import { directionAt } from '../math/trigonometry';
import type { Point } from '../math/vector';
import { TICK_SECONDS } from '../time';
import { type Bodies, Flag } from './bodies';
import type { Pairs } from './pairs';
import { shareOfFirst } from './spacing';
import type { PhysicsTuning } from './tuning';

const SAME_POINT = 1e-9;

/** Two bodies on one point have no line between them, so their serial numbers choose one. */
function partingDirection(bodies: Bodies, first: number, second: number): Point {
  return directionAt(scramble(scramble(bodies.serial[first]) + bodies.serial[second]) >>> 16);
}

/** One pass over the pairs. Returns whether it moved anything. */
export function pushApart(bodies: Bodies, pairs: Pairs, tuning: PhysicsTuning): boolean {
  const { x, y, flags } = bodies;
  const stiffness = tuning.SEPARATION_FORCE_STRENGTH * TICK_SECONDS;
  let moved = false;
  for (let pair = 0; pair < pairs.count; pair++) {
    const first = pairs.first[pair];
    const second = pairs.second[pair];
    const spacing = pairs.spacing[pair];
    const offsetX = x[second] - x[first];
    const offsetY = y[second] - y[first];
    const distanceSquared = offsetX * offsetX + offsetY * offsetY;
    if (distanceSquared >= spacing * spacing || (flags[first] | flags[second]) & Flag.Limp) continue;

    const distance = Math.sqrt(distanceSquared);
    let normalX = offsetX / distance;
    let normalY = offsetY / distance;
    if (distance < SAME_POINT) ({ x: normalX, y: normalY } = partingDirection(bodies, first, second));

    const push = Math.min((spacing - distance) * stiffness, tuning.MAX_SEPARATION_DISPLACEMENT);
    const pushOnFirst = push * shareOfFirst(bodies, first, second);
    x[first] -= normalX * pushOnFirst;
    y[first] -= normalY * pushOnFirst;
    x[second] += normalX * (push - pushOnFirst);
    y[second] += normalY * (push - pushOnFirst);
    moved = true;
  }
  return moved;
}

/** Pulls back any body that the passes moved farther than `limit`, and returns the longest move left. */
export function limitDisplacement(
  bodies: Bodies,
  fromX: Float64Array,
  fromY: Float64Array,
  limit: number,
): number {
  const { count, x, y } = bodies;
  let longestSquared = 0;
  for (let index = 0; index < count; index++) {
    const moveX = x[index] - fromX[index];
    const moveY = y[index] - fromY[index];
    const moveSquared = moveX * moveX + moveY * moveY;
    if (moveSquared > longestSquared) longestSquared = moveSquared;
    if (moveSquared <= limit * limit) continue;
    const allowed = limit / Math.sqrt(moveSquared);
    x[index] = fromX[index] + moveX * allowed;
    y[index] = fromY[index] + moveY * allowed;
  }
  return Math.min(Math.sqrt(longestSquared), limit);
}
