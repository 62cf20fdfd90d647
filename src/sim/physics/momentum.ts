// Bodies that close inside their spacing collide without bouncing. Friends never get as near as touching,
// so this is what carries a shove through a crowd.
import { type Bodies, NONE } from './bodies';
import type { Pairs } from './pairs';
import { shareOfFirst } from './spacing';

/** A staggered body meeting another, or a wall, at speed. */
export interface Slam {
  first: number;
  /** NONE for a rock or the arena's edge. */
  second: number;
  /** The unit vector from the first towards the second. */
  normalX: number;
  normalY: number;
  speed: number;
  /** The momentum that changed hands. */
  impulse: number;
}

export function wallSlam(
  bodies: Bodies,
  index: number,
  normalX: number,
  normalY: number,
  speed: number,
): Slam {
  return { first: index, second: NONE, normalX, normalY, speed, impulse: speed * bodies.mass[index] };
}

export function exchangeMomentum(bodies: Bodies, pairs: Pairs, slamSpeed: number, slams: Slam[]): void {
  const { x, y, velocityX, velocityY, stagger, mass } = bodies;
  for (let pair = 0; pair < pairs.count; pair++) {
    const first = pairs.first[pair];
    const second = pairs.second[pair];
    const offsetX = x[second] - x[first];
    const offsetY = y[second] - y[first];
    const distanceSquared = offsetX * offsetX + offsetY * offsetY;
    if (distanceSquared >= pairs.spacing[pair] * pairs.spacing[pair] || distanceSquared === 0) continue;

    const distance = Math.sqrt(distanceSquared);
    const normalX = offsetX / distance;
    const normalY = offsetY / distance;
    const speed =
      (velocityX[first] - velocityX[second]) * normalX + (velocityY[first] - velocityY[second]) * normalY;
    if (speed <= 0) continue;

    const lost = speed * shareOfFirst(bodies, first, second);
    const gained = speed - lost;
    velocityX[first] -= normalX * lost;
    velocityY[first] -= normalY * lost;
    velocityX[second] += normalX * gained;
    velocityY[second] += normalY * gained;
    if (speed > slamSpeed && stagger[first] + stagger[second] > 0) {
      const impulse = Math.max(lost * mass[first], gained * mass[second]);
      slams.push({ first, second, normalX, normalY, speed, impulse });
    }
  }
}
