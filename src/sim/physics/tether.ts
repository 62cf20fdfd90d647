import { clamp, magnitude, unit } from '../math/vector';
import type { Bodies } from './bodies';
import { applyForce } from './motion';

/** For each unit of the lighter body's mass: the pull for a unit of stretch, and for a unit of speed apart. */
const STIFFNESS = 500;
const DAMPING = 14;

/** A rope between two bodies. Beyond `length` it pulls them together, with a force of at most `limit`. */
export function tether(bodies: Bodies, first: number, second: number, length: number, limit: number): void {
  const { x, y, velocityX, velocityY, mass } = bodies;
  const stretch = magnitude(x[second] - x[first], y[second] - y[first]) - length;
  if (stretch <= 0) return;
  const along = unit(x[second] - x[first], y[second] - y[first]);
  const parting =
    (velocityX[second] - velocityX[first]) * along.x + (velocityY[second] - velocityY[first]) * along.y;
  const pull = Math.min(mass[first], mass[second]) * (STIFFNESS * stretch + DAMPING * parting);
  const force = clamp(pull, 0, limit);
  applyForce(bodies, first, along.x * force, along.y * force);
  applyForce(bodies, second, -along.x * force, -along.y * force);
}
