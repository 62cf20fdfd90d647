// Files rocks by the squares that they reach, so that probing a whole lane does not try every rock at every step.
import { type Disc, distanceBetween, type Point } from '../../sim/read';

const CELL = 16;
/** More cells than any map has in a column, with the largest rock beyond each edge. */
const COLUMN = 1024;

const cellOf = (place: number): number => Math.floor(place / CELL);

/** Returns a function that finds the first rock less than `clearance` from a point. */
export function rockFinder(rocks: readonly Disc[], clearance: number): (at: Point) => Disc | undefined {
  const cells = new Map<number, Disc[]>();
  for (const rock of rocks) {
    const reach = rock.radius + clearance;
    for (let column = cellOf(rock.x - reach); column <= cellOf(rock.x + reach); column++) {
      for (let row = cellOf(rock.y - reach); row <= cellOf(rock.y + reach); row++) {
        const key = column * COLUMN + row;
        const filed = cells.get(key);
        if (filed) filed.push(rock);
        else cells.set(key, [rock]);
      }
    }
  }
  return (at) =>
    cells
      .get(cellOf(at.x) * COLUMN + cellOf(at.y))
      ?.find((rock) => distanceBetween(rock, at) < rock.radius + clearance);
}
