// A charging line bowls over what it meets. The slams that follow do the killing.
import { dot, unit } from '../../math/vector';
import { applyForce } from '../../physics/motion';
import { directionFrom, directionTo, positionOf, velocityOf } from '../../state/body';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../time';
import { CHARGE_SPEED } from '../lanes/orders';
import { strike } from './damage';
import { credit, shove } from './knockback';

/** How far beyond its hull a charging troop catches a body. */
const REACH = 2;
/** Faster than the charge, so that what is struck flies on ahead of it into the ranks behind. */
const BOWLING_SPEED = 1.6 * CHARGE_SPEED;
/** How much a body flies away from the troop, rather than straight ahead. */
const SPLAY = 0.5;
/** A body that is already flying this fast along the charge is not struck again. */
const BOWLED_SPEED = 8;
/** The blow itself, as a share of the troop's usual one. */
const BLOW_SHARE = 0.5;

/** What a boss takes for each unit of the momentum of a troop that runs into it. */
const RAMMING = 0.45;

/** A boss cannot be bowled over, so it takes the blow of each troop that it stops. */
function ram(world: World, troop: number): void {
  const { bodies } = world;
  const velocity = velocityOf(world, troop);
  const reach = bodies.radius[troop] + CHARGE_SPEED * TICK_SECONDS;
  for (const victim of world.physics.space.within(positionOf(world, troop), reach, Layer.Boss)) {
    const direction = directionTo(world, troop, victim);
    const closing = dot(velocity, direction);
    if (closing < world.tuning.SLAM_SPEED) continue;
    const momentum = closing * bodies.mass[troop];
    // It is stopped here, or it could strike twice before it touched.
    const force = -momentum * TICKS_PER_SECOND;
    applyForce(bodies, troop, direction.x * force, direction.y * force);
    const damage = momentum * RAMMING * bodies.power[troop];
    strike(world, { victim, damage, direction, knockback: 0, by: 'ally', cause: 'charge', attacker: troop });
  }
}

export function bowlOver(world: World): void {
  if (!world.players.some(({ rally }) => rally.line?.stage === 'charge')) return;
  const { bodies } = world;
  for (const { body, kind, team, order } of world.troops.values()) {
    if (team !== 'ally' || order?.line.stage !== 'charge') continue;
    const index = bodies.indexOf(body);
    const at = positionOf(world, index);
    const forward = order.line.direction;
    const paceOf = (mover: number): number => dot(velocityOf(world, mover), forward);
    if (paceOf(index) < BOWLED_SPEED) continue;
    ram(world, index);
    for (const victim of world.physics.space.within(
      at,
      bodies.radius[index] + REACH,
      Layer.Swarm | Layer.EnemyTroop,
    )) {
      const away = directionFrom(world, at, victim);
      const isAhead = dot(away, forward) > 0;
      if (!isAhead || paceOf(victim) > BOWLED_SPEED) continue;
      const direction = unit(forward.x + away.x * SPLAY, forward.y + away.y * SPLAY);
      shove(world, victim, direction, BOWLING_SPEED);
      credit(world, victim, 'charge');
      const damage = kind.damage * bodies.power[index] * BLOW_SHARE;
      strike(world, {
        victim,
        damage,
        direction,
        knockback: 0,
        by: 'ally',
        cause: 'charge',
        attacker: index,
      });
    }
  }
}
