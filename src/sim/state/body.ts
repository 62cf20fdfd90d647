// Small questions about one body, by its index.
import { type Disc, magnitude, type Point, unit } from '../math/vector';
import { Flag, NONE, type Handle } from '../physics/bodies';
import type { Subject } from './events';
import { IMPETUSES, type Impetus } from './impetus';
import type { Kind } from './kinds';
import { Layer, SIDE_OF, type Team } from './layers';
import type { Player, World } from './world';

export function kindOf(world: World, index: number): Kind {
  return world.kinds[world.bodies.kind[index]];
}

export function teamOf(world: World, index: number): Team {
  return world.bodies.side[index] === SIDE_OF.ally ? 'ally' : 'enemy';
}

export function positionOf({ bodies }: World, index: number): Point {
  return { x: bodies.x[index], y: bodies.y[index] };
}

export function discOf({ bodies }: World, index: number): Disc {
  return { x: bodies.x[index], y: bodies.y[index], radius: bodies.radius[index] };
}

export function speedOf({ bodies }: World, index: number): number {
  return magnitude(bodies.velocityX[index], bodies.velocityY[index]);
}

export function velocityOf({ bodies }: World, index: number): Point {
  return { x: bodies.velocityX[index], y: bodies.velocityY[index] };
}

export function headingOf({ bodies }: World, index: number): Point {
  return { x: bodies.headingX[index], y: bodies.headingY[index] };
}

export function face({ bodies }: World, index: number, direction: Point): void {
  bodies.headingX[index] = direction.x;
  bodies.headingY[index] = direction.y;
}

/** The unit vector from one body to another. */
export function directionTo({ bodies }: World, from: number, to: number): Point {
  return unit(bodies.x[to] - bodies.x[from], bodies.y[to] - bodies.y[from]);
}

/** The unit vector from a point to a body. */
export function directionFrom({ bodies }: World, from: Point, to: number): Point {
  return unit(bodies.x[to] - from.x, bodies.y[to] - from.y);
}

/** Where a body lies from a line: how far along it, and how far to its right. */
export function offsetFrom(
  { bodies }: World,
  index: number,
  from: Point,
  direction: Point,
): { ahead: number; aside: number } {
  const x = bodies.x[index] - from.x;
  const y = bodies.y[index] - from.y;
  return { ahead: x * direction.x + y * direction.y, aside: y * direction.x - x * direction.y };
}

/** From centre to centre. */
export function distanceTo({ bodies }: World, from: number, to: number): number {
  return magnitude(bodies.x[to] - bodies.x[from], bodies.y[to] - bodies.y[from]);
}

export function isPassive(world: World, index: number): boolean {
  return (world.bodies.flags[index] & Flag.Passive) !== 0;
}

export function isHeld(world: World, index: number): boolean {
  return (world.bodies.flags[index] & Flag.Held) !== 0;
}

/** What set a body flying. Once it has its footing again, that is forgotten. */
export function impetusOf({ bodies }: World, index: number): Impetus {
  return IMPETUSES[bodies.stagger[index] > 0 ? bodies.impetus[index] : 0];
}

/** The index of a living body; NONE for one that is dead or gone. */
export function livingIndex({ bodies }: World, handle: Handle): number {
  const index = bodies.indexOf(handle);
  return index !== NONE && bodies.layer[index] !== Layer.Corpse ? index : NONE;
}

/** The indices of those of some bodies that still live. */
export function livingIndices(world: World, handles: readonly Handle[]): number[] {
  return handles.map((handle) => livingIndex(world, handle)).filter((index) => index !== NONE);
}

/** The index of a player's living ship, or NONE. Left out, the player is the first. */
export function shipIndex(world: World, player: Player | undefined = world.players[0]): number {
  return player ? livingIndex(world, player.ship.body) : NONE;
}

/** The indices of all the living ships. */
export function shipIndices(world: World): number[] {
  return world.players.map((player) => shipIndex(world, player)).filter((index) => index !== NONE);
}

export function shipPlaces(world: World): Point[] {
  return shipIndices(world).map((ship) => positionOf(world, ship));
}

/** The other pilot, if there are two. */
export function partnerOf({ players }: World, player: Player): Player | undefined {
  return players.find((other) => other !== player);
}

/** Whoever flies this body, if it is a ship. */
export function pilotOf({ bodies, players }: World, index: number): Player | undefined {
  return bodies.layer[index] === Layer.Ship
    ? players.find(({ ship }) => ship.body === bodies.handle[index])
    : undefined;
}

/** Nothing hurts, hits or shoves a ship while it dashes. */
export function isDashing(world: World, index: number): boolean {
  return (pilotOf(world, index)?.ship.dashTicks ?? 0) > 0;
}

/** Health as a share of the maximum. */
export function healthShare({ bodies }: World, index: number): number {
  return bodies.health[index] / bodies.maximumHealth[index];
}

export function subjectOf(world: World, index: number): Subject {
  const { bodies } = world;
  return {
    body: bodies.handle[index],
    serial: bodies.serial[index],
    kind: kindOf(world, index).id,
    team: teamOf(world, index),
    layer: bodies.layer[index],
    x: bodies.x[index],
    y: bodies.y[index],
    radius: bodies.radius[index],
  };
}

/** A body slower than this has no "ahead". */
const UNDER_WAY = 10;

/** A body's course, or any direction if it is hardly moving. */
export function courseOf(world: World, index: number): Point {
  const { x, y } = velocityOf(world, index);
  return magnitude(x, y) > UNDER_WAY ? unit(x, y) : world.random.direction();
}

export function heal(world: World, index: number, amount: number): void {
  const { health, maximumHealth } = world.bodies;
  const gained = Math.min(amount, maximumHealth[index] - health[index]);
  if (gained <= 0) return;
  health[index] += gained;
  world.raised.push({ type: 'heal', ...subjectOf(world, index), amount: gained });
}
