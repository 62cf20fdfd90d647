import { removeWhere } from '../../lists';
import { cosine, FULL_TURN } from '../../math/trigonometry';
import { clamp, distanceBetween, unit, type Disc } from '../../math/vector';
import { Firmness, Flag, NONE, type Handle } from '../../physics/bodies';
import { applyForce, steer } from '../../physics/motion';
import { friendlySpacing } from '../../physics/spacing';
import {
  directionTo,
  face,
  headingOf,
  isHeld,
  livingIndex,
  partnerOf,
  positionOf,
  shipIndex,
} from '../../state/body';
import { forEffectsOf } from '../../state/effects';
import { ENEMIES, Layer } from '../../state/layers';
import { isInSight } from '../../state/sight';
import type { Grip, Player, World } from '../../state/world';

// What a grip lifts, and how it carries it.

/** The grip takes what lies this near the ship, and this far to either side of the aim, in radians. */
const CONE = { reach: 34, spread: 0.9 };
/** The bulk that a grip bears: 25 chasers. */
const STRENGTH = 100;
/** Alone, a body may be this many times too much, and still be lifted. */
const OVERLOAD = 1.6;
/** A light but wide body counts by its size, or a ball of troops would fill the screen. */
const BULK_PER_RADIUS_SQUARED = 2;
/** Its own troops are lifted only with no enemy this many times the reach ahead. */
const CALM = 1.5;

/** The share of a ball that its bodies cover, when each keeps its spacing. */
const PACKING = 0.9;
/** A wreck is held farther off, or it would be hard to tell from the ship. */
const GAP_TO_HULL = { load: 2, wreck: 9 };
/** A body closes on the ball at `pull` times its distance a second. Inside `core` of the radius it only turns with it. */
const DRAW = { pull: 9, core: 0.6, topSpeed: 130, acceleration: 700, radiansPerSecond: 1.6 };
/** A body that a rock holds back is dropped once it is this much farther from the ball than the grip reaches. */
const SLACK = 21;
/** The share of the force on its load that the ship feels. It is lighter than one chaser, and could not bear it all. */
const REACTION = 0.004;

/** What a grip can lift, in the order that it prefers. A load is never of two sorts. */
const SORTS = [Layer.Wreck, Layer.Boulder, Layer.Swarm | Layer.EnemyTroop, Layer.AllyTroop];
export const LIFTABLE = SORTS.reduce((all, sort) => all | sort);

export function gripCone({ stats }: Player): { reach: number; spread: number } {
  return {
    reach: CONE.reach * stats.gripReach,
    spread: Math.min(FULL_TURN / 2, CONE.spread * stats.gripSpread),
  };
}

export function loadOf(world: World, { ship }: Player): number[] {
  return ship.grip.load.map((handle) => livingIndex(world, handle)).filter((index) => index !== NONE);
}

export function ballRadiusOf({ bodies, tuning }: World, load: readonly number[]): number {
  let area = 0;
  for (const index of load) {
    const room = friendlySpacing(tuning, 2 * bodies.radius[index]) / 2;
    area += room * room;
  }
  return Math.sqrt(area / PACKING);
}

/** Where the load is drawn to, and how large a ball it makes. A rock ahead brings it nearer. */
export function ballOf(world: World, player: Player): Disc {
  const { bodies, terrain } = world;
  const ship = shipIndex(world, player);
  const load = loadOf(world, player);
  const radius = ballRadiusOf(world, load);
  const gap =
    load.length === 1 && bodies.layer[load[0]] === Layer.Wreck ? GAP_TO_HULL.wreck : GAP_TO_HULL.load;
  const { x, y } = positionOf(world, ship);
  const aim = headingOf(world, ship);
  const distance = terrain.sweep({ x, y, radius: radius / 2 }, aim, bodies.radius[ship] + gap + radius);
  const ball = { x: x + aim.x * distance, y: y + aim.y * distance, radius };
  forEffectsOf(world, player, (effect, self) => effect.ball?.(world, ball, self));
  return ball;
}

/** The share of a grip's strength that a body takes. */
function burdenOf({ bodies }: World, { stats }: Player, index: number): number {
  const bulk = Math.max(
    bodies.mass[index],
    BULK_PER_RADIUS_SQUARED * bodies.radius[index] * bodies.radius[index],
  );
  return bulk / (STRENGTH * stats.gripStrength);
}

export function isTooHeavy(world: World, player: Player, index: number): boolean {
  return world.bodies.firmness[index] === Firmness.Unyielding || burdenOf(world, player, index) > OVERLOAD;
}

export function setFree(world: World, handle: Handle): void {
  const index = livingIndex(world, handle);
  if (index === NONE) return;
  world.bodies.flags[index] &= ~Flag.Held;
  if (world.bodies.layer[index] !== Layer.Wreck) world.bodies.passes[index] &= ~Layer.Ship;
}

export function dropLoad(world: World, grip: Grip): void {
  for (const handle of grip.load.splice(0)) setFree(world, handle);
}

export function switchOff(world: World, grip: Grip): void {
  dropLoad(world, grip);
  grip.isOn = false;
  grip.fullness = 0;
  grip.heaved = NONE;
}

/** Drops what has died or been left behind, and weighs the rest. */
export function weighLoad(world: World, player: Player): void {
  const { grip } = player.ship;
  const ball = ballOf(world, player);
  const leash = gripCone(player).reach + SLACK + ball.radius;
  removeWhere(grip.load, (handle) => {
    const index = livingIndex(world, handle);
    const isLost = index === NONE || distanceBetween(ball, positionOf(world, index)) > leash;
    if (isLost) setFree(world, handle);
    return isLost;
  });
  grip.fullness = Math.min(
    1,
    loadOf(world, player).reduce((sum, index) => sum + burdenOf(world, player, index), 0),
  );
}

/** The bodies of some layers that lie in sight before a ship, in no grip and no firmer than `firmest`. */
export function inCone(
  world: World,
  player: Player,
  layers: number,
  reaches = 1,
  firmest: number = Firmness.Braced,
): number[] {
  const { bodies } = world;
  const ship = shipIndex(world, player);
  const { reach, spread } = gripCone(player);
  const leastAlignment = cosine(spread);
  const from = positionOf(world, ship);
  const aim = headingOf(world, ship);
  return world.physics.space.within(from, reach * reaches, layers).filter((index) => {
    if (isHeld(world, index) || bodies.firmness[index] > firmest) return false;
    const way = directionTo(world, ship, index);
    return way.x * aim.x + way.y * aim.y >= leastAlignment && isInSight(world, from, index);
  });
}

/** What a grip could add to its load now. */
export function inReachOf(world: World, player: Player, mayLiftTroops = true): number[] {
  const [first] = loadOf(world, player) as (number | undefined)[];
  // The allowance is for rounding, which would otherwise turn away the last chaser.
  const room = first === undefined ? OVERLOAD : 1 - player.ship.grip.fullness + 1e-9;
  for (const sort of SORTS) {
    if (first !== undefined && (world.bodies.layer[first] & sort) === 0) continue;
    const wouldTakeTroops = first === undefined && sort === Layer.AllyTroop;
    if (wouldTakeTroops && (!mayLiftTroops || inCone(world, player, ENEMIES, CALM).length > 0)) continue;
    const found = inCone(world, player, sort).filter((index) => burdenOf(world, player, index) <= room);
    if (found.length > 0) return found;
  }
  return [];
}

/** Whether two bodies could be in one load. */
export function areOfOneSort({ bodies: { layer } }: World, one: number, other: number): boolean {
  return SORTS.some((sort) => layer[one] & sort && layer[other] & sort);
}

export function hold(world: World, player: Player, index: number): void {
  const { grip } = player.ship;
  world.bodies.flags[index] |= Flag.Held;
  // Or the ball could not follow an aim that swings right round.
  world.bodies.passes[index] |= Layer.Ship;
  grip.load.push(world.bodies.handle[index]);
  grip.fullness = Math.min(1, grip.fullness + burdenOf(world, player, index));
}

/** Takes the body nearest the ball. One a tick makes a stream that the eye can follow. */
export function lift(world: World, player: Player, mayLiftTroops: boolean): void {
  const { grip } = player.ship;
  // A throw is caught whole or not at all.
  const passing = partnerOf(world, player)?.ship.grip.thrown?.load ?? [];
  const candidates = (grip.fullness < 1 ? inReachOf(world, player, mayLiftTroops) : []).filter(
    (index) => !passing.includes(world.bodies.handle[index]),
  );
  if (candidates.length === 0) return;
  const ball = ballOf(world, player);
  const gapTo = (index: number): number => distanceBetween(ball, positionOf(world, index));
  const taken = candidates.reduce((nearest, index) => (gapTo(index) < gapTo(nearest) ? index : nearest));
  hold(world, player, taken);
  world.raised.push({
    type: 'lift',
    seat: player.seat,
    ...positionOf(world, taken),
    fullness: grip.fullness,
  });
}

/** Steers a held body into the ball that a ship carries. One that is alone makes for the very middle. */
export function drawIntoBall(world: World, index: number, ship: number, ball: Disc, isAlone = false): void {
  const { bodies } = world;
  const inwards = unit(ball.x - bodies.x[index], ball.y - bodies.y[index]);
  const distance = distanceBetween(ball, positionOf(world, index));
  const closing = clamp((distance - (isAlone ? 0 : ball.radius * DRAW.core)) * DRAW.pull, 0, DRAW.topSpeed);
  const turning = Math.min(distance, ball.radius) * DRAW.radiansPerSecond;
  steer(
    bodies,
    index,
    bodies.velocityX[ship] + inwards.x * closing + inwards.y * turning,
    bodies.velocityY[ship] + inwards.y * closing - inwards.x * turning,
    DRAW.acceleration,
  );
  // A staggered body slams, and a ball would grind itself to nothing.
  bodies.stagger[index] = 0;
  face(world, index, { x: inwards.y, y: -inwards.x });
}

/** Draws the load in, and lets the ship feel the effort. */
export function carry(world: World, player: Player): void {
  const { bodies } = world;
  const ship = shipIndex(world, player);
  const ball = ballOf(world, player);
  for (const index of loadOf(world, player)) {
    const before = { x: bodies.accelerationX[index], y: bodies.accelerationY[index] };
    drawIntoBall(world, index, ship, ball, player.ship.grip.load.length === 1);
    const felt = (-REACTION * bodies.mass[index]) / player.stats.gripStrength;
    applyForce(
      bodies,
      ship,
      (bodies.accelerationX[index] - before.x) * felt,
      (bodies.accelerationY[index] - before.y) * felt,
    );
  }
}
