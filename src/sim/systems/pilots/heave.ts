// Two grips that close together on a body too heavy for either, such as a boss, lift it between them. It goes where
// both point, and the first to let go throws it.
import { clamp, distanceBetween, type Point, unit } from '../../math/vector';
import { Firmness, NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { actorOf } from '../../state/actors';
import { distanceTo, headingOf, livingIndex, positionOf, shipIndex, shipIndices } from '../../state/body';
import { ENEMIES } from '../../state/layers';
import type { Player, World } from '../../state/world';
import { credit } from '../combat/knockback';
import { dropLoad, gripCone, inCone, isTooHeavy, switchOff } from './load';
import { endThrow, FLIGHT_TICKS, launchThrow } from './throw';

/** Both grips must have this much charge left, or two balls that were filled to throw at a boss would be dropped. */
const FRESH = 0.85;
/** It closes at `pull` times its distance a second on a place `gap` clear of the ships. */
const HAUL = { gap: 14, pull: 4, topSpeed: 45, acceleration: 300 };
/** A grip loses its hold at this many times its reach. */
const SLACK = 1.8;
const THROW_SPEED = 105;
/** Integration takes one tick off a stagger before its mind next runs. */
const LEAST_STAGGER = 2;

/** What lies before a ship that its grip cannot lift alone. */
export function heavyInReachOf(world: World, player: Player): number[] {
  return inCone(world, player, ENEMIES, 1, Firmness.Unyielding).filter((index) =>
    isTooHeavy(world, player, index),
  );
}

/** Whether a grip has only just closed, so that the other could still join it. */
export function isFresh({ ship: { grip } }: Player): boolean {
  return grip.isOn && grip.charge > FRESH && grip.heaved === NONE;
}

function takeHold(world: World): void {
  const { players, bodies } = world;
  const [first, second] = players.map((player) => heavyInReachOf(world, player));
  const body = first.find((index) => second.includes(index));
  if (body === undefined) return;
  for (const { ship } of players) {
    dropLoad(world, ship.grip);
    ship.grip.heaved = bodies.handle[body];
    ship.grip.fullness = 1;
  }
  world.raised.push({ type: 'heave', ...positionOf(world, body), radius: bodies.radius[body] });
}

/** An attack lands where its warning showed, so a body that has begun one stands its ground until that is over. */
function isAttacking(world: World, body: number): boolean {
  return (actorOf(world, body)?.beat ?? 0) !== 0;
}

function holdPoint(world: World, body: number): Point {
  const ships = shipIndices(world);
  const ahead = world.bodies.radius[body] + HAUL.gap;
  const point = { x: 0, y: 0 };
  for (const ship of ships) {
    const [at, aim] = [positionOf(world, ship), headingOf(world, ship)];
    point.x += (at.x + aim.x * ahead) / ships.length;
    point.y += (at.y + aim.y * ahead) / ships.length;
  }
  return point;
}

/** Overrules whatever the body's own mind has asked of it in this tick. */
function drive(world: World, body: number, way: Point, speed: number, limit: number): void {
  const { bodies } = world;
  bodies.accelerationX[body] = bodies.accelerationY[body] = 0;
  steer(bodies, body, way.x * speed, way.y * speed, limit);
  bodies.stagger[body] = Math.max(bodies.stagger[body], LEAST_STAGGER);
  credit(world, body, 'throw');
}

function hasHold(world: World, player: Player, body: number): boolean {
  const ship = shipIndex(world, player);
  if (body === NONE || ship === NONE || player.ship.grip.heaved === NONE) return false;
  return distanceTo(world, ship, body) - world.bodies.radius[body] <= gripCone(player).reach * SLACK;
}

/** Call after the minds have run. */
export function heave(world: World): void {
  const { players } = world;
  if (players.length === 2 && players.every(isFresh)) takeHold(world);
  const holder = players.find(({ ship }) => ship.grip.heaved !== NONE);
  if (!holder) return;
  const body = livingIndex(world, holder.ship.grip.heaved);
  if (!players.every((player) => hasHold(world, player, body))) {
    for (const { ship } of players) switchOff(world, ship.grip);
  } else if (!isAttacking(world, body)) {
    const [from, to] = [positionOf(world, body), holdPoint(world, body)];
    const speed = clamp(distanceBetween(from, to) * HAUL.pull, 0, HAUL.topSpeed);
    drive(world, body, unit(to.x - from.x, to.y - from.y), speed, HAUL.acceleration);
  }
}

/** Throws what both hold along one pilot's aim, which spends both grips. */
export function hurl(world: World, thrower: Player): void {
  const body = livingIndex(world, thrower.ship.grip.heaved);
  const isThrown = body !== NONE && !isAttacking(world, body);
  if (isThrown) {
    const direction = headingOf(world, shipIndex(world, thrower));
    drive(world, body, direction, THROW_SPEED, Infinity);
    world.bodies.stagger[body] = FLIGHT_TICKS;
    endThrow(world, thrower);
    launchThrow(world, thrower, positionOf(world, body), direction);
  }
  for (const { ship } of world.players) {
    switchOff(world, ship.grip);
    if (isThrown) ship.grip.charge = 0;
  }
}
