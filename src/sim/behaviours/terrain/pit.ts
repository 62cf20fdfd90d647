// A pit swallows any body whose centre comes over it. Routes lead round it, and a walker that has its footing
// also stops at the brink, so only a shove takes one in.
import { type Disc, magnitude, type Point, timeOfImpact } from '../../math/vector';
import { Flag } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, impetusOf, isHeld, isPassive, subjectOf, velocityOf } from '../../state/body';
import type { Mind } from '../../state/kinds';
import { ENEMIES, Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { kill } from '../../systems/combat/death';
import { BRINK } from '../../terrain/map';

import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../time';

interface Swallowing {
  /** The share of its health that a boss loses by stepping in, and how soon the same pit can hurt it again. */
  bossShare: number;
  bossRestSeconds: number;
}

const CAUSE = 'pit';
const GROUNDED = ENEMIES | Layer.AllyTroop | Layer.Boulder;
/** A walker that is over the brink steps back at this many times the difference a second. */
const STEPPING_BACK = 12;
/** One that goes this much faster than it can walk is sliding, and cannot stop. */
const SLIDING_SPEED = 40;

/** Whether a body's centre passed over the pit in the last tick, so that no speed carries one across. */
function isOver({ bodies: { x, y, previousX, previousY } }: World, pit: Disc, index: number): boolean {
  const moveX = previousX[index] - x[index];
  const moveY = previousY[index] - y[index];
  return timeOfImpact(x[index] - pit.x, y[index] - pit.y, moveX, moveY, pit.radius) <= 1;
}

function keepBack(world: World, pit: Disc, index: number): void {
  const { bodies } = world;
  const distance = magnitude(pit.x - bodies.x[index], pit.y - bodies.y[index]);
  const overstep = pit.radius + BRINK + bodies.radius[index] - distance;
  if (overstep <= 0 || bodies.stagger[index] > 0 || isPassive(world, index)) return;
  const inwardsX = (pit.x - bodies.x[index]) / distance;
  const inwardsY = (pit.y - bodies.y[index]) / distance;
  const closing =
    (bodies.velocityX[index] + bodies.accelerationX[index] * TICK_SECONDS) * inwardsX +
    (bodies.velocityY[index] + bodies.accelerationY[index] * TICK_SECONDS) * inwardsY;
  if (closing >= bodies.speed[index] + SLIDING_SPEED) return;
  const force = Math.max(0, closing + overstep * STEPPING_BACK) * bodies.mass[index] * TICKS_PER_SECOND;
  applyForce(bodies, index, -inwardsX * force, -inwardsY * force);
}

function fall(world: World, pit: Disc, index: number, direction: Point): void {
  const velocity = velocityOf(world, index);
  world.raised.push({
    type: 'fall',
    ...subjectOf(world, index),
    pit,
    velocity,
    impetus: impetusOf(world, index),
  });
  // A body that dies staggered flies on as a corpse.
  world.bodies.stagger[index] = 0;
  kill(world, index, { by: 'slam', cause: CAUSE, direction });
}

export const swallows = behaviour('swallows', (order: Swallowing): Mind => (world, actor, self) => {
  const { bodies, physics } = world;
  const pit = { x: bodies.x[self], y: bodies.y[self], radius: bodies.radius[self] };
  for (const index of physics.space.within(pit, pit.radius + BRINK + physics.longestMove, GROUNDED)) {
    if (isHeld(world, index)) continue;
    const layer = bodies.layer[index];
    if (!isOver(world, pit, index)) {
      if (layer !== Layer.Boss && layer !== Layer.Boulder) keepBack(world, pit, index);
    } else if (layer !== Layer.Boss) {
      const fits = bodies.radius[index] <= pit.radius;
      if (fits && (bodies.flags[index] & Flag.Invulnerable) === 0)
        fall(world, pit, index, directionTo(world, index, self));
    } else if (actor.timer === 0) {
      actor.timer = ticksIn(order.bossRestSeconds);
      const damage = Math.min(bodies.maximumHealth[index] * order.bossShare, bodies.health[index] - 1);
      const direction = directionTo(world, index, self);
      strike(world, { victim: index, damage, direction, knockback: 0, by: 'slam', cause: CAUSE });
    }
  }
});
