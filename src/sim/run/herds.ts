import { removeWhere } from '../lists';
import { rotate } from '../math/trigonometry';
import { clamp, directionBetween, distanceBetween, opposite, overlap, type Point } from '../math/vector';
import { Flag, NONE } from '../physics/bodies';
import {
  courseOf,
  distanceTo,
  face,
  kindOf,
  positionOf,
  shipIndex,
  shipIndices,
  shipPlaces,
} from '../state/body';
import { type HerdShape, type Herd, byId } from '../state/content';
import { LIVING, Layer } from '../state/layers';
import type { Run, ComingHerd } from '../state/run';
import type { World } from '../state/world';
import { vanish } from '../systems/combat/death';
import { ticksIn } from '../time';
import { isOutOfSight, isOpenGround, edgeOfSight } from './arrivals';
import { overtimeFactor, enemyScale } from './clock';
import { type Approach, HERD_SHAPES } from './herdShapes';
import { pickSwarmKind, release } from './swarmBodies';

// The campaign's swarm comes in herds, to each sector's rhythm. A herd's places are chosen and shown first, and its
// bodies hatch in them a little later, so that one which must appear in view is no surprise. Where the map has lairs, a
// pool lies in one of them until a ship comes near.

export const HERD_WARNING_TICKS = ticksIn(1.5);
/** The share of herds that come from where the ship is heading. */
const SHARE_AHEAD = 0.6;
/** Radians to either side of the ship's course. */
const AHEAD_SPREAD = 0.6;
/** Directions are tried until one has room for this share of the herd. */
const WAYS = { tries: 8, enough: 0.9 };
/** A shape is given up after this many places for each body. */
const PLACES_PER_BODY = 4;
/** Where a map is too small to hide a herd, it stands this far off instead. */
const STAND_OFF_IN_VIEW = 45;
/** Nothing hatches this near a ship, so that flying into a warning is not punished with a bite. */
const SAFE_DISTANCE = 9;
const ROOM = 1.6;
const STRAGGLER_DISTANCE = 210;
/** A herd lies in a lair at least `standOff` from the ship, and wakes for one within `hearing` of its edge. */
const AMBUSH = { standOff: 90, hearing: 25, patience: ticksIn(20) };

function isVacant(world: World, at: Point): boolean {
  return isOpenGround(world, at, ROOM) && world.physics.space.find(at.x, at.y, ROOM, LIVING) === 0;
}

function placesFor({ world }: Run, shape: HerdShape, approach: Approach, mayBeSeen: boolean): Point[] {
  const ships = shipPlaces(world);
  const places: Point[] = [];
  let tries = approach.size * PLACES_PER_BODY;
  for (const at of HERD_SHAPES[shape](approach)) {
    if (places.length === approach.size || tries-- === 0) break;
    if (!mayBeSeen && !ships.every((ship) => isOutOfSight(ship, at))) continue;
    if (isVacant(world, at)) places.push(at);
  }
  return places;
}

/** Finds a herd room out of view if there is any, and in view if not. A ring is always in view. */
function layOut(run: Run, herd: Herd, ship: number, firstWay: Point, inView = false): ComingHerd {
  const { world, sector } = run;
  const { size } = herd;
  const { random, lanes } = world;
  const { spawnZones } = sector.map;
  const coming: ComingHerd = { tick: world.tick + HERD_WARNING_TICKS, herd, way: firstWay, places: [] };
  for (let attempt = 0; attempt < 3 * WAYS.tries && coming.places.length < size * WAYS.enough; attempt++) {
    // First its own shape unseen, then a wall unseen, and last a ring or a wall in view.
    const resort = Math.floor(attempt / WAYS.tries);
    const shape =
      resort === 0 || herd.kind ? herd.shape : resort === 1 || attempt % 2 === 0 ? 'wall' : 'ring';
    const mayBeSeen = inView || shape === 'ring' || resort === 2;
    const way = attempt === 0 ? firstWay : random.direction();
    const standOff = mayBeSeen ? (): number => STAND_OFF_IN_VIEW : edgeOfSight;
    const zone = spawnZones.length > 0 ? random.pick(spawnZones) : null;
    const approach = { ship: positionOf(world, ship), way, standOff, size, lanes, zone };
    const places = placesFor(run, shape, approach, mayBeSeen);
    if (places.length > coming.places.length) Object.assign(coming, { way, places });
  }
  return coming;
}

/** Lays a pool in the nearest lair that has room for it. */
function layInWait(run: Run, herd: Herd, ship: Point): ComingHerd | undefined {
  const { world, sector } = run;
  const { size } = herd;
  const lairs = sector.map.lairs
    .filter((lair) => distanceBetween(lair, ship) >= AMBUSH.standOff)
    .sort((one, other) => distanceBetween(one, ship) - distanceBetween(other, ship));
  for (const zone of lairs) {
    const way = directionBetween(ship, zone);
    const approach = { ship, way, standOff: edgeOfSight, size, lanes: world.lanes, zone };
    const places = placesFor(run, 'pool', approach, true);
    if (places.length < size * WAYS.enough) continue;
    const radius = distanceBetween(zone, places[places.length - 1]);
    const lair = { ...zone, radius, laidTick: world.tick, isAwake: false };
    return { tick: world.tick + AMBUSH.patience + HERD_WARNING_TICKS, herd, way, places, lair };
  }
  return undefined;
}

function announce({ world }: Run, { herd, places }: ComingHerd): void {
  const ships = shipPlaces(world);
  const inView = places.some((at) => ships.some((ship) => !isOutOfSight(ship, at)));
  world.raised.push({ type: 'herd', shape: herd.shape, size: places.length, inView });
}

/** A herd that lies in wait gives the usual warning when a ship comes near, or when its patience ends. */
function stir(run: Run, coming: ComingHerd): void {
  const { world } = run;
  const { lair } = coming;
  if (!lair || lair.isAwake) return;
  const isHeard = shipIndices(world).some((ship) => overlap(lair, positionOf(world, ship), AMBUSH.hearing));
  if (!isHeard && coming.tick > world.tick + HERD_WARNING_TICKS) return;
  lair.isAwake = true;
  coming.tick = world.tick + HERD_WARNING_TICKS;
  coming.places = coming.places.filter((at) => isVacant(world, at));
  announce(run, coming);
}

/** From ahead of the ship, or else from the side of a lair. */
function wayOfHerd({ world, sector }: Run, ship: number): Point {
  const { random } = world;
  if (random.chance(SHARE_AHEAD))
    return rotate(courseOf(world, ship), random.between(-AHEAD_SPREAD, AHEAD_SPREAD));
  if (sector.map.lairs.length === 0) return random.direction();
  const [lair, at] = [random.pick(sector.map.lairs), positionOf(world, ship)];
  return directionBetween(at, lair);
}

/** Whether a body of a hunting kind is being led somewhere else, as a river is. */
function isOtherwiseLed(world: World, index: number): boolean {
  const kind = kindOf(world, index);
  return kind.role === 'swarm' && kind.movement === 'hunts' && (world.bodies.flags[index] & Flag.Hunts) === 0;
}

/** Takes off the field what the ships have left far behind, which would otherwise roll into a harmless ball. */
function recallStragglers(world: World): number {
  const { bodies } = world;
  const ships = shipIndices(world);
  let recalled = 0;
  for (let index = 0; index < bodies.count; index++) {
    if (bodies.layer[index] !== Layer.Swarm || isOtherwiseLed(world, index)) continue;
    if (ships.some((ship) => distanceTo(world, ship, index) <= STRAGGLER_DISTANCE)) continue;
    vanish(world, index);
    recalled++;
  }
  return recalled;
}

function warnOfHerd(run: Run, herd: Herd): void {
  const { world, sector } = run;
  // Stragglers come again with the herd.
  const stragglers = herd.kind ? 0 : recallStragglers(world);
  const waiting = sector.comingHerds.reduce((sum, { places }) => sum + places.length, 0);
  const room = sector.plan.mostSwarm - sector.swarmCount - waiting;
  const wanted = herd.size * (herd.kind ? 1 : sector.herdShare) * world.enemy.spawnRate * overtimeFactor(run);
  const size = stragglers + Math.round(clamp(room, herd.kind ? herd.size : 0, wanted));
  if (size === 0) return;
  const ship = world.random.pick(shipIndices(world));
  const sized = { ...herd, size };
  const inWait = herd.shape === 'pool' ? layInWait(run, sized, positionOf(world, ship)) : undefined;
  const coming = inWait ?? layOut(run, sized, ship, wayOfHerd(run, ship));
  sector.comingHerds.push(coming);
  if (!inWait) announce(run, coming);
}

function hatch(run: Run, { herd, way, places }: ComingHerd): void {
  const { world } = run;
  const ships = shipPlaces(world);
  for (const at of places) {
    if (ships.some((ship) => distanceBetween(at, ship) <= SAFE_DISTANCE)) continue;
    const kind = herd.kind ? byId(run.content.swarm, herd.kind) : pickSwarmKind(run);
    const index = release(run, kind, at, enemyScale(run));
    if (index === NONE) continue;
    face(world, index, opposite(way));
    // A line keeps that heading, so it skips the first beat, in which each would choose its own.
    if (herd.shape === 'line' && kind.mind) world.actors[world.actors.length - 1].beat = 1;
  }
}

/** Brings a herd on with no warning. It comes from `way` if there is room. */
export function hatchAtOnce(run: Run, herd: Herd, way: Point, inView = false): void {
  const size = Math.round(herd.size * run.world.enemy.spawnRate);
  hatch(run, layOut(run, { ...herd, size }, shipIndices(run.world)[0], way, inView));
}

/** The first herd is there from the start, by the shortest way, so that there is something to shoot at once. */
export function sendOpeningHerd(run: Run): void {
  const { y } = positionOf(run.world, shipIndex(run.world));
  hatchAtOnce(run, run.sector.plan.herds[0], { x: 0, y: y > 0 ? -1 : 1 });
}

export function sendHerds(run: Run): void {
  const { world, sector } = run;
  const { herds } = sector.plan;
  let due = world.tick % herds.reduce((sum, { seconds }) => sum + ticksIn(seconds), 0);
  for (const herd of herds) {
    if (due === 0) warnOfHerd(run, herd);
    due -= ticksIn(herd.seconds);
  }
  removeWhere(sector.comingHerds, (coming) => {
    stir(run, coming);
    if (coming.tick <= world.tick) hatch(run, coming);
    return coming.tick <= world.tick;
  });
}
