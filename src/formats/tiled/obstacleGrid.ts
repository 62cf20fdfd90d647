// Files obstacles by the squares that they reach, so that probing a whole lane does not try every obstacle at every step.
import { type Disc, distanceBetween, type Point } from '../../sim/read';

const CELL = 16;
/** More cells than any map has in a column, with the largest obstacle beyond each edge. */
const COLUMN = 1024;

const cellOf = (place: number): number => Math.floor(place / CELL);

/** Returns a function that finds the first obstacle less than `clearance` from a point. */
export function obstacleFinder<Obstacle extends Disc>(
  obstacles: readonly Obstacle[],
  clearance: number,
): (at: Point) => Obstacle | undefined {
  const cells = new Map<number, Obstacle[]>();
  for (const obstacle of obstacles) {
    const reach = obstacle.radius + clearance;
    for (let column = cellOf(obstacle.x - reach); column <= cellOf(obstacle.x + reach); column++) {
      for (let row = cellOf(obstacle.y - reach); row <= cellOf(obstacle.y + reach); row++) {
        const key = column * COLUMN + row;
        const filed = cells.get(key);
        if (filed) filed.push(obstacle);
        else cells.set(key, [obstacle]);
      }
    }
  }
  return (at) =>
    cells
      .get(cellOf(at.x) * COLUMN + cellOf(at.y))
      ?.find((obstacle) => distanceBetween(obstacle, at) < obstacle.radius + clearance);
}
