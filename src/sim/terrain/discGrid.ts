// Discs that lie still, filed by the cells that they reach, so that a question about one place tries only a few.
import { type Arena, clamp, type Disc, magnitude, overlap, type Point, timeOfImpact } from '../math/vector';

/** Each cell lists the discs within this distance of it, which covers all but large or very fast bodies. */
const NEARBY = 6;
const SMALLEST_CELL = 8;
const MOST_CELLS_ACROSS = 256;
/** Looking up a stretch of a line costs as much as trying this many discs. */
const DISCS_PER_STRETCH = 3;
const NO_DISCS: readonly Disc[] = [];

export class DiscGrid {
  readonly all: Disc[] = [];
  /** How many discs have come or gone, by which whoever plans round them knows to plan again. */
  changes = 0;

  private readonly cellsPerUnit: number;
  private readonly columns: number;
  private readonly rows: number;
  /** Empty until the first disc comes. */
  private cells: (Disc[] | null)[] = [];

  constructor(
    private readonly arena: Arena,
    discs: readonly Disc[] = [],
  ) {
    this.cellsPerUnit = 1 / Math.max(SMALLEST_CELL, Math.max(arena.width, arena.height) / MOST_CELLS_ACROSS);
    this.columns = Math.floor(arena.width * this.cellsPerUnit) + 1;
    this.rows = Math.floor(arena.height * this.cellsPerUnit) + 1;
    for (const disc of discs) this.add(disc);
  }

  state(): unknown {
    return [this.all, this.changes];
  }

  /** Files a copy of a disc, and returns it for `remove`. */
  add({ x, y, radius }: Disc): Disc {
    // The hot loops are fast only if every disc has the same hidden class, whatever built the map.
    const disc = { x, y, radius };
    if (this.cells.length === 0) this.cells = Array.from({ length: this.columns * this.rows }, () => null);
    for (const cell of this.cellsReachedBy(disc)) (this.cells[cell] ??= []).push(disc);
    this.all.push(disc);
    this.changes++;
    return disc;
  }

  remove(disc: Disc): void {
    for (const list of [this.all, ...this.cellsReachedBy(disc).map((cell) => this.cells[cell])]) {
      list?.splice(list.indexOf(disc), 1);
    }
    this.changes++;
  }

  /** A short list that holds every disc within `reach` of a point, and perhaps others. */
  near(x: number, y: number, reach: number): readonly Disc[] {
    return reach > NEARBY || this.all.length === 0
      ? this.all
      : (this.cells[this.rowAt(y) * this.columns + this.columnAt(x)] ?? NO_DISCS);
  }

  /** The discs that another overlaps. */
  under(at: Point, radius: number): Disc[] {
    return this.near(at.x, at.y, radius).filter((disc) => overlap(disc, at, radius));
  }

  /** Whether a disc overlaps any. */
  isUnder(at: Point, radius: number): boolean {
    for (const disc of this.near(at.x, at.y, radius)) if (overlap(disc, at, radius)) return true;
    return false;
  }

  /** Whether a straight line keeps `clearance` from every disc that it passes. Either end may be nearer than that. */
  isClear(fromX: number, fromY: number, toX: number, toY: number, clearance = 0): boolean {
    if (this.all.length === 0) return true;
    const moveX = toX - fromX;
    const moveY = toY - fromY;
    // The line is taken in stretches, each short enough for the cell at its middle to list all that it can meet,
    // unless it is quicker to try every disc.
    const length = magnitude(moveX, moveY);
    const isShort = clearance < NEARBY / 2 && (length / NEARBY) * DISCS_PER_STRETCH < this.all.length;
    const stretches = isShort ? Math.ceil(length / NEARBY) : 1;
    let last = NO_DISCS;
    for (let stretch = 0; stretch < stretches; stretch++) {
      const share = (stretch + 0.5) / stretches;
      const discs = this.near(
        fromX + moveX * share,
        fromY + moveY * share,
        length / stretches / 2 + clearance,
      );
      if (discs === last) continue;
      last = discs;
      for (let each = 0; each < discs.length; each++) {
        const { x, y, radius } = discs[each];
        const aside = (x - fromX) * moveY - (y - fromY) * moveX;
        if (Math.abs(aside) > (radius + clearance) * length) continue;
        const passesBy =
          (x - fromX) * moveX + (y - fromY) * moveY > 0 && (toX - x) * moveX + (toY - y) * moveY > 0;
        if (passesBy && timeOfImpact(fromX - x, fromY - y, moveX, moveY, radius + clearance) <= 1)
          return false;
      }
    }
    return true;
  }

  private cellsReachedBy({ x, y, radius }: Disc): number[] {
    const reach = radius + NEARBY;
    const cells = [];
    for (let row = this.rowAt(y - reach); row <= this.rowAt(y + reach); row++) {
      for (let column = this.columnAt(x - reach); column <= this.columnAt(x + reach); column++) {
        cells.push(row * this.columns + column);
      }
    }
    return cells;
  }

  private columnAt(x: number): number {
    return clamp(((x + this.arena.width / 2) * this.cellsPerUnit) | 0, 0, this.columns - 1);
  }

  private rowAt(y: number): number {
    return clamp(((y + this.arena.height / 2) * this.cellsPerUnit) | 0, 0, this.rows - 1);
  }
}
