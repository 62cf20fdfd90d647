// Hooks that change what the ship fires.
import { magnitude, type Point, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { shipIndex } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import type { Effect, Shot, WeaponNumbers, World } from '../../state/world';
import { ticksIn } from '../../time';
import { slugs } from '../weapons/rail';

/** Stores the muzzle force of every volley. Each `fullCharge` of it adds a slug to the next aimed one. */
export function recoilCharges({
  cause,
  fullCharge,
  slug,
}: {
  cause: string;
  fullCharge: number;
  slug: WeaponNumbers;
}): Effect {
  let charge = 0;
  return {
    volley(world, volley) {
      charge += volley.muzzleForce;
      if (charge < fullCharge || volley.cause !== world.ship?.weapons[0].id) return;
      charge %= fullCharge;
      const { damage, area } = world.stats;
      slugs(world, { ...volley, ...slug, cause, damage: slug.damage * damage, area: slug.area * area });
    },
  };
}

/** Volleys gain `gain` of their damage at `atSpeed`, and in proportion at any other speed. */
export function damageFromSpeed({ gain, atSpeed }: { gain: number; atSpeed: number }): Effect {
  return {
    volley(world, volley) {
      const ship = shipIndex(world);
      if (ship === NONE) return;
      const speed = magnitude(world.bodies.velocityX[ship], world.bodies.velocityY[ship]);
      volley.damage *= 1 + (gain * speed) / atSpeed;
    },
  };
}

const REBOUND_RANGE = 30;

function nearestUnstruck(world: World, shot: Shot): number {
  const { x, y, handle } = world.bodies;
  const { space } = world.physics;
  const count = space.find(shot.x, shot.y, REBOUND_RANGE, ENEMIES);
  let nearest = NONE;
  let least = Infinity;
  for (let result = 0; result < count; result++) {
    const index = space.found[result];
    const distance = magnitude(x[index] - shot.x, y[index] - shot.y);
    if (distance >= least || shot.struck.includes(handle[index])) continue;
    least = distance;
    nearest = index;
  }
  return nearest;
}

/** From an enemy, towards the next one; from anything else, or with no one near, as from a mirror. */
function reboundDirection(world: World, shot: Shot, victim: number): Point {
  const { x, y, layer } = world.bodies;
  const next = layer[victim] & ENEMIES ? nearestUnstruck(world, shot) : NONE;
  if (next !== NONE) return unit(x[next] - shot.x, y[next] - shot.y);
  const normal = unit(shot.x - x[victim], shot.y - y[victim]);
  const inwards = Math.min(0, shot.velocityX * normal.x + shot.velocityY * normal.y);
  return unit(shot.velocityX - 2 * inwards * normal.x, shot.velocityY - 2 * inwards * normal.y);
}

/** A shot that would stop flies on instead, `bounces` times, keeping `damageShare` of its damage each time. */
export function ricochet({ bounces, damageShare }: { bounces: number; damageShare: number }): Effect {
  return {
    shot(_, shot) {
      const own = shot.behaviour;
      let bouncesLeft = bounces;
      const onHit = (world: World, _shot: Shot, victim: number): void => {
        own?.onHit?.(world, shot, victim);
        if (shot.ticksLeft > 0 || bouncesLeft-- <= 0) return;
        const speed = magnitude(shot.velocityX, shot.velocityY);
        const direction = reboundDirection(world, shot, victim);
        shot.velocityX = direction.x * speed;
        shot.velocityY = direction.y * speed;
        shot.damage *= damageShare;
        shot.ticksLeft = ticksIn(REBOUND_RANGE / Math.max(speed, REBOUND_RANGE)) + 1;
      };
      shot.behaviour = { ...own, onHit };
    },
  };
}
