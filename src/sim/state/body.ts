// Small questions about one body, by its index.
import { magnitude, type Point, unit } from '../math/vector';
import { Flag, type Handle, NONE } from '../physics/bodies';
import type { Subject } from './events';
import { Layer, SIDE_OF, type Team } from './layers';
import type { Kind, World } from './world';

export function kindOf(world: World, index: number): Kind {
  return world.kinds[world.bodies.kind[index]];
}

export function teamOf(world: World, index: number): Team {
  return world.bodies.side[index] === SIDE_OF.ally ? 'ally' : 'enemy';
}

export function positionOf({ bodies }: World, index: number): Point {
  return { x: bodies.x[index], y: bodies.y[index] };
}

export function velocityOf({ bodies }: World, index: number): Point {
  return { x: bodies.velocityX[index], y: bodies.velocityY[index] };
}

export function headingOf({ bodies }: World, index: number): Point {
  return { x: bodies.headingX[index], y: bodies.headingY[index] };
}

export function face({ bodies }: World, index: number, direction: Point): void {
  bodies.headingX[index] = direction.x;
  bodies.headingY[index] = direction.y;
}

/** The unit vector from one body to another. */
export function directionTo({ bodies }: World, from: number, to: number): Point {
  return unit(bodies.x[to] - bodies.x[from], bodies.y[to] - bodies.y[from]);
}

/** From centre to centre. */
export function distanceTo({ bodies }: World, from: number, to: number): number {
  return magnitude(bodies.x[to] - bodies.x[from], bodies.y[to] - bodies.y[from]);
}

export function isPassive(world: World, index: number): boolean {
  return (world.bodies.flags[index] & Flag.Passive) !== 0;
}

/** The index of a living body; NONE for one that is dead or gone. */
export function livingIndex({ bodies }: World, handle: Handle): number {
  const index = bodies.indexOf(handle);
  return index !== NONE && bodies.layer[index] !== Layer.Corpse ? index : NONE;
}

/** The index of the living ship, or NONE. */
export function shipIndex(world: World): number {
  return world.ship ? livingIndex(world, world.ship.body) : NONE;
}

/** Health as a share of the maximum. */
export function healthShare({ bodies }: World, index: number): number {
  return bodies.health[index] / bodies.maximumHealth[index];
}

export function subjectOf(world: World, index: number): Subject {
  const { bodies } = world;
  return {
    body: bodies.handle[index],
    serial: bodies.serial[index],
    kind: kindOf(world, index).id,
    team: teamOf(world, index),
    layer: bodies.layer[index],
    x: bodies.x[index],
    y: bodies.y[index],
    radius: bodies.radius[index],
  };
}
