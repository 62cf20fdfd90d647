// Aim gives only a direction, so a lobbed shot finds its own range.
import { meanOf } from '../../lists';
import { along, directionBetween, distanceBetween, type Point } from '../../math/vector';
import { isHeld } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import type { Volley } from '../../state/weapons';
import type { World } from '../../state/world';

/** A crowd at the end of the range counts for this much less than one at the muzzle. */
const DISTANCE_DISCOUNT = 0.85;
/** A lob stays in the air at least this far, so that it can be seen. */
const SHORTEST_LOB = 4;

function thickestCrowd(world: World, { origin, range, area }: Volley, direction: Point): number[] {
  let thickest: number[] = [];
  let best = 0;
  for (let distance = area / 2; distance <= range; distance += area / 2) {
    const crowd = world.physics.space
      .within(along(origin, direction, distance), area, ENEMIES)
      .filter((index) => !isHeld(world, index));
    const worth = crowd.length * (1 - (DISTANCE_DISCOUNT * distance) / range);
    if (worth <= best) continue;
    best = worth;
    thickest = crowd;
  }
  return thickest;
}

/** Where the thickest crowd along a direction will be by the time a shot gets there. */
function landingPlace(world: World, volley: Volley, direction: Point): Point {
  const crowd = thickestCrowd(world, volley, direction);
  if (crowd.length === 0) return along(volley.origin, direction, volley.distance);
  const { x, y, velocityX, velocityY } = world.bodies;
  const centre = { x: meanOf(x, crowd), y: meanOf(y, crowd) };
  const seconds = distanceBetween(volley.origin, centre) / volley.speed;
  return along(centre, { x: meanOf(velocityX, crowd), y: meanOf(velocityY, crowd) }, seconds);
}

/** The flight of a shot that passes over everything and comes down on a crowd. */
export function lob(
  world: World,
  volley: Volley,
  aim: Point,
): { direction: Point; seconds: number; hits: 0 } {
  const { origin, speed } = volley;
  const place = landingPlace(world, volley, aim);
  const seconds = Math.max(SHORTEST_LOB, distanceBetween(origin, place)) / speed;
  return { direction: directionBetween(origin, place), seconds, hits: 0 };
}
