// Moves overlapping bodies apart. It changes positions only, so it can never add energy to a crowd.
import { scramble } from '../math/hash';
import { directionAt } from '../math/trigonometry';
import { magnitude, type Point } from '../math/vector';
import { TICK_SECONDS } from '../time';
import { type Bodies, Flag, MOST_BODIES } from './bodies';
import { WAKING_PUSH } from './dozing';
import type { Pairs } from './pairs';
import { shareOfFirst } from './spacing';
import type { PhysicsTuning } from './tuning';
import type { Walls } from './walls';

const SAME_POINT = 1e-9;

// Working space, which holds nothing between calls: the few bodies that have been pushed, and from where.
const pushed = new Int32Array(MOST_BODIES);
const wasPushed = new Uint8Array(MOST_BODIES);
const fromX = new Float64Array(MOST_BODIES);
const fromY = new Float64Array(MOST_BODIES);
let pushedCount = 0;

/** Runs the passes, and returns the farthest that they moved a body. */
export function mendOverlaps(bodies: Bodies, pairs: Pairs, walls: Walls, tuning: PhysicsTuning): number {
  pushedCount = 0;
  let passes = 0;
  while (passes < tuning.SEPARATION_PASSES && pushApart(bodies, pairs, tuning)) passes++;
  return limitDisplacement(bodies, walls, tuning.MAX_SEPARATION_DISPLACEMENT);
}

function notePush({ x, y }: Bodies, index: number): void {
  wasPushed[index] = 1;
  pushed[pushedCount++] = index;
  fromX[index] = x[index];
  fromY[index] = y[index];
}

/** Two bodies on one point have no line between them, so their serial numbers choose one. */
function partingDirection(bodies: Bodies, first: number, second: number): Point {
  return directionAt(scramble(scramble(bodies.serial[first]) + bodies.serial[second]) >>> 16);
}

/** One pass over the pairs. Returns whether it moved anything. */
function pushApart(bodies: Bodies, pairs: Pairs, tuning: PhysicsTuning): boolean {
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
    if (distance < SAME_POINT) {
      // Taken without arithmetic, a point's fields would have V8 allocate every pair's normal.
      const backwards = partingDirection(bodies, first, second);
      normalX = -backwards.x;
      normalY = -backwards.y;
    }

    const push = Math.min((spacing - distance) * stiffness, tuning.MAX_SEPARATION_DISPLACEMENT);
    const pushOnFirst = push * shareOfFirst(bodies, first, second);
    if (!wasPushed[first]) notePush(bodies, first);
    if (!wasPushed[second]) notePush(bodies, second);
    x[first] -= normalX * pushOnFirst;
    y[first] -= normalY * pushOnFirst;
    x[second] += normalX * (push - pushOnFirst);
    y[second] += normalY * (push - pushOnFirst);
    moved = true;
  }
  return moved;
}

/**
 * Pulls back any body that the passes moved farther than `limit`, or through a wall, and returns the longest
 * move left.
 */
function limitDisplacement(bodies: Bodies, walls: Walls, limit: number): number {
  const { x, y, radius } = bodies;
  let longest = 0;
  for (let each = 0; each < pushedCount; each++) {
    const index = pushed[each];
    wasPushed[index] = 0;
    const moveX = x[index] - fromX[index];
    const moveY = y[index] - fromY[index];
    if (moveX === 0 && moveY === 0) continue;
    const move = magnitude(moveX, moveY);
    if (move > longest) longest = move;
    if (move > WAKING_PUSH) bodies.wake(index);
    if (move > limit) {
      x[index] = fromX[index] + moveX * (limit / move);
      y[index] = fromY[index] + moveY * (limit / move);
    }
    if (walls.areNear(x[index], y[index], move + radius[index])) walls.confine(index, fromX, fromY);
  }
  return Math.min(longest, limit);
}
