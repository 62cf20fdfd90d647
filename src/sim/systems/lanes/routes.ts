// When a troop cannot walk straight to where it is going, it plans a route and follows that.
import { scramble } from '../../math/hash';
import { directionAt, FULL_TURN, rotate } from '../../math/trigonometry';
import {
  along,
  type Disc,
  distanceBetween,
  magnitude,
  type Point,
  positivePart,
  unit,
} from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { livingIndex, positionOf, face } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Troop, TroopRoute, World } from '../../state/world';
import { advanceOnLane, type Lane, lanesByNearness, locateOnLane, nearestSubPath } from '../../terrain/lane';
import { ticksIn } from '../../time';
import {
  isAtStation,
  marchLeft,
  objectiveOf,
  onwards,
  toLane,
  toPost,
  toStation,
  toVantage,
} from './errands';
import { GRAZE, isBreakingThrough, isWayClear, roomAhead, SCENERY } from './obstacles';
import { canHit, canStrike, marchSign } from './ranges';
import { type Errand, findWay } from './search';
import { isQueueing } from './traffic';

/** A troop looks at the way ahead, and for its objective, once in this many ticks. */
const LOOK_TICKS = 6;
const OBJECTIVE_TICKS = 5 * LOOK_TICKS;
const LOOK_AHEAD = 3;
/** A troop that wants to move should get at least this far in this time. */
const LEAST_HEADWAY = 2;
const HEADWAY_TICKS = ticksIn(1.5);
/** A route on which only a crowd stands is as good as ever, so the troop keeps it until it has tried squeezing through. */
const CROWDED_TICKS = ticksIn(4.5);
/** The wait before another plan. After a failure it grows with the search, which is then at its dearest. */
const REPLAN_TICKS = ticksIn(0.3);
const RETRY_TICKS_PER_NODE = 0.05;
/** A waypoint this near has been reached, and one as far as `CORNER_CUT` may be walked to directly. */
const ARRIVAL = 1.5;
const CORNER_CUT = 12;
/** How many directions a troop that backs off chooses from, and how far it goes. */
const BACKING_OFF = { ways: 12, distance: 12 };
/** How many lanes a troop that has landed tries to find a way to. */
const LANES_TRIED = 4;

function discOf({ bodies }: World, index: number): Disc {
  return { x: bodies.x[index], y: bodies.y[index], radius: bodies.radius[index] };
}

/** Bends the velocity that a troop wants, `wanted`, along a route if it needs one. */
export function guide(world: World, troop: Troop, index: number, wanted: Point, speed: number): void {
  if ((world.tick + world.bodies.serial[index]) % LOOK_TICKS === 0) reviewWay(world, troop, index, wanted);
  const next = troop.route && nextWaypoint(world, troop, troop.route, index);
  if (!next) return;
  const way = unit(next.x - world.bodies.x[index], next.y - world.bodies.y[index]);
  wanted.x = way.x * speed;
  wanted.y = way.y * speed;
  if (troop.state === 'moving' && !troop.order) face(world, index, way);
}

function reviewWay(world: World, troop: Troop, index: number, wanted: Point): void {
  const { order, station, kind } = troop;
  const walker = discOf(world, index);
  const isStalled = hasStalled(world, troop, walker, wanted);
  const target = order ? NONE : livingIndex(world, troop.target);
  if (target !== NONE && canStrike(world, kind, index, target)) {
    troop.route = null;
    return;
  }
  if (troop.route && (!isStalled || isBreakingThrough(world, index))) return;
  if (!mayPlan(world, troop)) return;

  // A route on which it has stalled is given up, even if it needs no other.
  troop.route = null;
  const isHeldUp = isStalled || isBlocked(world, walker, wanted);
  if (order) {
    if (isHeldUp) plan(world, troop, walker, toPost(order.post));
  } else if (target !== NONE) {
    if (isHeldUp || !canHit(world, kind, walker, target))
      plan(world, troop, walker, toVantage(world, troop, target));
  } else if (station) {
    if (isHeldUp && !isAtStation(walker, station)) plan(world, troop, walker, toStation(station));
  } else if (isHeldUp || (world.tick + world.bodies.serial[index]) % OBJECTIVE_TICKS === 0) {
    const objective = objectiveOf(world, troop);
    if (objective !== NONE) plan(world, troop, walker, toVantage(world, troop, objective));
    else if (isHeldUp && marchLeft(world, troop) > 0) plan(world, troop, walker, onwards(world, troop));
  }
}

/** All troops share one allowance of searching. The longer one has been stalled the more it may borrow, so none starves. */
function mayPlan({ tick, planningTick }: World, { planTick, headway }: Troop): boolean {
  const overdue = positivePart(tick - headway.tick - HEADWAY_TICKS);
  return tick >= planTick && planningTick < tick + 1 + overdue;
}

function hasStalled(world: World, troop: Troop, walker: Disc, wanted: Point): boolean {
  const { tick } = world;
  const { headway, route, order } = troop;
  const isWaiting =
    !route && (magnitude(wanted.x, wanted.y) < LEAST_HEADWAY || (!order && isQueueing(troop)));
  if (isWaiting || distanceBetween(headway, walker) >= LEAST_HEADWAY) {
    headway.x = walker.x;
    headway.y = walker.y;
    headway.tick = tick;
  }
  if (tick - headway.tick < HEADWAY_TICKS) return false;
  const next = route?.waypoints.at(-1);
  return (
    !next || tick - headway.tick >= CROWDED_TICKS || !isWayClear(world, walker, next, SCENERY | Layer.Swarm)
  );
}

function isBlocked(world: World, walker: Disc, wanted: Point): boolean {
  if (magnitude(wanted.x, wanted.y) < LEAST_HEADWAY) return false;
  const way = unit(wanted.x, wanted.y);
  return !isWayClear(world, walker, { x: walker.x + way.x * LOOK_AHEAD, y: walker.y + way.y * LOOK_AHEAD });
}

/** Returns whether there is a way. */
function plan(world: World, troop: Troop, walker: Disc, errand: Errand & { segment?: number }): boolean {
  const waypoints = findWay(world, walker, errand);
  troop.route = waypoints && { waypoints, segment: errand.segment ?? null };
  troop.planTick = world.tick + (waypoints ? REPLAN_TICKS : errand.mostNodes * RETRY_TICKS_PER_NODE);
  troop.headway.tick = world.tick;
  return waypoints !== null;
}

/** Sends a troop a few steps into the most open ground, from where a search may find the way that it missed. */
export function backOff(world: World, troop: Troop, index: number): void {
  const walker = discOf(world, index);
  const slim = { ...walker, radius: walker.radius - GRAZE };
  const first = directionAt(scramble(world.tick) >>> 16);
  const [{ way, room }] = Array.from({ length: BACKING_OFF.ways }, (_, turn) => {
    const way = rotate(first, (FULL_TURN * turn) / BACKING_OFF.ways);
    return { way, room: roomAhead(world, slim, way, BACKING_OFF.distance, SCENERY | Layer.Swarm) };
  }).sort((one, other) => other.room - one.room);
  troop.route = { waypoints: [along(walker, way, room)], segment: null };
  troop.planTick = troop.headway.tick = world.tick;
}

/** Ticks off a waypoint that is reached or needless, and ends the route at the last. */
function nextWaypoint(
  world: World,
  troop: Troop,
  { waypoints, segment }: TroopRoute,
  index: number,
): Point | undefined {
  const walker = discOf(world, index);
  const [next, after] = [waypoints[waypoints.length - 1], waypoints.at(-2)];
  const isNeedless =
    after &&
    distanceBetween(walker, after) < CORNER_CUT &&
    isWayClear(world, walker, after, SCENERY | Layer.Swarm);
  if (isNeedless || distanceBetween(walker, next) < ARRIVAL) waypoints.pop();
  if (waypoints.length > 0) return waypoints.at(-1);
  troop.route = null;
  if (segment !== null) {
    troop.place.segment = segment;
    advanceOnLane(troop.lane, walker, troop.place, marchSign(troop));
  }
  troop.subPath = nearestSubPath(troop.lane, troop.place.offset);
  return undefined;
}

/** Has a troop take up a lane from wherever it now is. */
export function joinLane(world: World, troop: Troop, lane: Lane): void {
  troop.lane = lane;
  troop.route = null;
  troop.planTick = 0;
  Object.assign(troop.place, locateOnLane(lane, positionOf(world, world.bodies.indexOf(troop.body))));
  troop.subPath = nearestSubPath(lane, troop.place.offset);
}

/** Has a troop join the nearest lane that it can reach, or failing that the nearest. */
export function joinNearestLane(world: World, troop: Troop, index: number): void {
  const walker = discOf(world, index);
  const nearest = lanesByNearness(world.lanes, walker).slice(0, LANES_TRIED);
  for (const { lane, distance, gap } of nearest) {
    joinLane(world, troop, lane);
    if (gap <= lane.width / 2 || plan(world, troop, walker, toLane(lane, distance, marchSign(troop)))) return;
  }
  joinLane(world, troop, nearest[0].lane);
}
