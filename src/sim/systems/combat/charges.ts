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

/** How far beyond its hull a charging troop catches a body, and what it deals, in its usual blows. */
const ON_SWARM = { reach: 2, blows: 0.5 };
/** Little that the ship does hurts the enemy's army, but a charge rides it down. */
const ON_TROOPS = { reach: 9, blows: 14 };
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

/** Those on a layer that are ahead of a charging troop, within a reach of its hull. */
function inPathOf(world: World, troop: number, forward: Point, reach: number, layer: number): number[] {
  const at = positionOf(world, troop);
  return world.physics.space
    .within(at, world.bodies.radius[troop] + reach, layer)
    .filter((victim) => dot(directionFrom(world, at, victim), forward) > 0);
}

function bowl(world: World, troop: number, victim: number, forward: Point, damage: number): void {
  const away = directionTo(world, troop, victim);
  const direction = unit(forward.x + away.x * SPLAY, forward.y + away.y * SPLAY);
  shove(world, victim, direction, BOWLING_SPEED);
  credit(world, victim, 'charge');
  strike(world, { victim, damage, direction, knockback: 0, by: 'ally', cause: 'charge', attacker: troop });
}

export function bowlOver(world: World): void {
  if (!world.players.some(({ rally }) => rally.line?.stage === 'charge')) return;
  const { bodies } = world;
  for (const { body, kind, team, order } of world.troops.values()) {
    if (team !== 'ally' || order?.line.stage !== 'charge') continue;
    const troop = bodies.indexOf(body);
    const forward = order.line.direction;
    const isRunning = (mover: number): boolean => dot(velocityOf(world, mover), forward) >= LEAST_PACE;
    if (!isRunning(troop)) continue;
    ram(world, troop);
    const blow = kind.damage * bodies.power[troop];
    for (const victim of inPathOf(world, troop, forward, ON_SWARM.reach, Layer.Swarm)) {
      const isBowled = impetusOf(world, victim) === 'charge' && isRunning(victim);
      if (!isBowled) bowl(world, troop, victim, forward, blow * ON_SWARM.blows);
    }
    for (const victim of inPathOf(world, troop, forward, ON_TROOPS.reach, Layer.EnemyTroop)) {
      if (order.struck.includes(bodies.handle[victim])) continue;
      order.struck.push(bodies.handle[victim]);
      bowl(world, troop, victim, forward, blow * ON_TROOPS.blows);
    }
  }
}
