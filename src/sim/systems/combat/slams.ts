import { NONE } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviourOf } from '../../state/behaviour';
import { impetusOf, isHeld, kindOf } from '../../state/body';
import type { Impetus } from '../../state/impetus';
import type { Impact } from '../../state/kinds';
import { ENEMIES, Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { TICKS_PER_SECOND } from '../../time';
import { strike } from './damage';
import { credit, stagger } from './knockback';

// A body that was knocked back and hits another, or a wall, at speed hurts both and passes the shove on.

/**
 * `damage` is for each unit of impulse. `bounce` is the share of the impulse that springs the two apart again.
 * Without it a blow is spent in the first rows of a wall; with it, it breaks through them like a cue ball.
 */
const SLAMS: Readonly<Record<Impetus, { damage: number; bounce: number }>> = {
  slam: { damage: 0.11, bounce: 0 },
  throw: { damage: 0.45, bounce: 0.55 },
  dash: { damage: 0.3, bounce: 0.3 },
  pod: { damage: 0.3, bounce: 0.3 },
  recoil: { damage: 0.2, bounce: 0.2 },
  charge: { damage: 0.3, bounce: 0.3 },
};
/** The share that these take. A boss stops a whole ball dead, and would take it all. */
const SHARE_BY_LAYER: Readonly<Record<number, number>> = {
  [Layer.Swarm]: 1,
  [Layer.EnemyTroop]: 0.4,
  [Layer.Boss]: 0.45,
};

export function resolveSlams(world: World): void {
  const { bodies } = world;
  for (const slam of world.physics.slams) {
    const { first, second, normalX, normalY, speed } = slam;
    if (isHeld(world, first) || (second !== NONE && isHeld(world, second))) continue;
    const cause =
      second === NONE || impetusOf(world, first) !== 'slam'
        ? impetusOf(world, first)
        : impetusOf(world, second);
    world.raised.push({
      type: 'slam',
      x: bodies.x[first] + normalX * bodies.radius[first],
      y: bodies.y[first] + normalY * bodies.radius[first],
      first: bodies.handle[first],
      second: second === NONE ? NONE : bodies.handle[second],
      speed,
      cause,
    });
    const { impulse } = slam;
    suffer(world, first, { direction: { x: -normalX, y: -normalY }, impulse, cause, other: second });
    if (second !== NONE)
      suffer(world, second, { direction: { x: normalX, y: normalY }, impulse, cause, other: first });
  }
}

function suffer(world: World, victim: number, impact: Impact): void {
  const { bodies } = world;
  const { direction, impulse, cause } = impact;
  const layer = bodies.layer[victim];
  const kind = kindOf(world, victim);
  if (kind.role === 'feature' && kind.onSlam) return behaviourOf(kind.onSlam)(world, victim, impact);
  if ((layer & (ENEMIES | Layer.Corpse)) === 0) return;
  const bounce = impulse * SLAMS[cause].bounce * TICKS_PER_SECOND;
  if (layer !== Layer.Boss) applyForce(bodies, victim, direction.x * bounce, direction.y * bounce);
  if (layer !== Layer.Corpse) stagger(world, victim, impulse / bodies.mass[victim]);
  if (cause !== 'slam' && layer !== Layer.Boss) credit(world, victim, cause);
  if (layer === Layer.Corpse) return;

  const damage =
    impulse *
    SLAMS[cause].damage *
    world.enemy.slamDamage *
    (cause === 'slam' ? 1 : pilotFactor(world, layer));
  // The momentum has already changed hands, so the damage brings no knockback of its own.
  strike(world, { victim, damage, direction, knockback: 0, by: 'slam', cause });
}

/** No card makes the pilot's slams grow as the guns do, so they keep pace with each sector by themselves. */
function pilotFactor({ scale, enemy }: World, layer: number): number {
  return SHARE_BY_LAYER[layer] * scale * (layer === Layer.Swarm ? enemy.sectorHealth : 1);
}
