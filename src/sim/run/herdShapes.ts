import { FULL_TURN, directionAt, rotate, cosine } from '../math/trigonometry';
import { along, dot, type Point } from '../math/vector';
import type { HerdShape } from '../state/content';
import { type Lane, nearestLane, locateOnLane, pointOnLane } from '../terrain/lane';

// The shapes that herds come in. Each lists places from its front rank backwards and without end, so that where a
// rock or the arena's edge takes a place, the herd is deeper instead of smaller.

/** Between neighbours: just over their spacing, so that a herd is a wall from its first tick. */
const GAP = 3.5;
const RANK_GAP = GAP * 0.87;
/** A wall is this many times as wide as it is deep, up to a width that still fits the view. */
const WALL = { slenderness: 5, mostFiles: 48 };
const WEDGE_FILES_PER_RANK = 1.3;
/** Radians from the herd's way to each jaw. */
const JAW_ANGLE = 1.15;
const RIVER_FILES = { least: 7, perRoot: 0.4 };
/** Within `thinSide` radians of the herd's way, a ring has its first rank alone. */
const RING = { radius: 62, thinSide: 0.55 };

export interface Approach {
  ship: Point;
  /** From the ship towards where the herd comes from. */
  way: Point;
  /** How far off its front rank stands, in a direction. */
  standOff: (way: Point) => number;
  size: number;
  lanes: readonly Lane[];
  /** The middle of one of the map's spawn zones, if it has any. */
  zone: Point | null;
}

/** Places across a rank. Every other rank is shifted, to close the gaps in the one before. */
function* abreast(files: number, rank: number): Generator<number> {
  for (let file = 0; file < files; file++) yield (file - (files - 1) / 2 + (rank % 2) / 2) * GAP;
}

function* ranks({ ship, way, standOff }: Approach, filesIn: (rank: number) => number): Generator<Point> {
  for (let rank = 0; ; rank++) {
    const out = standOff(way) + rank * RANK_GAP;
    for (const across of abreast(filesIn(rank), rank))
      yield { x: ship.x + way.x * out - way.y * across, y: ship.y + way.y * out + way.x * across };
  }
}

function* circles(
  centre: Point,
  first: number,
  keeps: (way: Point, rank: number) => boolean,
): Generator<Point> {
  for (let rank = 0; ; rank++) {
    const radius = first + rank * RANK_GAP;
    const files = Math.floor((FULL_TURN * radius) / GAP);
    for (let file = 0; file < files; file++) {
      const way = directionAt((FULL_TURN * (file + (rank % 2) / 2)) / files);
      if (keeps(way, rank)) yield along(centre, way, radius);
    }
  }
}

function wall(approach: Approach): Generator<Point> {
  return ranks(approach, () =>
    Math.min(WALL.mostFiles, Math.ceil(Math.sqrt(approach.size * WALL.slenderness))),
  );
}

function wedge(approach: Approach): Generator<Point> {
  return ranks(approach, (rank) => 1 + 2 * Math.round((rank * WEDGE_FILES_PER_RANK) / 2));
}

function* jaws(approach: Approach): Generator<Point> {
  const sides = [-JAW_ANGLE, JAW_ANGLE].map((angle) =>
    wall({ ...approach, way: rotate(approach.way, angle), size: approach.size / 2 }),
  );
  for (;;) for (const side of sides) yield side.next().value;
}

/** Down the lane nearest the ship, from whichever end the herd's way points to. It ends with the lane. */
function* river({ ship, way, standOff, size, lanes }: Approach): Generator<Point> {
  const { lane } = nearestLane(lanes, ship);
  const { distance, tangentX, tangentY } = locateOnLane(lane, ship);
  const sense = way.x * tangentX + way.y * tangentY < 0 ? -1 : 1;
  const files = Math.max(RIVER_FILES.least, Math.round(Math.sqrt(size) * RIVER_FILES.perRoot));
  const head = distance + sense * standOff({ x: tangentX, y: tangentY });
  for (let rank = 0, at = head; at >= 0 && at <= lane.length; rank++, at += sense * RANK_GAP)
    for (const across of abreast(files, rank)) yield pointOnLane(lane, at, across);
}

function ring({ ship, way }: Approach): Generator<Point> {
  const thin = cosine(RING.thinSide);
  return circles(ship, RING.radius, (outwards, rank) => rank === 0 || dot(outwards, way) < thin);
}

function pool(approach: Approach): Generator<Point> {
  return approach.zone ? circles(approach.zone, GAP / 2, () => true) : wedge(approach);
}

/** One rank, for a kind that holds its course. */
function line(approach: Approach): Generator<Point> {
  return ranks(approach, () => approach.size);
}

export const HERD_SHAPES: Readonly<Record<HerdShape, (approach: Approach) => Generator<Point>>> = {
  wall,
  wedge,
  jaws,
  river,
  ring,
  pool,
  line,
};
