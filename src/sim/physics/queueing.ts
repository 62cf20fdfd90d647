// Pushing bodies apart is not enough to keep a crowd solid. When all of them drive at one point, each row
// leans on the next, the pressure grows with the crowd's depth, and no number of passes can bear it.
// So bodies queue: each senses how blocked its way is, slows to match, and slides round the blockers.
// No pressure builds up, and separation is left with only the odd real overlap to mend.
import { positivePart } from '../math/vector';
import { type Bodies, Flag, NO_SIDE } from './bodies';
import type { Contacts } from './contacts';
import { steer } from './motion';
import type { Pairs } from './pairs';
import { SENSING_MARGIN } from './spacing';

/** As shares of its speed: how fast a squeezed body backs off, and how fast a blocked one slides aside. */
const BACKING_OFF = 0.5;
const SLIDING = 0.25;
/** A lean of this much is enough to slide at full pace. The smaller it is, the better a crowd wraps its quarry. */
const FULL_LEAN = 1 / 3;
/** The load at which a body stands still. */
const FULL_LOAD = 1;
/** The most that a queueing body's steering can accelerate it. */
export const STEERING_LIMIT = 120;

/**
 * A dozer holds its course for a beat, and would overshoot if it answered its neighbours as sharply as ever. Near a
 * standstill it answers as a waking body of this speed does.
 */
const DOZING_SPEED = 7.5;

/** Keeps two bodies on one point from dividing by zero. */
const TINY = 1e-12;

/** Nobody queues behind a corpse or a rock. Two bodies that waited for the sides of a gap would wait for ever. */
function isScenery({ flags, side }: Bodies, index: number): boolean {
  return (flags[index] & Flag.Limp) !== 0 || side[index] === NO_SIDE;
}

/** Scales the offset between two bodies to how deep each is in the other's sensing range. */
export function depthPerUnit(distanceSquared: number, range: number): number {
  return range / (Math.sqrt(distanceSquared) + TINY) - 1;
}

/** Adds to each body's `load` and `lean` the neighbours that crowd.ts has not already counted. */
export function senseNeighbours(bodies: Bodies, pairs: Pairs): void {
  const { x, y } = bodies;
  for (let pair = pairs.crowdCount; pair < pairs.count; pair++) {
    const first = pairs.first[pair];
    const second = pairs.second[pair];
    if (isScenery(bodies, first) || isScenery(bodies, second)) continue;
    const offsetX = x[second] - x[first];
    const offsetY = y[second] - y[first];
    const depth = depthPerUnit(offsetX * offsetX + offsetY * offsetY, pairs.spacing[pair] + SENSING_MARGIN);
    feel(bodies, first, offsetX, offsetY, depth);
    feel(bodies, second, -offsetX, -offsetY, depth);
  }
}

/** A neighbour counts only if it lies ahead, and the more so the nearer it is. */
export function feel(bodies: Bodies, index: number, offsetX: number, offsetY: number, depth: number): void {
  const ahead = bodies.headingX[index] * offsetX + bodies.headingY[index] * offsetY;
  const aside = bodies.headingX[index] * offsetY - bodies.headingY[index] * offsetX;
  const weight = +(ahead > 0) * depth;
  bodies.load[index] += ahead * weight;
  bodies.lean[index] += aside * weight;
}

/** A body that faces a hostile never backs off, or a wall would melt away before a ship that leans on it. */
export function holdGround({ load }: Bodies, contacts: Contacts): void {
  for (let contact = 0; contact < contacts.count; contact++) {
    load[contacts.first[contact]] = Math.min(FULL_LOAD, load[contacts.first[contact]]);
    load[contacts.second[contact]] = Math.min(FULL_LOAD, load[contacts.second[contact]]);
  }
}

/** `clamp(value, -1, 1)` without a branch, since which way a body leans is a coin toss. */
function withinOne(value: number): number {
  return (Math.abs(value + 1) - Math.abs(value - 1)) * 0.5;
}

/**
 * Steers a body along its heading as fast as the way allows: a dozer at once and for the whole beat, since
 * nothing has shoved it, and any other by a capped force. `heed` is 1 to queue and 0 to shove.
 */
export function queueAhead(bodies: Bodies, index: number, heed: number): void {
  const speed = bodies.speed[index];
  const headingX = bodies.headingX[index];
  const headingY = bodies.headingY[index];
  const isDozing = bodies.dozing[index] === 1;
  const sharpness = isDozing && speed > DOZING_SPEED ? DOZING_SPEED / speed : 1;
  const room = positivePart(FULL_LOAD + BACKING_OFF - heed * bodies.load[index]) - BACKING_OFF;
  const forward = speed * room * (sharpness + (1 - sharpness) * positivePart(room));
  const sideways = -speed * SLIDING * withinOne(sharpness * heed * bodies.lean[index] * (1 / FULL_LEAN));
  steer(
    bodies,
    index,
    headingX * forward - headingY * sideways,
    headingY * forward + headingX * sideways,
    isDozing ? Infinity : STEERING_LIMIT,
  );
}
