// Rocks block, for everyone. Whatever aims or strikes finds its bodies here, by the terrain's one rule of sight.
import { BEARINGS, bearingOf } from '../math/bearing';
import { magnitude, type Point } from '../math/vector';
import { NONE, type Handle } from '../physics/bodies';
import { isHeld } from './body';
import { ENEMIES } from './layers';
import type { World } from './world';

/** A crowd in the shadow of a rock is asked after once along each of these rays, and not once for each body. */
export const RAYS = 10 * BEARINGS;

// Working space for one search.
const nearestOnRay = new Int32Array(RAYS);
const gapOnRay = new Float64Array(RAYS);

/** Whether no rock or barricade lies between a point and the near edge of a body. */
export function isInSight({ terrain, standing, bodies }: World, from: Point, index: number): boolean {
  if (terrain.rocks.length + standing.barricades.all.length === 0) return true;
  const offsetX = bodies.x[index] - from.x;
  const offsetY = bodies.y[index] - from.y;
  const share = 1 - bodies.radius[index] / magnitude(offsetX, offsetY);
  if (share <= 0) return true;
  const edgeX = from.x + offsetX * share;
  const edgeY = from.y + offsetY * share;
  return (
    terrain.canSee(from.x, from.y, edgeX, edgeY) && standing.barricades.isClear(from.x, from.y, edgeX, edgeY)
  );
}

/** The bodies whose edge is within `range` of a point and in sight of it. */
export function bodiesInSight(world: World, from: Point, range: number, layers: number): number[] {
  return world.physics.space.within(from, range, layers).filter((index) => isInSight(world, from, index));
}

/** As `bodiesInSight`, for what a pilot's weapons may move or harm: enemies, but not those in a grip. */
export function enemiesInSight(world: World, from: Point, range: number): number[] {
  return bodiesInSight(world, from, range, ENEMIES).filter((index) => !isHeld(world, index));
}

export interface Search {
  range: number;
  layers: number;
  /** For what is lobbed. */
  overRocks?: boolean;
  /** Bodies to leave out. */
  spared?: readonly Handle[];
}

/** Notes the nearest body along each ray, and returns whether there was any. */
function survey(world: World, from: Point, range: number, { layers, spared }: Search): boolean {
  const { x, y, radius, handle } = world.bodies;
  const { space } = world.physics;
  const count = space.find(from.x, from.y, range, layers);
  if (count === 0) return false;
  gapOnRay.fill(Infinity);
  for (let result = 0; result < count; result++) {
    const index = space.found[result];
    const offsetX = x[index] - from.x;
    const offsetY = y[index] - from.y;
    const ray = Math.floor(bearingOf(offsetX, offsetY) * (RAYS / BEARINGS));
    const gap = magnitude(offsetX, offsetY) - radius[index];
    if (gap >= gapOnRay[ray] || isHeld(world, index) || spared?.includes(handle[index])) continue;
    gapOnRay[ray] = gap;
    nearestOnRay[ray] = index;
  }
  return true;
}

function nearestWithin(world: World, from: Point, range: number, search: Search): number {
  if (!survey(world, from, range, search)) return NONE;
  let nearest = NONE;
  let least = Infinity;
  for (let ray = 0; ray < RAYS; ray++) {
    if (gapOnRay[ray] >= least) continue;
    if (!search.overRocks && !isInSight(world, from, nearestOnRay[ray])) continue;
    least = gapOnRay[ray];
    nearest = nearestOnRay[ray];
  }
  return nearest;
}

/** The body to aim at from a point: the nearest in range that is in sight and not held, or NONE. */
export function nearestTarget(world: World, from: Point, search: Search): number {
  // A dense crowd usually has someone close by, so look near before looking far.
  const close = nearestWithin(world, from, search.range / 4, search);
  return close === NONE ? nearestWithin(world, from, search.range, search) : close;
}
