import { clamp, distanceBetween, type Point } from '../sim/read';
import { refuse } from './schema';

const SHORTEST_SEGMENT = 0.001;

/** Drops the repeats that a double click leaves, since a segment of no length has no direction. */
export function distinctPoints(where: string, points: readonly Point[]): Point[] {
  const kept = points.slice(0, 1);
  for (const point of points) {
    if (distanceBetween(kept[kept.length - 1], point) >= SHORTEST_SEGMENT) kept.push(point);
  }
  if (kept.length < 2) refuse(where, 'expected at least two different points');
  return kept;
}

export function distanceToPolyline(point: Point, points: readonly Point[]): number {
  let nearest = Infinity;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const [runX, runY] = [points[index].x - from.x, points[index].y - from.y];
    const along = ((point.x - from.x) * runX + (point.y - from.y) * runY) / (runX * runX + runY * runY);
    const share = clamp(along, 0, 1);
    nearest = Math.min(
      nearest,
      distanceBetween(point, { x: from.x + runX * share, y: from.y + runY * share }),
    );
  }
  return nearest;
}
