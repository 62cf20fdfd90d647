import { magnitude, unit } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { headingOf, positionOf } from '../../state/body';
import type { Player, Ship, World } from '../../state/world';
import { ticksIn } from '../../time';
import { DASH_PASSES, SHIP_PASSES } from '../spawn';

export const DASH_SPEED = 110;
export const DASH_TICKS = ticksIn(0.3);
const RECHARGE_TICKS = ticksIn(2);
/** A press this early still counts. */
const EARLY_PRESS_TICKS = ticksIn(0.1);
/** After a dash the ship stands firm for this long, so that a crowd it ends in is pushed out of its way. */
const BRACE_TICKS = 5;

/** From 0, just spent, to 1, ready. */
export function dashReadiness(ship: Ship): number {
  return 1 - ship.rechargeTicks / RECHARGE_TICKS;
}

/** Starts, drives and ends a dash. While `ship.dashTicks` is above 0, the dash has the controls. */
export function updateDash(world: World, player: Player, index: number, pressed: boolean): void {
  const { bodies } = world;
  const { ship, seat, stats } = player;
  if (ship.dashTicks > 0 && --ship.dashTicks === 0) endDash(world, player, index);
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

function startDash(world: World, { ship, seat }: Player, index: number): void {
  const { x, y } = ship.thrust;
  ship.dashDirection = x !== 0 || y !== 0 ? unit(x, y) : headingOf(world, index);
  ship.dashTicks = DASH_TICKS;
  ship.rechargeTicks = RECHARGE_TICKS;
  ship.dashPressTicks = 0;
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
  const kept = Math.min(1, bodies.speed[index] / magnitude(bodies.velocityX[index], bodies.velocityY[index]));
  bodies.velocityX[index] *= kept;
  bodies.velocityY[index] *= kept;
  world.raised.push({ type: 'dashEnd', seat, ...positionOf(world, index) });
}
