export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

/** A rectangle centred on the origin. `y` points down. */
export interface Arena {
  width: number;
  height: number;
}

export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distanceBetween(from: Point, to: Point): number {
  return magnitude(to.x - from.x, to.y - from.y);
}

/** The unit vector along (x, y), or along +x for a vector too short to have a direction. */
export function unit(x: number, y: number): Point {
  const length = magnitude(x, y);
  return length > 1e-9 ? { x: x / length, y: y / length } : { x: 1, y: 0 };
}

/** The unit vector from one point to another. */
export function directionBetween(from: Point, to: Point): Point {
  return unit(to.x - from.x, to.y - from.y);
}

export function along(from: Point, way: Point, distance: number): Point {
  return { x: from.x + way.x * distance, y: from.y + way.y * distance };
}

export function opposite({ x, y }: Point): Point {
  return { x: -x, y: -y };
}

export function dot(one: Point, other: Point): number {
  return one.x * other.x + one.y * other.y;
}

/** 1 if `other` points to the right of `way` or along it, and -1 if to its left. */
export function sideOf(way: Point, other: Point): 1 | -1 {
  return way.x * other.y - way.y * other.x >= 0 ? 1 : -1;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return value < lowest ? lowest : value > highest ? highest : value;
}

/** `max(0, value)` without a branch, for loops in which the sign is a coin toss. */
export function positivePart(value: number): number {
  return (value + Math.abs(value)) * 0.5;
}

/**
 * How far along a move, from 0 to 1, a point first touches a circle at the origin. It is 0 for a point
 * that starts inside, and Infinity for one that never touches.
 */
export function timeOfImpact(x: number, y: number, moveX: number, moveY: number, radius: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside <= 0) return 0;
  const approach = -(x * moveX + y * moveY);
  const discriminant = approach * approach - (moveX * moveX + moveY * moveY) * outside;
  if (approach <= 0 || discriminant < 0) return Infinity;
  const time = outside / (approach + Math.sqrt(discriminant));
  return time <= 1 ? time : Infinity;
}

/** Whether a disc overlaps another, of `radius` round `at`. */
export function overlap(disc: Disc, at: Point, radius: number): boolean {
  return distanceBetween(disc, at) < disc.radius + radius;
}

/** How far a disc goes in a direction before it meets an obstacle, which it is free to leave. At least `limit` if it misses. */
export function runBefore(obstacle: Disc, from: Disc, direction: Point, limit: number): number {
  const offsetX = from.x - obstacle.x;
  const offsetY = from.y - obstacle.y;
  if (offsetX * direction.x + offsetY * direction.y >= 0) return limit;
  return (
    limit *
    timeOfImpact(offsetX, offsetY, direction.x * limit, direction.y * limit, obstacle.radius + from.radius)
  );
}
