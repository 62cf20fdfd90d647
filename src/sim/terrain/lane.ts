// A lane is a polyline with a width. A place on it is a distance along the centre line and an offset across.
import { clamp, distanceBetween, magnitude, type Point } from '../math/vector';
import type { LaneDefinition } from './map';

interface Segment extends Point {
  tangentX: number;
  tangentY: number;
  length: number;
  /** How far along the lane it starts. */
  start: number;
}

export interface Lane extends LaneDefinition {
  readonly index: number;
  readonly length: number;
  readonly segments: readonly Segment[];
  /** By lane index: whether that lane's centre line crosses or meets this one's. A lane meets itself. */
  readonly meets: readonly boolean[];
}

export interface LanePlace {
  segment: number;
  /** Runs past 0 and the lane's length for a point beyond its ends. */
  distance: number;
  /** To the right of an ally's march, on a screen whose `y` points down. */
  offset: number;
  /** The way allies march here. */
  tangentX: number;
  tangentY: number;
}

/** Centre lines this near count as meeting, since a map editor seldom puts two points exactly together. */
const MEETING_DISTANCE = 0.5;
const NO_LENGTH = 1e-6;

function segmentsOf(points: readonly Point[]): Segment[] {
  const segments: Segment[] = [];
  let start = 0;
  for (let end = 1; end < points.length; end++) {
    const { x, y } = points[end - 1];
    const length = distanceBetween(points[end - 1], points[end]);
    if (length < NO_LENGTH) continue;
    segments.push({
      x,
      y,
      tangentX: (points[end].x - x) / length,
      tangentY: (points[end].y - y) / length,
      length,
      start,
    });
    start += length;
  }
  return segments.length > 0 ? segments : [{ ...points[0], tangentX: 1, tangentY: 0, length: 0, start: 0 }];
}

function alongSegment(segment: Segment, point: Point): number {
  return (point.x - segment.x) * segment.tangentX + (point.y - segment.y) * segment.tangentY;
}

function acrossSegment(segment: Segment, point: Point): number {
  return (point.y - segment.y) * segment.tangentX - (point.x - segment.x) * segment.tangentY;
}

function squaredDistanceTo(segment: Segment, point: Point): number {
  const along = alongSegment(segment, point);
  const beyond = along - clamp(along, 0, segment.length);
  const across = acrossSegment(segment, point);
  return beyond * beyond + across * across;
}

function endOf({ x, y, tangentX, tangentY, length }: Segment): Point {
  return { x: x + tangentX * length, y: y + tangentY * length };
}

function segmentsMeet(one: Segment, other: Segment): boolean {
  const straddles = (line: Segment, ends: Segment): boolean =>
    acrossSegment(line, ends) * acrossSegment(line, endOf(ends)) < 0;
  const touches = (line: Segment, ends: Segment): boolean =>
    Math.min(squaredDistanceTo(line, ends), squaredDistanceTo(line, endOf(ends))) <=
    MEETING_DISTANCE * MEETING_DISTANCE;
  if (distanceBetween(one, other) > one.length + other.length + MEETING_DISTANCE) return false;
  return (straddles(one, other) && straddles(other, one)) || touches(one, other) || touches(other, one);
}

export function buildLanes(definitions: readonly LaneDefinition[]): Lane[] {
  const lines = definitions.map((definition) => segmentsOf(definition.points));
  return definitions.map((definition, index) => {
    const segments = lines[index];
    const last = segments[segments.length - 1];
    const meets = lines.map((line) => line.some((one) => segments.some((other) => segmentsMeet(one, other))));
    return Object.freeze({ index, segments, length: last.start + last.length, meets, ...definition });
  });
}

export function subPathWidth(lane: Lane): number {
  return lane.width / lane.subPaths;
}

export function subPathOffset(lane: Lane, subPath: number): number {
  return (subPath - (lane.subPaths - 1) / 2) * subPathWidth(lane);
}

export function nearestSubPath(lane: Lane, offset: number): number {
  return clamp(Math.round(offset / subPathWidth(lane) + (lane.subPaths - 1) / 2), 0, lane.subPaths - 1) | 0;
}

export function pointOnLane(
  lane: Lane,
  distance: number,
  offset: number,
): Point & { tangentX: number; tangentY: number } {
  const segment = lane.segments.findLast((each) => each.start <= distance) ?? lane.segments[0];
  const { tangentX, tangentY } = segment;
  const along = distance - segment.start;
  const x = segment.x + tangentX * along - tangentY * offset;
  const y = segment.y + tangentY * along + tangentX * offset;
  return { x, y, tangentX, tangentY };
}

/** The place on a lane that is nearest to a point. */
export function locateOnLane(lane: Lane, point: Point): LanePlace {
  const place = { segment: 0, distance: 0, offset: 0, tangentX: 1, tangentY: 0 };
  let least = Infinity;
  for (let index = 0; index < lane.segments.length; index++) {
    const squared = squaredDistanceTo(lane.segments[index], point);
    if (squared >= least) continue;
    least = squared;
    place.segment = index;
  }
  followLane(lane, point, place);
  return place;
}

/** The lane that passes nearest to a point, and how far along it that is. */
export function nearestLane(lanes: readonly Lane[], point: Point): { lane: Lane; distance: number } {
  return lanes
    .map((lane) => {
      const distance = clamp(locateOnLane(lane, point).distance, 0, lane.length);
      return { lane, distance, gap: distanceBetween(point, pointOnLane(lane, distance, 0)) };
    })
    .reduce((nearest, other) => (other.gap < nearest.gap ? other : nearest));
}

/** Updates the place of a point that has moved a little, looking only at the neighbouring segments. */
export function followLane({ segments }: Lane, point: Point, place: LanePlace): void {
  const last = segments.length - 1;
  let index = place.segment;
  while (index < last && isNearer(segments[index + 1], segments[index], point)) index++;
  while (index > 0 && isNearer(segments[index - 1], segments[index], point)) index--;
  const segment = segments[index];
  const along = alongSegment(segment, point);
  place.segment = index;
  place.distance = segment.start + along;
  place.offset = acrossSegment(segment, point);
  place.tangentX = segment.tangentX;
  place.tangentY = segment.tangentY;
  if (along < 0 && index > 0) roundCorner(segments[index - 1], segment, point, place);
  if (along > segment.length && index < last) roundCorner(segment, segments[index + 1], point, place);
}

function isNearer(one: Segment, other: Segment, point: Point): boolean {
  return squaredDistanceTo(one, point) < squaredDistanceTo(other, point);
}

/** On the outside of a bend the nearest point is the corner itself, and the way lies on an arc round it. */
function roundCorner(before: Segment, after: Segment, point: Point, place: LanePlace): void {
  const radius = magnitude(point.x - after.x, point.y - after.y);
  if (radius < NO_LENGTH) return;
  const side = acrossSegment(before, point) + acrossSegment(after, point) < 0 ? -1 : 1;
  place.distance = after.start;
  place.offset = radius * side;
  place.tangentX = ((point.y - after.y) / radius) * side;
  place.tangentY = ((after.x - point.x) / radius) * side;
}
