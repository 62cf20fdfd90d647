// The places that a troop may have to find its way to.
import { type Disc, distanceBetween, magnitude, type Point, positivePart, clamp } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { livingIndex } from '../../state/body';
import { STRUCTURES, HOSTILE_TO } from '../../state/layers';
import type { Structure, Troop, World } from '../../state/world';
import {
  advanceOnLane,
  followLane,
  type Lane,
  locateOnLane,
  pointOnLane,
  segmentAt,
  subPathOffset,
} from '../../terrain/lane';
import { obstaclesNear } from './obstacles';
import { canHit, fightingDistance, marchSign, rangeFrom } from './ranges';
import { type Errand, STEP } from './search';

/** A target that moves, or a post, is worth only a short way round. */
const MOST_NODES = { near: 600, far: 8000 };
/** A detour rejoins its lane where there is this much open ground, or else this far on. */
const OPEN_STRETCH = 12;
const LONGEST_DETOUR = 60;
/** A lane belongs to a Core or gate whose edge is this near its end, and its march is over this far short of one. */
const DOORSTEP = 24;
const STATION_REACH = 20;

export function toPost(post: Point): Errand {
  return { shortfall: (at) => positivePart(distanceBetween(at, post) - STEP), mostNodes: MOST_NODES.near };
}

/** A station may cover something solid, so its surroundings will do. */
export function toStation(station: Disc): Errand {
  const reach = Math.max(station.radius, STATION_REACH);
  return { shortfall: (at) => positivePart(distanceBetween(at, station) - reach), mostNodes: MOST_NODES.far };
}

export function isAtStation(at: Point, station: Disc): boolean {
  return distanceBetween(at, station) <= Math.max(station.radius, STATION_REACH) + STEP;
}

/** To where the troop can strike a target. Only for a structure, or from a station, may that be off its lane. */
export function toVantage(world: World, { kind, lane, place, station }: Troop, target: number): Errand {
  const isStructure = (world.bodies.layer[target] & STRUCTURES) !== 0;
  function offLane(at: Point): number {
    const there = { ...place };
    followLane(lane, at, there);
    return positivePart(Math.abs(there.offset) - lane.width / 2);
  }
  return {
    shortfall: (at) =>
      positivePart(rangeFrom(world, at, target) - fightingDistance(kind)) +
        (isStructure || station ? 0 : offLane(at)) || (canHit(world, kind, at, target) ? 0 : STEP),
    mostNodes: isStructure ? MOST_NODES.far : MOST_NODES.near,
  };
}

/** Onto a lane, at `distance` along it or farther on in the direction of `sign`. */
export function toLane(lane: Lane, distance: number, sign: number): Errand & { segment: number } {
  const segment = segmentAt(lane, distance);
  const place = { segment, distance, offset: 0, tangentX: 1, tangentY: 0 };
  function shortfall(at: Point): number {
    place.segment = segment;
    advanceOnLane(lane, at, place, sign);
    const along =
      positivePart((distance - place.distance) * sign) +
      positivePart(-place.distance) +
      positivePart(place.distance - lane.length);
    return magnitude(along, positivePart(Math.abs(place.offset) - lane.width / 2));
  }
  return { shortfall, segment, mostNodes: MOST_NODES.far };
}

function structureAtEnd(world: World, { lane, team }: Troop): Structure | undefined {
  const end = lane.points[team === 'ally' ? lane.points.length - 1 : 0];
  return world.structures.find(
    (structure) =>
      structure.role !== 'pylon' && distanceBetween(structure, end) - structure.radius < DOORSTEP,
  );
}

/** How much of its lane a troop has still to march. */
export function marchLeft(world: World, troop: Troop): number {
  const { lane, place, team } = troop;
  return (
    (team === 'ally' ? lane.length - place.distance : place.distance) -
    (structureAtEnd(world, troop) ? DOORSTEP : 2 * STEP)
  );
}

/** Past whatever is in the way, and back onto the troop's lane. */
export function onwards(world: World, troop: Troop): Errand & { segment: number } {
  const { lane, place, kind, subPath } = troop;
  const sign = marchSign(troop);
  const farthest = Math.min(LONGEST_DETOUR, marchLeft(world, troop));
  let ahead = 0;
  for (let open = 0; open < OPEN_STRETCH && ahead < farthest;) {
    ahead = Math.min(farthest, ahead + STEP);
    const at = pointOnLane(lane, place.distance + ahead * sign, subPathOffset(lane, subPath));
    open = obstaclesNear(world, at, kind.radius).length > 0 ? 0 : open + STEP;
  }
  return toLane(lane, clamp(place.distance + ahead * sign, 0, lane.length), sign);
}

/** What a troop has marched its lane to attack, once it has come that far: its lane's pylon, or the Core. */
export function objectiveOf(world: World, troop: Troop): number {
  const { lane, place, team } = troop;
  const hasArrived = marchLeft(world, troop) <= 0;
  const objective =
    team === 'enemy'
      ? hasArrived && structureAtEnd(world, troop)
      : world.structures.find(
          (pylon) =>
            pylon.role === 'pylon' &&
            pylon.lane === lane.index &&
            !pylon.fallen &&
            (hasArrived || place.distance >= locateOnLane(lane, pylon).distance),
        );
  const index = objective ? livingIndex(world, objective.body) : NONE;
  return index !== NONE && world.bodies.layer[index] & HOSTILE_TO[team] ? index : NONE;
}
