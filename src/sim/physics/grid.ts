// A uniform grid, rebuilt every tick by a counting sort. Its entries lie in cell order, row by row, so the
// bodies of several neighbouring cells in a row are one unbroken run of entries.
import { clamp } from '../math/vector';
import type { Bodies } from './bodies';
import { extentOf, friendlySpacing, SENSING_MARGIN } from './spacing';
import type { PhysicsTuning } from './tuning';

export class Grid {
  count = 0;
  largestExtent = 0;
  /** The farthest apart that two members can be and still matter to each other. */
  reach = 0;
  columns = 0;
  rows = 0;
  left = 0;
  top = 0;
  cellsPerUnit = 1;

  // One entry for each member, in cell order, as it was when binned.
  readonly body: Int32Array;
  readonly handle: Int32Array;
  readonly layer: Uint16Array;
  readonly cell: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The entries of cell `c` run from `cellStart[c]` up to `cellStart[c + 1]`. */
  cellStart = new Int32Array(0);

  /** The indices of the bodies to bin, which the owner fills in before each build. */
  readonly members: Int32Array;

  private readonly cellOfMember: Int32Array;

  /** `cellsPerBody` gives a few far-flung bodies larger cells rather than a vast table of empty ones. */
  constructor(
    capacity: number,
    private readonly cellsPerBody: number,
  ) {
    this.members = new Int32Array(capacity);
    this.cellOfMember = new Int32Array(capacity);
    this.body = new Int32Array(capacity);
    this.handle = new Int32Array(capacity);
    this.layer = new Uint16Array(capacity);
    this.cell = new Int32Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
  }

  columnAt(x: number): number {
    return clamp((x - this.left) * this.cellsPerUnit, 0, this.columns - 1) | 0;
  }

  rowAt(y: number): number {
    return clamp((y - this.top) * this.cellsPerUnit, 0, this.rows - 1) | 0;
  }

  build(bodies: Bodies, tuning: PhysicsTuning): void {
    if (this.count === 0) return;
    this.fit(bodies, tuning);
    this.countCells(bodies);
    this.fillEntries(bodies);
  }

  /** Covers the members with cells at least their reach wide, with an empty border to spare bounds checks. */
  private fit(bodies: Bodies, tuning: PhysicsTuning): void {
    const { x, y } = bodies;
    const { count, members } = this;
    let left = x[members[0]];
    let top = y[members[0]];
    let right = left;
    let bottom = top;
    let largestExtent = extentOf(bodies, tuning, members[0]);
    for (let member = 1; member < count; member++) {
      const index = members[member];
      if (x[index] < left) left = x[index];
      if (x[index] > right) right = x[index];
      if (y[index] < top) top = y[index];
      if (y[index] > bottom) bottom = y[index];
      const extent = extentOf(bodies, tuning, index);
      if (extent > largestExtent) largestExtent = extent;
    }
    this.largestExtent = largestExtent;
    this.reach = friendlySpacing(tuning, 2 * largestExtent) + SENSING_MARGIN;
    const cellBudget = this.cellsPerBody * count;
    const cellSize = Math.max(this.reach, Math.sqrt(((right - left) * (bottom - top)) / cellBudget));
    this.cellsPerUnit = 1 / cellSize;
    this.left = left - 1.5 * cellSize;
    this.top = top;
    this.columns = (((right - this.left) * this.cellsPerUnit) | 0) + 2;
    this.rows = (((bottom - top) * this.cellsPerUnit) | 0) + 2;
  }

  /** Leaves each cell's END in `cellStart`, for `fillEntries` to count back down to its start. */
  private countCells({ x, y }: Bodies): void {
    const { count, members, cellOfMember, columns, left, top, cellsPerUnit } = this;
    const cells = columns * this.rows + 1;
    if (this.cellStart.length < cells) this.cellStart = new Int32Array(2 * cells);
    const cellStart = this.cellStart.fill(0, 0, cells);
    for (let member = 0; member < count; member++) {
      const index = members[member];
      const column = ((x[index] - left) * cellsPerUnit) | 0;
      const row = ((y[index] - top) * cellsPerUnit) | 0;
      cellOfMember[member] = row * columns + column;
      cellStart[row * columns + column]++;
    }
    for (let cell = 0, total = 0; cell < cells; cell++) cellStart[cell] = total += cellStart[cell];
  }

  private fillEntries(bodies: Bodies): void {
    const { members, cellOfMember, cellStart, body, handle, layer, cell, x, y } = this;
    for (let member = this.count - 1; member >= 0; member--) {
      const index = members[member];
      const entry = --cellStart[cellOfMember[member]];
      body[entry] = index;
      cell[entry] = cellOfMember[member];
      handle[entry] = bodies.handle[index];
      layer[entry] = bodies.layer[index];
      x[entry] = bodies.x[index];
      y[entry] = bodies.y[index];
    }
  }
}
