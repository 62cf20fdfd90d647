// Finds a herd its ground: out of view round a ship, or in one of the map's lairs.
import { directionBetween, distanceBetween, type Point } from '../math/vector';
import { positionOf, shipPlaces } from '../state/body';
import type { HerdShape, Herd } from '../state/content';
import { LIVING } from '../state/layers';
import type { Run, ComingHerd } from '../state/run';
import type { World } from '../state/world';
import { isOutOfSight, isOpenGround, edgeOfSight } from './arrivals';
import { type Approach, HERD_SHAPES } from './herdShapes';

/** Directions are tried until one has room for this share of the herd. */
const WAYS = { tries: 8, enough: 0.9 };
/** A shape is given up after this many places for each body. */
const PLACES_PER_BODY = 4;
/** Where a map is too small to hide a herd, it stands this far off instead. */
const STAND_OFF_IN_VIEW = 45;
const ROOM = 1.6;
/** A herd lies only in a lair that is at least this far from the ship. */
const LAIR_STAND_OFF = 90;

export type Ground = Omit<ComingHerd, 'tick'>;

export function hasRoomToHatch(world: World, at: Point): boolean {
  return isOpenGround(world, at, ROOM) && world.physics.space.find(at.x, at.y, ROOM, LIVING) === 0;
}

function placesFor({ world }: Run, shape: HerdShape, approach: Approach, mayBeSeen: boolean): Point[] {
  const ships = shipPlaces(world);
  const places: Point[] = [];
  let tries = approach.size * PLACES_PER_BODY;
  for (const at of HERD_SHAPES[shape](approach)) {
    if (places.length === approach.size || tries-- === 0) break;
    if (!mayBeSeen && !ships.every((ship) => isOutOfSight(ship, at))) continue;
    if (hasRoomToHatch(world, at)) places.push(at);
  }
  return places;
}

/** Finds a herd room out of view if there is any, and in view if not. A ring is always in view. */
export function layOut(run: Run, herd: Herd, ship: number, firstWay: Point, inView = false): Ground {
  const { world, sector } = run;
  const { size } = herd;
  const { random, lanes } = world;
  const { spawnZones } = sector.map;
  const best: Ground = { herd, way: firstWay, places: [] };
  for (let attempt = 0; attempt < 3 * WAYS.tries && best.places.length < size * WAYS.enough; attempt++) {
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
    if (places.length > best.places.length) Object.assign(best, { way, places });
  }
  return best;
}

/** Lays a pool in the nearest lair that has room for it. */
export function layInWait(run: Run, herd: Herd, ship: Point): Ground | undefined {
  const { world, sector } = run;
  const { size } = herd;
  const lairs = sector.map.lairs
    .filter((lair) => distanceBetween(lair, ship) >= LAIR_STAND_OFF)
    .sort((one, other) => distanceBetween(one, ship) - distanceBetween(other, ship));
  for (const zone of lairs) {
    const way = directionBetween(ship, zone);
    const approach = { ship, way, standOff: edgeOfSight, size, lanes: world.lanes, zone };
    const places = placesFor(run, 'pool', approach, true);
    if (places.length < size * WAYS.enough) continue;
    const radius = distanceBetween(zone, places[places.length - 1]);
    const lair = { ...zone, radius, laidTick: world.tick, isAwake: false };
    return { herd, way, places, lair };
  }
  return undefined;
}
