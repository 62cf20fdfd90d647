// How the ship's weapons move bodies. Slam damage grows with speed, so no pile of pellets, blasts and
// upgrades may throw a body faster than the eye can follow.
import { unit, type Point } from '../../math/vector';
import { directionFrom } from '../../state/body';
import { enemiesInSight } from '../../state/sight';
import type { Volley, WeaponShot } from '../../state/weapons';
import type { World } from '../../state/world';
import { blast, blastStrength } from '../../systems/combat/blast';
import { knock } from '../../systems/combat/knockback';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../time';

export const FASTEST_THROW = 95;

/** The knockback of one of a volley's hits. A harmless volley has none. */
export function knockbackOf(world: World, volley: Volley): number {
  return volley.damage * volley.knockback * world.tuning.KNOCKBACK_PER_DAMAGE;
}

/** Knocks a body with as much of `force` as keeps it under `topSpeed`. */
export function hurl(
  world: World,
  index: number,
  direction: Point,
  force: number,
  topSpeed = FASTEST_THROW,
): void {
  const { velocityX, velocityY, accelerationX, accelerationY, mass } = world.bodies;
  const comingX = velocityX[index] + accelerationX[index] * TICK_SECONDS;
  const comingY = velocityY[index] + accelerationY[index] * TICK_SECONDS;
  const along = comingX * direction.x + comingY * direction.y;
  const across = comingX * direction.y - comingY * direction.x;
  const topAlong = Math.sqrt(Math.max(0, topSpeed * topSpeed - across * across));
  const allowed = Math.min(force, (topAlong - along) * mass[index] * TICKS_PER_SECOND);
  if (allowed > 0) knock(world, index, direction, allowed);
}

/** For a shot that throws what it hits along its own flight. */
export function throwAhead(world: World, shot: WeaponShot, victim: number): void {
  hurl(world, victim, unit(shot.velocityX, shot.velocityY), knockbackOf(world, shot.volley));
}

/** Bursts over the volley's area, and throws what it catches away from `thrownFrom`. */
export function explode(world: World, volley: Volley, at: Point, thrownFrom: Point = at): void {
  const { area, cause, damage } = volley;
  const force = knockbackOf(world, volley);
  blast(world, { at, radius: area, by: 'ship', cause, damage, knockback: 0, firer: volley.player.seat });
  for (const victim of enemiesInSight(world, at, area)) {
    const direction = directionFrom(world, thrownFrom, victim);
    hurl(world, victim, direction, force * blastStrength(world, at, area, victim));
  }
}
