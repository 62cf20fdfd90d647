// The lanes as one floor. It is the union of their segments, so its rail follows each lane's edges
// only where no other lane covers them, and its tiles lie on one hexagonal lattice that ignores
// direction. Bends and junctions then need no special cases.
import { clamp, distanceBetween, type LaneDefinition, type Point } from '../../sim/read';
import { between } from '../easing';
import { ahead, angleTo } from '../sprites/pen';
import { grain } from './noise';

/** A place on the floor, which belongs to whoever holds its lane that far along. */
export interface Holding extends Point {
  lane: number;
  distance: number;
}

/** Starts at its `x` and `y`. */
export interface Segment extends Holding {
  end: Point;
  angle: number;
  length: number;
  halfWidth: number;
  /** The turn into it and out of it, in radians. A lane's end counts as a half turn. */
  turnIn: number;
  turnOut: number;
}

/** Centred on its `x` and `y`, with the void on its left. */
export interface Rail extends Holding {
  angle: number;
  length: number;
  /** Where it runs into another lane's rail, if it does. */
  corner: Point | null;
}

export interface Tile extends Holding {
  /** Tiles shrink to fit against the rail. */
  scale: number;
  /** From 0 to 1. */
  grain: number;
}

export const TILE_RADIUS = 3.2;
export const PATCH = { columns: 8, rows: 8, width: 12 * TILE_RADIUS, height: 8 * Math.sqrt(3) * TILE_RADIUS };
/** The rail's kerb hides this much of a tile that overhangs the edge. */
const KERB_WIDTH = 2.2;
const RAIL_LENGTH = 8;
const RAIL_TURN = 0.16;
/** The sine of the least angle that makes a corner, and not just the inside of a bend. */
const SHARP_CORNER = 0.45;
/** A rail lies exactly on its own lane's edge, which must not count as covering it. */
const COVERED = 0.02;

export function segmentsOf(lanes: readonly Pick<LaneDefinition, 'width' | 'points'>[]): Segment[] {
  return lanes.flatMap(({ points, width }, lane) => {
    const angles = points.slice(1).map((end, index) => angleTo(points[index], end));
    const turnAt = (joint: number): number => {
      const turn = angles[joint] - angles[joint - 1];
      return joint === 0 || joint === angles.length ? Math.PI : Math.atan2(Math.sin(turn), Math.cos(turn));
    };
    let travelled = 0;
    return angles.map((angle, index) => {
      const [{ x, y }, end] = [points[index], points[index + 1]];
      const [distance, length] = [travelled, distanceBetween({ x, y }, end)];
      travelled += length;
      const [turnIn, turnOut] = [turnAt(index), turnAt(index + 1)];
      return { x, y, end, lane, distance, angle, length, halfWidth: width / 2, turnIn, turnOut };
    });
  });
}

/** The holding at a point, and how far inside the floor's edge it is: negative in the void. */
export function survey(segments: readonly Segment[], { x, y }: Point): Holding & { depth: number } {
  const best = { x, y, lane: 0, distance: 0, depth: -Infinity };
  for (const segment of segments) {
    const runX = segment.end.x - segment.x;
    const runY = segment.end.y - segment.y;
    const share = clamp(((x - segment.x) * runX + (y - segment.y) * runY) / segment.length ** 2, 0, 1);
    const depth = segment.halfWidth - Math.hypot(segment.x + runX * share - x, segment.y + runY * share - y);
    if (depth <= best.depth) continue;
    best.depth = depth;
    best.lane = segment.lane;
    best.distance = segment.distance + share * segment.length;
  }
  return best;
}

/** Everything in one square of the lattice. Patches are planned as they come into view. */
export function planPatch(
  all: readonly Segment[],
  column: number,
  row: number,
): { tiles: Tile[]; rails: Rail[] } {
  const centre = { x: (column + 0.5) * PATCH.width, y: (row + 0.5) * PATCH.height };
  const segments = all.filter((segment) => survey([segment], centre).depth > -PATCH.height);
  const isInside = ({ x, y }: Point): boolean =>
    Math.floor(x / PATCH.width) === column && Math.floor(y / PATCH.height) === row;
  const rails = segments
    .flatMap(edgesOf)
    .filter(([from]) => isInside(from))
    .flatMap(([from, to]) => exposedRail(segments, from, to));
  return { tiles: tilesOf(segments, column, row), rails };
}

function tilesOf(segments: readonly Segment[], patchColumn: number, patchRow: number): Tile[] {
  const tiles: Tile[] = [];
  for (let column = patchColumn * PATCH.columns; column < (patchColumn + 1) * PATCH.columns; column++) {
    for (let row = patchRow * PATCH.rows; row < (patchRow + 1) * PATCH.rows; row++) {
      const x = (column * PATCH.width) / PATCH.columns;
      const y = ((row + (column & 1) / 2) * PATCH.height) / PATCH.rows;
      const { depth, lane, distance } = survey(segments, { x, y });
      const scale = Math.min(1, (depth + KERB_WIDTH) / TILE_RADIUS);
      if (scale > 0.4) tiles.push({ x, y, lane, distance, scale, grain: grain(column, row) });
    }
  }
  return tiles;
}

/** Short pieces of a segment's outline, clockwise: each side, and the outside of the joint after it. */
function edgesOf(segment: Segment): [Point, Point][] {
  const { end, angle, length, halfWidth, turnIn, turnOut } = segment;
  const side = (from: Point, to: Point, heading: number, turn: number): [Point, Point][] => {
    const outwards = heading - Math.PI / 2;
    const start = ahead(from, outwards, halfWidth);
    return [
      ...pieces(Math.ceil(length / RAIL_LENGTH), (share) => ahead(start, heading, length * share)),
      ...pieces(Math.ceil(turn / RAIL_TURN), (share) => ahead(to, outwards + turn * share, halfWidth)),
    ];
  };
  const turnBack = turnIn === Math.PI ? Math.PI : -turnIn;
  return [...side(segment, end, angle, turnOut), ...side(end, segment, angle + Math.PI, turnBack)];
}

function pieces(count: number, pointAt: (share: number) => Point): [Point, Point][] {
  return Array.from({ length: count }, (_, index) => [pointAt(index / count), pointAt((index + 1) / count)]);
}

function exposedRail(segments: readonly Segment[], from: Point, to: Point): Rail[] {
  const isExposed = (point: Point): boolean => survey(segments, point).depth < COVERED;
  const lastExposed = (open: Point, wanted: Point): Point => {
    if (isExposed(wanted)) return wanted;
    for (let halving = 0; halving < 6; halving++) {
      const middle = between(open, wanted);
      if (isExposed(middle)) open = middle;
      else wanted = middle;
    }
    return open;
  };
  const open = [from, to, between(from, to)].find(isExposed);
  if (!open) return [];
  const [start, end] = [lastExposed(open, from), lastExposed(open, to)];
  const { x, y, lane, distance } = survey(segments, between(start, end));
  const length = distanceBetween(start, end);
  const angle = angleTo(from, to);
  const isCut = !isExposed(ahead(end, angle, 0.15));
  const corner = isCut && survey(segments, ahead(end, angle, 1)).depth > SHARP_CORNER ? end : null;
  return length > COVERED ? [{ x, y, lane, distance, angle, length, corner }] : [];
}
