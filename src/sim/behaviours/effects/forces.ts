// The ways in which a card moves the crowd, and shows that it did.
import { cosine } from '../../math/trigonometry';
import { directionBetween, type Disc, distanceBetween, dot, type Point } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { directionFrom, face, isHeld, positionOf } from '../../state/body';
import type { Impetus } from '../../state/impetus';
import { Layer } from '../../state/layers';
import { enemiesInSight } from '../../state/sight';
import type { Player, World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { credit, STANDARD_MASS } from '../../systems/combat/knockback';
import { TICKS_PER_SECOND, ticksIn } from '../../time';
import { hurl } from '../weapons/throws';
import type { Burst } from './common';

const FLIGHT_TICKS = ticksIn(1.2);

/** Whether a card may throw a body about: an enemy that is no boss, no fixture and in no grip. */
export function isLoose(world: World, index: number): boolean {
  const { layer, firmness } = world.bodies;
  const isSmall = (layer[index] & (Layer.Swarm | Layer.EnemyTroop)) !== 0;
  return isSmall && firmness[index] === Firmness.Ordinary && !isHeld(world, index);
}

export function looseInSight(world: World, from: Point, range: number): number[] {
  return enemiesInSight(world, from, range).filter((index) => isLoose(world, index));
}

/** Throws a chaser at `speed`, and a heavier body more slowly. The slams that follow are the pilot's. */
export function fling(world: World, index: number, direction: Point, speed: number, impetus: Impetus): void {
  hurl(world, index, direction, speed * STANDARD_MASS * TICKS_PER_SECOND);
  credit(world, index, impetus);
}

/** Sends a body off at `speed` whatever its mass, as a throw does. */
export function catapult(
  world: World,
  index: number,
  direction: Point,
  speed: number,
  impetus: Impetus,
): void {
  steer(world.bodies, index, direction.x * speed, direction.y * speed, Infinity);
  face(world, index, direction);
  world.bodies.stagger[index] = FLIGHT_TICKS;
  credit(world, index, impetus);
}

/** A quarter turn from a direction, to the side that an offset of `aside` is on. */
export function sideways({ x, y }: Point, aside: number): Point {
  return aside < 0 ? { x: y, y: -x } : { x: -y, y: x };
}

export interface Cone extends Burst {
  impetus: Impetus;
  /** Radians to either side. */
  spread: number;
}

/** A ship's `burst`, but only within a cone. */
export function burstInCone(world: World, { stats }: Player, at: Point, direction: Point, cone: Cone): void {
  const { cause, spread, speed, impetus } = cone;
  const radius = cone.radius * stats.area;
  const leastAlignment = cosine(spread);
  showCone(world, at, direction, { radius, spread });
  for (const victim of enemiesInSight(world, at, radius)) {
    const away = directionFrom(world, at, victim);
    if (dot(away, direction) < leastAlignment) continue;
    fling(world, victim, away, speed, impetus);
    strike(world, {
      victim,
      damage: cone.damage * stats.damage,
      direction: away,
      knockback: 0,
      by: 'ship',
      cause,
    });
  }
}

export function showCone(
  world: World,
  { x, y }: Point,
  direction: Point,
  { radius, spread }: Pick<Cone, 'radius' | 'spread'>,
): void {
  world.raised.push({ type: 'flourish', shape: 'cone', x, y, direction, reach: radius, spread });
}

/** Shows something passing from one place to a body. */
export function showArc(world: World, from: Point, to: number): void {
  const end = positionOf(world, to);
  const line = { direction: directionBetween(from, end), reach: distanceBetween(from, end) };
  world.raised.push({ type: 'flourish', shape: 'arc', x: from.x, y: from.y, ...line, spread: 0 });
}

/** Shows a disc being drawn in on itself. */
export function showPull(world: World, { x, y, radius }: Disc): void {
  world.raised.push({
    type: 'flourish',
    shape: 'pull',
    x,
    y,
    direction: { x: 1, y: 0 },
    reach: radius,
    spread: 0,
  });
}
