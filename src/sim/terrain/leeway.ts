// How far each part of the arena is from the nearest rock, so that most moves are cleared by one look-up.
import { type Arena, clamp, type Disc, magnitude } from '../math/vector';

const SMALLEST_CELL = 2;
const MOST_CELLS_ACROSS = 512;
/** Distances are charted up to this, which covers all but large or very fast bodies. */
const MOST_LEEWAY = 6;
/** They are kept in whole steps, rounded down. */
const STEPS_PER_UNIT = 16;

export class Leeway {
  private readonly halfWidth: number;
  private readonly halfHeight: number;
  private readonly cellsPerUnit: number;
  private readonly columns: number;
  private readonly steps: Uint8Array;

  constructor({ width, height }: Arena, rocks: readonly Disc[]) {
    const cellsAcross = rocks.length > 0 ? MOST_CELLS_ACROSS : 1;
    this.halfWidth = width / 2;
    this.halfHeight = height / 2;
    this.cellsPerUnit = 1 / Math.max(SMALLEST_CELL, Math.max(width, height) / cellsAcross);
    this.columns = Math.floor(width * this.cellsPerUnit) + 1;
    this.steps = new Uint8Array(this.columns * (Math.floor(height * this.cellsPerUnit) + 1));
    this.steps.fill(MOST_LEEWAY * STEPS_PER_UNIT);
    for (const rock of rocks) this.chart(rock);
  }

  /** Whether a disc is sure to be inside the arena and clear of every rock. One that is not sure may yet be. */
  clears(x: number, y: number, radius: number): boolean {
    const { halfWidth, halfHeight, cellsPerUnit } = this;
    if (Math.abs(x) + radius > halfWidth || Math.abs(y) + radius > halfHeight) return false;
    const cell =
      (((y + halfHeight) * cellsPerUnit) | 0) * this.columns + (((x + halfWidth) * cellsPerUnit) | 0);
    return radius * STEPS_PER_UNIT < this.steps[cell];
  }

  private chart(rock: Disc): void {
    const { cellsPerUnit, columns, steps } = this;
    const x = (rock.x + this.halfWidth) * cellsPerUnit;
    const y = (rock.y + this.halfHeight) * cellsPerUnit;
    const reach = (rock.radius + MOST_LEEWAY) * cellsPerUnit;
    const lastRow = Math.min(steps.length / columns - 1, y + reach);
    const lastColumn = Math.min(columns - 1, x + reach);
    for (let row = Math.max(0, Math.floor(y - reach)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor(x - reach)); column <= lastColumn; column++) {
        const toCell = magnitude(clamp(x, column, column + 1) - x, clamp(y, row, row + 1) - y) / cellsPerUnit;
        const cell = row * columns + column;
        steps[cell] = clamp((toCell - rock.radius) * STEPS_PER_UNIT, 0, steps[cell]);
      }
    }
  }
}
