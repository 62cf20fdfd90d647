// The swarm as a boss's ammunition.
import { applyForce } from '../../physics/motion';
import { dot, type Point } from '../../math/vector';
import {
  directionTo,
  impetusOf,
  isHeld,
  kindOf,
  positionOf,
  shipIndices,
  velocityOf,
} from '../../state/body';
import { Layer } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import type { World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { stagger } from '../../systems/combat/knockback';
import { TICKS_PER_SECOND } from '../../time';
import type { Turn } from '../enemies/routine';

/** How far a thrown body slides, in seconds at its first speed. */
export const SLIDE_SECONDS = 0.55;
/** No hunter walks this fast. */
const PELTING_SPEED = 38;
/** More than a thrown body moves in a tick, so that it strikes before it can bite. */
const PELTING_REACH = 2.5;

/** Heavy and light leave at one velocity, or the wave would slam itself to pieces. */
export function sendFlying(world: World, body: number, direction: Point, speed: number): void {
  const { bodies } = world;
  const perSpeed = bodies.mass[body] * TICKS_PER_SECOND;
  const changeX = direction.x * speed - bodies.velocityX[body];
  const changeY = direction.y * speed - bodies.velocityY[body];
  applyForce(bodies, body, changeX * perSpeed, changeY * perSpeed);
  stagger(world, body, speed);
}

/** A kind that steers itself may be fast of its own accord, and what a pilot holds or has thrown is the pilot's. */
function isAmmunition(world: World, body: number): boolean {
  const kind = kindOf(world, body);
  const hunts = kind.role === 'swarm' && kind.movement === 'hunts';
  return hunts && !isHeld(world, body) && impetusOf(world, body) === 'slam';
}

/** Call while a boss has the swarm flying. A body that meets a ship at speed strikes with the boss's strength. */
export function pelt({ world, index }: Turn, damage: number): void {
  const { bodies } = world;
  for (const ship of shipIndices(world)) {
    const reach = bodies.radius[ship] + PELTING_REACH;
    for (const body of bodiesInSight(world, positionOf(world, ship), reach, Layer.Swarm)) {
      if (!isAmmunition(world, body)) continue;
      const direction = directionTo(world, body, ship);
      if (dot(velocityOf(world, body), direction) < PELTING_SPEED) continue;
      const cause = kindOf(world, index).id;
      strike(world, { victim: ship, damage: damage * bodies.power[index], direction, by: 'enemy', cause });
      break;
    }
  }
}
