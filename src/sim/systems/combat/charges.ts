// A charging line bowls over what it meets. Among the swarm, the slams that follow do the killing.
import { dot, type Point, unit } from '../../math/vector';
import { applyForce } from '../../physics/motion';
import { directionFrom, directionTo, impetusOf, positionOf, velocityOf } from '../../state/body';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../time';
import { CHARGE_SPEED } from '../lanes/orders';
import { strike } from './damage';
import { credit, shove } from './knockback';

/**
 * How far beyond its hull a charging troop catches a body, and what it deals, in its usual blows. Little that the ship
 * does hurts the enemy's army, but a charge rides it down.
 */
const VICTIMS = [
  { layer: Layer.Swarm, reach: 2, blows: 0.5 },
  { layer: Layer.EnemyTroop, reach: 6, blows: 8 },
];
/** Faster than the charge, so that what is struck flies on ahead of it into the ranks behind. */
const BOWLING_SPEED = 1.6 * CHARGE_SPEED;
/** How much a body flies away from the troop, rather than straight ahead. */
const SPLAY = 0.5;
/** A troop strikes while it runs this fast, and what it has set flying as fast is not struck again. */
const LEAST_PACE = 8;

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

function bowl(world: World, troop: number, forward: Point, blow: number): void {
  const { bodies } = world;
  const at = positionOf(world, troop);
  for (const { layer, reach, blows } of VICTIMS) {
    for (const victim of world.physics.space.within(at, bodies.radius[troop] + reach, layer)) {
      const away = directionFrom(world, at, victim);
      const isBowled =
        impetusOf(world, victim) === 'charge' && dot(velocityOf(world, victim), forward) > LEAST_PACE;
      if (isBowled || dot(away, forward) <= 0) continue;
      const direction = unit(forward.x + away.x * SPLAY, forward.y + away.y * SPLAY);
      shove(world, victim, direction, BOWLING_SPEED);
      credit(world, victim, 'charge');
      strike(world, {
        victim,
        damage: blow * blows,
        direction,
        knockback: 0,
        by: 'ally',
        cause: 'charge',
        attacker: troop,
      });
    }
  }
}

export function bowlOver(world: World): void {
  if (!world.players.some(({ rally }) => rally.line?.stage === 'charge')) return;
  for (const { body, kind, team, order } of world.troops.values()) {
    if (team !== 'ally' || order?.line.stage !== 'charge') continue;
    const index = world.bodies.indexOf(body);
    const forward = order.line.direction;
    if (dot(velocityOf(world, index), forward) < LEAST_PACE) continue;
    ram(world, index);
    bowl(world, index, forward, kind.damage * world.bodies.power[index]);
  }
}
