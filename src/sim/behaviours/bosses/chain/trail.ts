// The way that a head has come. It fitted through every part of it, so links that keep to it snag on nothing.
import { directionBetween, distanceBetween, type Point } from '../../../math/vector';

const CRUMB_GAP = 2;

export interface Berth extends Point {
  /** Along the trail, towards the head. */
  way: Point;
}

/** Notes where the head is, and forgets what lies more than `length` behind it. */
export function extendTrail(trail: Point[], head: Point, length: number): void {
  if (trail.length === 0 || distanceBetween(trail[0], head) >= CRUMB_GAP) trail.unshift(head);
  trail.length = Math.min(trail.length, Math.ceil(length / CRUMB_GAP) + 2);
}

/** Places `spacing` apart along the trail, from `first` behind the head, for as far as it goes. */
export function berthsOn(trail: readonly Point[], head: Point, first: number, spacing: number): Berth[] {
  const berths: Berth[] = [];
  let ahead = head;
  let toGo = first;
  for (const crumb of trail) {
    const length = distanceBetween(ahead, crumb);
    const way = directionBetween(crumb, ahead);
    for (; toGo <= length; toGo += spacing)
      berths.push({ x: ahead.x - way.x * toGo, y: ahead.y - way.y * toGo, way });
    toGo -= length;
    ahead = crumb;
  }
  return berths;
}
