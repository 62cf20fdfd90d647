// The lie of the land: the arena's edge and its rocks. Whoever needs to know whether something fits, how far it
// can go or what it can see asks here.
import {
  type Arena,
  clamp,
  type Disc,
  magnitude,
  overlap,
  type Point,
  runBefore,
  timeOfImpact,
} from '../math/vector';

/** Each cell lists the rocks within this distance of it, which covers all but large or very fast bodies. */
const NEARBY = 6;
const SMALLEST_CELL = 8;
const MOST_CELLS_ACROSS = 256;
const NO_ROCKS: readonly Disc[] = [];

/** It never changes, so copies of a world share it. */
export class Terrain {
  readonly arena: Arena;
  readonly rocks: readonly Disc[];

  private readonly cellsPerUnit: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: (Disc[] | null)[];

  constructor({ width, height }: Arena, rocks: readonly Disc[]) {
    this.arena = Object.freeze({ width, height });
    // The hot loops are fast only if every rock has the same hidden class, whatever built the map.
    this.rocks = rocks.map(({ x, y, radius }) => ({ x, y, radius }));
    this.cellsPerUnit = 1 / Math.max(SMALLEST_CELL, Math.max(width, height) / MOST_CELLS_ACROSS);
    this.columns = Math.floor(width * this.cellsPerUnit) + 1;
    this.rows = Math.floor(height * this.cellsPerUnit) + 1;
    this.cells = Array.from({ length: this.columns * this.rows }, () => null);
    for (const rock of this.rocks) this.enrol(rock);
    Object.freeze(this);
  }

  state(): unknown {
    return [this.arena, this.rocks];
  }

  /** A short list that holds every rock within `reach` of a point, and perhaps others. */
  rocksNear(x: number, y: number, reach: number): readonly Disc[] {
    return reach > NEARBY
      ? this.rocks
      : (this.cells[this.rowAt(y) * this.columns + this.columnAt(x)] ?? NO_ROCKS);
  }

  /** Whether a disc lies wholly inside the arena. */
  contains(x: number, y: number, radius: number): boolean {
    return Math.abs(x) + radius <= this.arena.width / 2 && Math.abs(y) + radius <= this.arena.height / 2;
  }

  /** The rocks that a disc overlaps. */
  rocksUnder(at: Point, radius: number): Disc[] {
    return this.rocksNear(at.x, at.y, radius).filter((rock) => overlap(rock, at, radius));
  }

  /** Whether a disc is inside the arena and clear of rocks. */
  isOpen(at: Point, radius: number): boolean {
    return this.contains(at.x, at.y, radius) && this.rocksUnder(at, radius).length === 0;
  }

  /** How far a disc can go in a direction, up to `limit`, before a rock or the edge stops it. */
  sweep(from: Disc, direction: Point, limit: number): number {
    const toEdge = (size: number, place: number, heading: number): number =>
      heading === 0 ? limit : (size / 2 - from.radius - place * Math.sign(heading)) / Math.abs(heading);
    let run = Math.min(
      limit,
      toEdge(this.arena.width, from.x, direction.x),
      toEdge(this.arena.height, from.y, direction.y),
    );
    for (const rock of this.rocksNear(from.x, from.y, limit + from.radius)) {
      run = Math.min(run, runBefore(rock, from, direction, limit));
    }
    return Math.max(0, run);
  }

  /** Whether a straight line keeps `clearance` from every rock that it passes. Either end may be nearer than that. */
  canSee(fromX: number, fromY: number, toX: number, toY: number, clearance = 0): boolean {
    const moveX = toX - fromX;
    const moveY = toY - fromY;
    // The line is taken in stretches, each short enough for the cell at its middle to list all that it can meet.
    const length = magnitude(moveX, moveY);
    const stretches = clearance < NEARBY / 2 ? Math.ceil(length / NEARBY) : 1;
    let last = NO_ROCKS;
    for (let stretch = 0; stretch < stretches; stretch++) {
      const share = (stretch + 0.5) / stretches;
      const rocks = this.rocksNear(
        fromX + moveX * share,
        fromY + moveY * share,
        length / stretches / 2 + clearance,
      );
      if (rocks === last) continue;
      last = rocks;
      for (let each = 0; each < rocks.length; each++) {
        const { x, y, radius } = rocks[each];
        const passesBy =
          (x - fromX) * moveX + (y - fromY) * moveY > 0 && (toX - x) * moveX + (toY - y) * moveY > 0;
        if (passesBy && timeOfImpact(fromX - x, fromY - y, moveX, moveY, radius + clearance) <= 1)
          return false;
      }
    }
    return true;
  }

  private enrol(rock: Disc): void {
    const reach = rock.radius + NEARBY;
    for (let row = this.rowAt(rock.y - reach); row <= this.rowAt(rock.y + reach); row++) {
      for (let column = this.columnAt(rock.x - reach); column <= this.columnAt(rock.x + reach); column++) {
        (this.cells[row * this.columns + column] ??= []).push(rock);
      }
    }
  }

  private columnAt(x: number): number {
    return clamp(((x + this.arena.width / 2) * this.cellsPerUnit) | 0, 0, this.columns - 1);
  }

  private rowAt(y: number): number {
    return clamp(((y + this.arena.height / 2) * this.cellsPerUnit) | 0, 0, this.rows - 1);
  }
}
