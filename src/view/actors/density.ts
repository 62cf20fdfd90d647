import { type Bodies, Layer } from '../../sim/read';
import type { DrawContext } from '../drawContext';

const FINEST_CELL = 3;
/** A wider view gets larger cells, so that the grid never costs more than this many. */
const MOST_CELLS = 9000;
/** Cells beyond each side of the view, so that what is just off the screen still counts. */
const MARGIN = 5;
const BLUR_PASSES = 2;
/** A cell this wide holds so many bodies that one of them stepping across does not show. */
const COARSE_CELL = 8;
/** From so far off the swarm creeps by less than a pixel in this many ticks, so it is not counted more often. */
const COARSE_TICKS = 3;

/** Swarm bodies to a square unit, on a grid that covers the view and is fixed to the world. */
export class Density {
  values = new Float32Array(0);
  columns = 0;
  rows = 0;
  cell = FINEST_CELL;
  left = 0;
  top = 0;
  private measuredTick = -Infinity;
  private cellsPerUnit = 1 / FINEST_CELL;

  measure({ world: { bodies, tick }, view, blend, seconds }: DrawContext): void {
    const cell = Math.max(FINEST_CELL, Math.ceil(2 * Math.sqrt((view.width * view.height) / MOST_CELLS)) / 2);
    // While the game is paused, the Lab may be placing bodies.
    const isFresh = seconds > 0 && cell === this.cell && Math.abs(tick - this.measuredTick) < COARSE_TICKS;
    if (cell >= COARSE_CELL && isFresh) return;
    this.measuredTick = tick;

    const left = (Math.floor((view.x - view.width / 2) / cell) - MARGIN) * cell;
    const top = (Math.floor((view.y - view.height / 2) / cell) - MARGIN) * cell;
    const columns = Math.ceil(view.width / cell) + 2 * MARGIN + 2;
    const rows = Math.ceil(view.height / cell) + 2 * MARGIN + 2;
    Object.assign(this, { cell, cellsPerUnit: 1 / cell, left, top, columns, rows });
    if (this.values.length < columns * rows) this.values = new Float32Array(columns * rows);
    this.values.fill(0);
    if (cell >= COARSE_CELL) this.countBodies(bodies);
    else this.spreadBodies(bodies, blend);
    for (let pass = 0; pass < BLUR_PASSES; pass++) {
      for (let row = 0; row < rows; row++) this.blur(row * columns, 1, columns);
      for (let column = 0; column < columns; column++) this.blur(column, columns, rows);
    }
  }

  /** Adds each body to the nearest point. */
  private countBodies({ count, layer, x, y }: Bodies): void {
    const { values, columns, rows, left, top, cellsPerUnit: perUnit } = this;
    for (let index = 0; index < count; index++) {
      if (layer[index] !== Layer.Swarm) continue;
      const column = (x[index] - left) * perUnit + 0.5;
      const row = (y[index] - top) * perUnit + 0.5;
      if (column < 0 || row < 0 || column >= columns || row >= rows) continue;
      values[(row | 0) * columns + (column | 0)] += perUnit * perUnit;
    }
  }

  /** Shares each body between the four nearest points, so that the grid changes smoothly as it moves. */
  private spreadBodies(bodies: Bodies, blend: number): void {
    const { values, columns, rows, cell, left, top } = this;
    const weight = 1 / (cell * cell);
    const { previousX, previousY } = bodies;
    for (let index = 0; index < bodies.count; index++) {
      if (bodies.layer[index] !== Layer.Swarm) continue;
      const x = previousX[index] + (bodies.x[index] - previousX[index]) * blend;
      const y = previousY[index] + (bodies.y[index] - previousY[index]) * blend;
      const column = (x - left) / cell;
      const row = (y - top) / cell;
      if (column < 0 || row < 0 || column >= columns - 1 || row >= rows - 1) continue;
      const across = column - (column | 0);
      const down = row - (row | 0);
      const at = (row | 0) * columns + (column | 0);
      values[at] += weight * (1 - across) * (1 - down);
      values[at + 1] += weight * across * (1 - down);
      values[at + columns] += weight * (1 - across) * down;
      values[at + columns + 1] += weight * across * down;
    }
  }

  at(x: number, y: number): number {
    const { values, columns } = this;
    const column = (x - this.left) * this.cellsPerUnit;
    const row = (y - this.top) * this.cellsPerUnit;
    if (column < 0 || row < 0 || column >= columns - 1 || row >= this.rows - 1) return 0;
    const across = column - (column | 0);
    const at = (row | 0) * columns + (column | 0);
    const above = values[at] + (values[at + 1] - values[at]) * across;
    const below = values[at + columns] + (values[at + columns + 1] - values[at + columns]) * across;
    return above + (below - above) * (row - (row | 0));
  }

  /** Leaves the ends at 0, so that every contour closes within the grid. */
  private blur(first: number, stride: number, count: number): void {
    const { values } = this;
    const last = first + (count - 1) * stride;
    let before = values[first];
    for (let at = first + stride; at < last; at += stride) {
      const here = values[at];
      values[at] = (before + 2 * here + values[at + stride]) / 4;
      before = here;
    }
    values[first] = values[last] = 0;
  }
}
