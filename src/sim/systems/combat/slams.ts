// A body that was knocked back and hits another, or a wall, at speed hurts both and passes the shove on.
import { NONE } from '../../physics/bodies';
import type { Slam } from '../../physics/momentum';
import { ENEMIES } from '../../state/layers';
import type { World } from '../../state/world';
import { strike } from './damage';
import { stagger } from './knockback';

/** Two chasers meeting at 34 just kill each other. */
const DAMAGE_PER_IMPULSE = 0.15;

export function resolveSlams(world: World): void {
  const { bodies } = world;
  for (const slam of world.physics.slams) {
    const { first, second, normalX, normalY, speed } = slam;
    world.raised.push({
      type: 'slam',
      x: bodies.x[first] + normalX * bodies.radius[first],
      y: bodies.y[first] + normalY * bodies.radius[first],
      first: bodies.handle[first],
      second: second === NONE ? NONE : bodies.handle[second],
      speed,
    });
    suffer(world, slam, first, -1);
    if (second !== NONE) suffer(world, slam, second, 1);
  }
}

function suffer(world: World, { impulse, normalX, normalY }: Slam, victim: number, sign: number): void {
  if ((world.bodies.layer[victim] & ENEMIES) === 0) return;
  stagger(world, victim, impulse / world.bodies.mass[victim]);
  const damage = impulse * DAMAGE_PER_IMPULSE * world.enemy.slamDamage;
  // The momentum has already changed hands, so the damage brings no knockback of its own.
  const direction = { x: normalX * sign, y: normalY * sign };
  strike(world, { victim, damage, direction, knockback: 0, by: 'slam', cause: 'slam' });
}
