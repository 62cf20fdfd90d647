// What a troop must go round.
import { type Disc, distanceBetween, type Point, runBefore, unit, overlap } from '../../math/vector';
import { Firmness, Flag } from '../../physics/bodies';
import { FRIENDLY_GAP } from '../../physics/spacing';
import { headingOf, positionOf } from '../../state/body';
import { Layer, SOLID_FEATURES, STRUCTURES } from '../../state/layers';
import type { World } from '../../state/world';
import { BRINK } from '../../terrain/map';

/** What no troop can get through. Boulders and barricades, on the other hand, give way to one in the end. */
export const UNYIELDING = Layer.Rock | Layer.Pit | STRUCTURES;
export const SCENERY = UNYIELDING | SOLID_FEATURES;
/** A troop that slides along something overlaps it by up to this, and is not stopped by it. */
export const GRAZE = 0.3;

/** A troop that is this near to something, hull to hull, is up against it. */
const ARMS_LENGTH = 3;

/** The room that a troop must leave round an obstacle. What has a side holds its friends off. */
function berthOf(layer: number): number {
  if (layer === Layer.Pit) return BRINK;
  return layer & (STRUCTURES | Layer.Swarm) ? FRIENDLY_GAP : 0;
}

/** The obstacles whose edge is within `range` of a point. Of the swarm only the fixed count, and they are dear to find. */
export function obstaclesNear(world: World, at: Point, range: number, layers = SCENERY): Disc[] {
  const { x, y, radius, layer, firmness } = world.bodies;
  const { space } = world.physics;
  const obstacles: Disc[] = [];
  const count = space.find(at.x, at.y, range + BRINK, layers);
  for (let result = 0; result < count; result++) {
    const index = space.found[result];
    if (layer[index] === Layer.Swarm && firmness[index] !== Firmness.Fixed) continue;
    const obstacle = {
      x: x[index],
      y: y[index],
      radius: radius[index] + berthOf(layer[index]),
    };
    if (overlap(obstacle, at, range)) obstacles.push(obstacle);
  }
  return obstacles;
}

/** How far a troop can go in a direction, up to `limit`. */
export function roomAhead(
  world: World,
  from: Disc,
  direction: Point,
  limit: number,
  layers = SCENERY,
): number {
  const middle = { x: from.x + (direction.x * limit) / 2, y: from.y + (direction.y * limit) / 2 };
  return obstaclesNear(world, middle, limit / 2 + from.radius, layers).reduce(
    (room, obstacle) => Math.min(room, runBefore(obstacle, from, direction, limit)),
    world.terrain.runToEdge(from, direction, limit),
  );
}

/** Whether a troop can walk straight to a point. */
export function isWayClear(world: World, from: Disc, to: Point, layers = SCENERY): boolean {
  const walker = { x: from.x, y: from.y, radius: from.radius - GRAZE };
  const length = distanceBetween(from, to);
  return roomAhead(world, walker, unit(to.x - from.x, to.y - from.y), length, layers) >= length;
}

/** Whether a troop is up against a wall: a barricade that it cannot wear away. */
export function isAgainstWall(world: World, index: number): boolean {
  const { radius, flags } = world.bodies;
  return world.physics.space
    .within(positionOf(world, index), radius[index] + ARMS_LENGTH, Layer.Barricade)
    .some((piece) => flags[piece] & Flag.Invulnerable);
}

/** Whether a troop has its shoulder to something that will give way in the end. */
export function isBreakingThrough(world: World, index: number): boolean {
  const walker = { ...positionOf(world, index), radius: world.bodies.radius[index] };
  const isAhead = (feature: Disc): boolean =>
    runBefore(feature, walker, headingOf(world, index), ARMS_LENGTH) < ARMS_LENGTH;
  return (
    obstaclesNear(world, walker, walker.radius + GRAZE, SOLID_FEATURES).some(isAhead) &&
    !isAgainstWall(world, index)
  );
}
