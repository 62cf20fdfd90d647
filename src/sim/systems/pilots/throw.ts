import { distanceBetween, runBefore, type Disc, type Point } from '../../math/vector';
import { steer } from '../../physics/motion';
import { face, headingOf, isDashing, positionOf, shipIndex, subjectOf } from '../../state/body';
import { forEffectsOf } from '../../state/effects';
import type { GameEvent } from '../../state/events';
import { ENEMIES, Layer } from '../../state/layers';
import type { Player, World } from '../../state/world';
import { ticksIn } from '../../time';
import { credit, knock } from '../combat/knockback';
import { ballOf, loadOf } from './load';

// A throw, from the release to the count of what it killed. slams.ts does the harm.

const SPEED = 135;
/** How far a load flies before it is too slow to slam. */
export const THROW_RANGE = 92;
export const FLIGHT_TICKS = ticksIn(1.5);
/** The count is final once nothing has died for this long. */
const QUIET_TICKS = ticksIn(0.4);
/** The force of a full throw on the ship, for one tick. */
const KICK = 6000;
/** A body that drifts back to the ball's line at this many times its distance a second keeps the ball whole in flight. */
const CONVERGENCE = 0.5;

/** The strip that a load will sweep. */
export interface ThrowPath {
  from: Disc;
  direction: Point;
  length: number;
}

/** Where a release would send the load. Null with none, and for what is set down: a wreck, or own troops with no enemy in the way. */
export function throwPathOf(world: World, player: Player): ThrowPath | null {
  const load = loadOf(world, player);
  if (load.length === 0 || world.bodies.layer[load[0]] === Layer.Wreck) return null;
  const from = ballOf(world, player);
  const direction = headingOf(world, shipIndex(world, player));
  const path = {
    from,
    direction,
    length: world.terrain.sweep({ ...from, radius: 0 }, direction, THROW_RANGE * player.stats.throwSpeed),
  };
  return world.bodies.layer[load[0]] !== Layer.AllyTroop || meetsEnemy(world, path) ? path : null;
}

function meetsEnemy(world: World, { from, direction, length }: ThrowPath): boolean {
  return world.physics.space.within(from, length, ENEMIES | Layer.Pylon).some((index) => {
    const body = { ...positionOf(world, index), radius: world.bodies.radius[index] };
    return runBefore(body, from, direction, length) < length;
  });
}

export function throwLoad(world: World, player: Player): void {
  const { bodies } = world;
  const direction = headingOf(world, shipIndex(world, player));
  const ball = ballOf(world, player);
  const speed = SPEED * player.stats.throwSpeed;
  endThrow(world, player);

  for (const index of loadOf(world, player)) {
    const wantedX = direction.x * speed + (ball.x - bodies.x[index]) * CONVERGENCE;
    const wantedY = direction.y * speed + (ball.y - bodies.y[index]) * CONVERGENCE;
    steer(bodies, index, wantedX, wantedY, Infinity);
    face(world, index, direction);
    bodies.stagger[index] = FLIGHT_TICKS;
    credit(world, index, 'throw');
  }
  forEffectsOf(world, player, (effect, self) => effect.throw?.(world, direction, self));
  launchThrow(world, player, ball, direction);
}

/** Kicks the ship back, and starts the count of what its throw from a place kills. */
export function launchThrow(world: World, player: Player, { x, y }: Point, direction: Point): void {
  const { grip } = player.ship;
  const { fullness } = grip;
  const ship = shipIndex(world, player);
  if (!isDashing(world, ship)) knock(world, ship, direction, -KICK * fullness);
  grip.thrown = {
    x,
    y,
    direction,
    fullness,
    load: [...grip.load],
    hasStruck: false,
    kills: 0,
    endTick: world.tick + FLIGHT_TICKS,
  };
  world.raised.push({ type: 'throw', ...subjectOf(world, ship), seat: player.seat, direction, fullness });
}

export function followThrow(world: World, player: Player): void {
  if (player.ship.grip.thrown && world.tick >= player.ship.grip.thrown.endTick) endThrow(world, player);
}

export function endThrow(world: World, { ship: { grip }, seat }: Player): void {
  if (!grip.thrown) return;
  const { x, y, kills } = grip.thrown;
  world.raised.push({ type: 'throwEnd', seat, x, y, kills });
  grip.thrown = null;
}

function isOfThrow(event: GameEvent): event is Extract<GameEvent, { type: 'slam' | 'death' | 'fall' }> {
  if (event.type === 'fall') return event.impetus === 'throw';
  return (event.type === 'slam' || event.type === 'death') && event.cause === 'throw';
}

/** Notes where each throw lands, and counts its kills. Of two throws, the nearer gets the credit. */
export function countThrows(world: World): void {
  for (const event of world.events) {
    if (!isOfThrow(event)) continue;
    const gapTo = ({ ship }: Player): number =>
      ship.grip.thrown ? distanceBetween(ship.grip.thrown, event) : Infinity;
    const { ship, seat } = world.players.reduce((nearest, each) =>
      gapTo(each) < gapTo(nearest) ? each : nearest,
    );
    const { thrown } = ship.grip;
    if (!thrown) continue;
    if (event.type !== 'slam') {
      if (event.layer & ENEMIES) thrown.kills++;
      thrown.endTick = Math.max(thrown.endTick, world.tick + QUIET_TICKS);
    } else if (!thrown.hasStruck) {
      const { x, y, direction, fullness } = Object.assign(thrown, {
        x: event.x,
        y: event.y,
        hasStruck: true,
      });
      world.raised.push({ type: 'throwImpact', seat, x, y, direction, fullness });
    }
  }
}
