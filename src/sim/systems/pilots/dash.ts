import { dot, type Point, unit } from '../../math/vector';
import { Firmness, NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { directionTo, discOf, headingOf, positionOf, shipIndex, speedOf, velocityOf } from '../../state/body';
import { enemiesInSight } from '../../state/sight';
import type { Player, Ship, World } from '../../state/world';
import { ticksIn } from '../../time';
import { shove, credit } from '../combat/knockback';
import { DASH_PASSES, SHIP_PASSES } from '../spawn';

export const DASH_SPEED = 110;
export const DASH_TICKS = ticksIn(0.3);
const RECHARGE_TICKS = ticksIn(2);
/** A press this early still counts. */
const EARLY_PRESS_TICKS = ticksIn(0.1);
/** After a dash the ship stands firm for this long, so that a crowd it ends in is pushed out of its way. */
const BRACE_TICKS = 5;

/** The blow at a dash's end: how far beyond the hull it reaches, and the speed at which it throws a chaser. */
const BLOW = { reach: 6, speed: 60 };
/** How far the blow leans from straight outwards to the way of the dash. */
const FOLLOW_THROUGH = 0.8;
/** A wall that leaves a dash less than this share of its headway ends it, and the ship rebounds at `speed`. */
const CRASH = { share: 0.25, speed: 22 };

/** From 0, just spent, to 1, ready. */
export function dashReadiness(ship: Ship): number {
  return 1 - ship.rechargeTicks / RECHARGE_TICKS;
}

/** Starts, drives and ends a dash. While `ship.dashTicks` is above 0, the dash has the controls. */
export function updateDash(world: World, player: Player, index: number, pressed: boolean): void {
  const { bodies } = world;
  const { ship, seat, stats } = player;
  if (ship.dashTicks > 0 && hasCrashed(world, ship, index)) crash(world, player, index);
  else if (ship.dashTicks > 0 && --ship.dashTicks === 0) endDash(world, player, index);
  else if (ship.braceTicks > 0 && --ship.braceTicks === 0) bodies.firmness[index] = Firmness.Ordinary;

  if (ship.rechargeTicks > 0) {
    ship.rechargeTicks = Math.max(0, ship.rechargeTicks - stats.dashRecharge);
    if (ship.rechargeTicks === 0) world.raised.push({ type: 'dashReady', seat, ...positionOf(world, index) });
  }
  ship.dashPressTicks = pressed ? EARLY_PRESS_TICKS + 1 : Math.max(0, ship.dashPressTicks - 1);
  if (ship.dashPressTicks > 0 && ship.rechargeTicks === 0 && ship.dashTicks === 0)
    startDash(world, player, index);

  if (ship.dashTicks > 0) {
    steer(bodies, index, ship.dashDirection.x * DASH_SPEED, ship.dashDirection.y * DASH_SPEED, Infinity);
  }
}

function startDash(world: World, player: Player, index: number): void {
  const { ship } = player;
  const { x, y } = ship.thrust;
  ship.rechargeTicks = RECHARGE_TICKS;
  ship.dashPressTicks = 0;
  launchDash(world, player, x !== 0 || y !== 0 ? unit(x, y) : headingOf(world, index), DASH_TICKS);
}

/** Sends a ship dashing, whether or not its dash is ready. */
export function launchDash(world: World, player: Player, direction: Point, ticks: number): void {
  const { ship, seat } = player;
  const index = shipIndex(world, player);
  ship.dashDirection = direction;
  ship.dashTicks = ticks;
  world.bodies.passes[index] = DASH_PASSES;
  world.raised.push({ type: 'dash', seat, ...positionOf(world, index), direction: ship.dashDirection });
}

function endDash(world: World, { ship, seat }: Player, index: number): void {
  const { bodies } = world;
  bodies.passes[index] = SHIP_PASSES;
  bodies.firmness[index] = Firmness.Braced;
  ship.braceTicks = BRACE_TICKS;
  ship.graceTicks = Math.max(ship.graceTicks, BRACE_TICKS);
  // Dropping back to top speed at once is what makes a dash a set distance that the pilot can judge.
  const kept = Math.min(1, bodies.speed[index] / speedOf(world, index));
  bodies.velocityX[index] *= kept;
  bodies.velocityY[index] *= kept;
  if (bodies.power[index] > 0) throwAside(world, index, ship.dashDirection);
  world.raised.push({ type: 'dashEnd', seat, ...positionOf(world, index) });
}

function throwAside(world: World, index: number, onwards: Point): void {
  for (const victim of enemiesInSight(
    world,
    positionOf(world, index),
    world.bodies.radius[index] + BLOW.reach,
  )) {
    const { x, y } = directionTo(world, index, victim);
    shove(world, victim, unit(x + onwards.x * FOLLOW_THROUGH, y + onwards.y * FOLLOW_THROUGH), BLOW.speed);
    credit(world, victim, 'dash');
  }
}

function hasCrashed(world: World, { dashDirection }: Ship, index: number): boolean {
  // Heavy recoil can slow a dash as much.
  const isAtWall = world.terrain.sweep(discOf(world, index), dashDirection, 1) < 1;
  return isAtWall && dot(velocityOf(world, index), dashDirection) < CRASH.share * DASH_SPEED;
}

/** Ends a dash against a wall. The ship stays safe for as long as the dash would have kept it. */
function crash(world: World, player: Player, index: number): void {
  const { bodies } = world;
  const { ship } = player;
  const { x, y } = ship.dashDirection;
  ship.graceTicks = Math.max(ship.graceTicks, ship.dashTicks);
  ship.dashTicks = 0;
  bodies.velocityX[index] -= x * CRASH.speed;
  bodies.velocityY[index] -= y * CRASH.speed;
  world.raised.push({
    type: 'slam',
    x: bodies.x[index] + x * bodies.radius[index],
    y: bodies.y[index] + y * bodies.radius[index],
    first: ship.body,
    second: NONE,
    speed: DASH_SPEED,
    cause: 'dash',
  });
  endDash(world, player, index);
}
