import type { Point } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { isDashing } from '../../state/body';
import { IMPETUSES, type Impetus } from '../../state/impetus';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../time';

const STAGGER_TICKS_PER_SPEED = 0.8;
const LONGEST_STAGGER = ticksIn(0.6);
/** The pilot feels a blow, but only for a moment, and keeps part of the thrust meanwhile. */
const LONGEST_SHIP_STAGGER = ticksIn(0.15);
/** A troop then keeps its footing for this many times as long, so that steady fire cannot lock it. */
const TROOP_RECOVERY = 2;

function steadyTickAfter(world: World, staggerTicks: number): number {
  return world.tick + staggerTicks * (1 + TROOP_RECOVERY);
}

/** Suspends a body's steering, which would otherwise cancel a blow, in proportion to the speed it gained. */
export function stagger(world: World, index: number, speedGained: number): void {
  const { bodies } = world;
  if (bodies.firmness[index] === Firmness.Fixed) return;
  const longest = bodies.layer[index] === Layer.Ship ? LONGEST_SHIP_STAGGER : LONGEST_STAGGER;
  const ticks = Math.min(longest, Math.round(speedGained * STAGGER_TICKS_PER_SPEED));
  if (ticks <= bodies.stagger[index]) return;
  const troop = world.troops.get(bodies.handle[index]);
  if (troop) {
    const staggeredThisTick = troop.steadyTick === steadyTickAfter(world, bodies.stagger[index]);
    if (world.tick < troop.steadyTick && !staggeredThisTick) return;
    troop.steadyTick = steadyTickAfter(world, ticks);
  }
  if (bodies.stagger[index] === 0) credit(world, index, 'slam');
  bodies.stagger[index] = ticks;
}

/** Applies a force for one tick, and staggers the body by the speed that gives it. */
export function knock(world: World, index: number, direction: Point, force: number): void {
  applyForce(world.bodies, index, direction.x * force, direction.y * force);
  const { accelerationX, accelerationY } = world.bodies;
  // Several blows in one tick, like a scatter's pellets, stagger by their sum.
  stagger(
    world,
    index,
    (accelerationX[index] * direction.x + accelerationY[index] * direction.y) * TICK_SECONDS,
  );
}

/** The mass that `shove` and `blast` state their speeds for: a chaser's. */
export const STANDARD_MASS = 4;

/** A knock without damage, which throws a chaser at `speed` and heavier bodies more slowly. */
export function shove(world: World, index: number, direction: Point, speed: number): void {
  if (!isDashing(world, index)) knock(world, index, direction, speed * STANDARD_MASS * TICKS_PER_SECOND);
}

/** Credits a pilot with a body that has just been staggered, and with every slam that it passes on. */
export function credit(world: World, index: number, impetus: Impetus): void {
  world.bodies.impetus[index] = IMPETUSES.indexOf(impetus);
}
