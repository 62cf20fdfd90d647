// Hooks that change what the ship fires.
import { directionBetween, magnitude, type Point, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionFrom, positionOf, shipIndex, speedOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES } from '../../state/layers';
import { nearestTarget } from '../../state/sight';
import type { Shot } from '../../state/weapons';
import type { World } from '../../state/world';
import { ticksIn } from '../../time';

/** Volleys gain `gain` of their damage at `atSpeed`, and in proportion at any other speed. */
export const damageFromSpeed = behaviour(
  'damageFromSpeed',
  ({ gain, atSpeed }: { gain: number; atSpeed: number }): PlayerEffect => ({
    volley(world, volley) {
      const ship = shipIndex(world, volley.player);
      if (ship === NONE) return;
      const speed = speedOf(world, ship);
      volley.damage *= 1 + (gain * speed) / atSpeed;
    },
  }),
);

const REBOUND_RANGE = 30;

/** From an enemy, towards the next one; from anything else, or with no one near, as from a mirror. */
function reboundDirection(world: World, shot: Shot, victim: number): Point {
  const next =
    world.bodies.layer[victim] & ENEMIES
      ? nearestTarget(world, shot, { range: REBOUND_RANGE, layers: ENEMIES, spared: shot.struck })
      : NONE;
  if (next !== NONE) return directionFrom(world, shot, next);
  const normal = directionBetween(positionOf(world, victim), shot);
  const inwards = Math.min(0, shot.velocityX * normal.x + shot.velocityY * normal.y);
  return unit(shot.velocityX - 2 * inwards * normal.x, shot.velocityY - 2 * inwards * normal.y);
}

/** A shot that would stop flies on instead, `bounces` times, keeping `damageShare` of its damage each time. */
export const ricochet = behaviour(
  'ricochet',
  ({ bounces, damageShare }: { bounces: number; damageShare: number }): PlayerEffect => ({
    shot(_, shot) {
      shot.memory.bounces = bounces;
    },
    shotHit(world, shot, victim) {
      // A shot fired before the upgrade was taken remembers no bounces.
      if (shot.ticksLeft > 0 || !shot.memory.bounces) return;
      shot.memory.bounces--;
      const speed = magnitude(shot.velocityX, shot.velocityY);
      const direction = reboundDirection(world, shot, victim);
      shot.velocityX = direction.x * speed;
      shot.velocityY = direction.y * speed;
      shot.damage *= damageShare;
      shot.ticksLeft = ticksIn(REBOUND_RANGE / Math.max(speed, REBOUND_RANGE)) + 1;
    },
  }),
);
