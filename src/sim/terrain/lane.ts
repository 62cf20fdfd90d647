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

/** Drops each point that leads back the way the lane came by less than `slack`. It is a slip of the mouse, not a bend. */
function withoutKinks(points: readonly Point[], slack: number): Point[] {
  const kept = points.slice(0, 2);
  for (let index = 2; index < points.length; index++) {
    const [before, corner, point] = [kept[kept.length - 2], kept[kept.length - 1], points[index]];
    const onwards =
      (corner.x - before.x) * (point.x - corner.x) + (corner.y - before.y) * (point.y - corner.y);
    if (onwards >= 0 || distanceBetween(corner, point) >= slack || index === points.length - 1)
      kept.push(point);
  }
  return kept;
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

  return (straddles(one, other) && straddles(other, one)) || touches(one, other) || touches(other, one);
}

/** Halves the longer line until the two are too far apart to meet, or are single segments. */
function linesMeet(one: readonly Segment[], other: readonly Segment[]): boolean {
  const [oneLength, otherLength] = [lengthOf(one), lengthOf(other)];
  if (distanceBetween(one[0], other[0]) > oneLength + otherLength + MEETING_DISTANCE) return false;
  if (one.length === 1 && other.length === 1) return segmentsMeet(one[0], other[0]);
  const [longer, shorter] = one.length > other.length ? [one, other] : [other, one];
  const half = longer.length >> 1;
  return linesMeet(longer.slice(0, half), shorter) || linesMeet(longer.slice(half), shorter);
}

function lengthOf(line: readonly Segment[]): number {
  const last = line[line.length - 1];
  return last.start + last.length - line[0].start;
}

export function buildLanes(definitions: readonly LaneDefinition[]): Lane[] {
  const lines = definitions.map((definition) => segmentsOf(definition.points));
  return definitions.map((definition, index) => {
    const segments = segmentsOf(withoutKinks(definition.points, definition.width / 2));
    const meets = lines.map((line) => linesMeet(line, lines[index]));
    return Object.freeze({ index, segments, length: lengthOf(segments), meets, ...definition });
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

/** The index of the segment that holds a distance along a lane. */
export function segmentAt({ segments }: Lane, distance: number): number {
  return Math.max(
    0,
    segments.findLastIndex(({ start }) => start <= distance),
  );
}

export function pointOnLane(
  lane: Lane,
  distance: number,
  offset: number,
): Point & { tangentX: number; tangentY: number } {
  const segment = lane.segments[segmentAt(lane, distance)];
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

interface Approach {
  lane: Lane;
  /** How far along the lane it passes nearest, and how near its centre line then is. */
  distance: number;
  gap: number;
}

/** How each lane passes a point, the nearest first. */
export function lanesByNearness(lanes: readonly Lane[], point: Point): Approach[] {
  return lanes
    .map((lane) => {
      const distance = clamp(locateOnLane(lane, point).distance, 0, lane.length);
      return { lane, distance, gap: distanceBetween(point, pointOnLane(lane, distance, 0)) };
    })
    .sort((one, other) => one.gap - other.gap);
}

export function nearestLane(lanes: readonly Lane[], point: Point): Approach {
  return lanesByNearness(lanes, point)[0];
}

/** Updates the place of a point that has moved a little, looking only at the neighbouring segments. */
export function followLane({ segments }: Lane, point: Point, place: LanePlace): void {
  let index = place.segment;
  while (index < segments.length - 1 && isNearer(segments[index + 1], segments[index], point)) index++;
  while (index > 0 && isNearer(segments[index - 1], segments[index], point)) index--;
  placeOn(segments, index, point, place);
}

/**
 * As `followLane`, for a point that marches up the lane (`sign` 1) or down it (-1). It never goes back to a segment
 * that it has left, since in a sharp corner the nearest segment can lead a marcher round in circles.
 */
export function advanceOnLane({ segments }: Lane, point: Point, place: LanePlace, sign: number): void {
  let index = place.segment;
  for (; index + sign >= 0 && index + sign < segments.length; index += sign) {
    const along = alongSegment(segments[index], point);
    const isPast = sign > 0 ? along >= segments[index].length : along <= 0;
    if (!isPast && !isNearer(segments[index + sign], segments[index], point)) break;
  }
  placeOn(segments, index, point, place);
}

function isNearer(one: Segment, other: Segment, point: Point): boolean {
  return squaredDistanceTo(one, point) < squaredDistanceTo(other, point);
}

function placeOn(segments: readonly Segment[], index: number, point: Point, place: LanePlace): void {
  const segment = segments[index];
  const along = alongSegment(segment, point);
  place.segment = index;
  place.distance = segment.start + along;
  place.offset = acrossSegment(segment, point);
  place.tangentX = segment.tangentX;
  place.tangentY = segment.tangentY;
  if (along < 0 && index > 0) roundCorner(segments[index - 1], segment, point, place);
  if (along > segment.length && index < segments.length - 1)
    roundCorner(segment, segments[index + 1], point, place);
}

/** On the outside of a bend the nearest point is the corner itself, and the way lies on an arc round it. */
function roundCorner(before: Segment, after: Segment, point: Point, place: LanePlace): void {
  const radius = magnitude(point.x - after.x, point.y - after.y);
  const isOutside = alongSegment(before, point) >= before.length && alongSegment(after, point) <= 0;
  if (!isOutside || radius < NO_LENGTH) return;
  const side = before.tangentX * after.tangentY > before.tangentY * after.tangentX ? -1 : 1;
  place.distance = after.start;
  place.offset = radius * side;
  place.tangentX = ((point.y - after.y) / radius) * side;
  place.tangentY = ((after.x - point.x) / radius) * side;
}
