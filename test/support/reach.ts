// How far it is from one place to the rest of a map, for a body of some size.
import { type Arena, type Disc, distanceBetween, type Point } from '../../src/sim/math/vector';

const CELL = 2;
const ROW = 10_000;

const keyOf = ({ x, y }: Point) => Math.round(x / CELL) * ROW + Math.round(y / CELL);

/** Floods the ground from a point, in steps along the axes. */
export function floodFrom(start: Point, radius: number, arena: Arena, obstacles: readonly Disc[]) {
  const free = new Map<number, Point>();
  for (let x = radius - arena.width / 2; x <= arena.width / 2 - radius; x += CELL) {
    const near = obstacles.filter((each) => Math.abs(each.x - x) < each.radius + radius);
    for (let y = radius - arena.height / 2; y <= arena.height / 2 - radius; y += CELL) {
      if (near.every((each) => distanceBetween(each, { x, y }) >= each.radius + radius))
        free.set(keyOf({ x, y }), { x, y });
    }
  }
  // A map's iterator goes on to what is added meanwhile, so this is also the queue.
  const distances = new Map(free.delete(keyOf(start)) ? [[keyOf(start), 0]] : []);
  for (const [key, distance] of distances) {
    for (const next of [key - 1, key + 1, key - ROW, key + ROW])
      if (free.delete(next)) distances.set(next, distance + CELL);
  }
  return {
    missed: [...free.values()],
    distanceTo: (place: Point) => distances.get(keyOf(place)) ?? Infinity,
  };
}
