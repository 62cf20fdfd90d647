// Picks a body up and drags it.
import {
  distanceBetween,
  Firmness,
  type Handle,
  LIVING,
  livingIndex,
  NONE,
  place,
  type Point,
  pointAt,
  positionOf,
  stagger,
  unit,
  type World,
} from '../sim/read';
import { placeIn } from './snapshot';

/** A held body closes this many times its distance from the pointer in a second, up to a top speed. */
const STIFFNESS = 18;
const TOP_SPEED = 240;

/** The living body whose edge is nearest to a point and within `reach`, or NONE. */
export function bodyAt(world: World, at: Point, reach: number): Handle {
  const { count, layer, radius, handle } = world.bodies;
  let nearest = NONE;
  let least = reach;
  for (let index = 0; index < count; index++) {
    const gap = distanceBetween(positionOf(world, index), at) - radius[index];
    if (layer[index] & LIVING && gap <= least) [least, nearest] = [gap, handle[index]];
  }
  return nearest;
}

/** Sets a body down at once, at rest. */
export function carry(world: World, body: Handle, to: Point): void {
  const index = livingIndex(world, body);
  if (index === NONE) return;
  place(world, index, pointAt(placeIn(world, to.x, to.y)));
  world.bodies.velocityX[index] = world.bodies.velocityY[index] = 0;
  world.physics.space.rebuild();
}

/** Draws a body on for one tick. It travels with real momentum, so it ploughs, slams and can be thrown. */
export function pull(world: World, body: Handle, to: Point): void {
  const index = livingIndex(world, body);
  if (index === NONE) return;
  if (world.bodies.firmness[index] === Firmness.Fixed) return carry(world, body, to);
  const from = positionOf(world, index);
  const direction = unit(to.x - from.x, to.y - from.y);
  const speed = Math.min(TOP_SPEED, distanceBetween(from, to) * STIFFNESS);
  world.bodies.velocityX[index] = direction.x * speed;
  world.bodies.velocityY[index] = direction.y * speed;
  stagger(world, index, speed);
}
