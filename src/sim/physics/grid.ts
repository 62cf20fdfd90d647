// A grid, rebuilt every tick by a counting sort. Its entries lie in cell order, row by row, so the
// bodies of several neighbouring cells in a row are one unbroken run of entries.
import { Axis } from './axis';
import { type Bodies, MOST_BODIES } from './bodies';
import { friendlySpacing, SENSING_MARGIN } from './spacing';
import type { PhysicsTuning } from './tuning';

// Working space for one build. See crowd.ts for why it is the module's and not the grid's.
const memberBody = new Int32Array(MOST_BODIES);
const memberCell = new Int32Array(MOST_BODIES);
const memberX = new Float64Array(MOST_BODIES);
const memberY = new Float64Array(MOST_BODIES);

export class Grid {
  // The owner fills these in before each build.
  readonly members: Int32Array;
  count = 0;
  largestExtent = 0;

  /** The layers of all the members together, so that a search can skip the whole grid. */
  layers = 0;
  /** The farthest apart that two members can be and still matter to each other. */
  reach = 0;
  columns = 0;
  readonly across = new Axis();
  readonly down = new Axis();

  // One entry for each member, in cell order, as it was when binned.
  readonly body: Int32Array;
  readonly handle: Int32Array;
  readonly layer: Uint16Array;
  /** The entries of cell `c` run from `cellStart[c]` up to `cellStart[c + 1]`. */
  cellStart = new Int32Array(0);

  /** `cellsPerBody` gives a few far-flung bodies larger cells rather than a vast table of empty ones. */
  constructor(
    capacity: number,
    private readonly cellsPerBody: number,
  ) {
    this.members = new Int32Array(capacity);
    this.body = new Int32Array(capacity);
    this.handle = new Int32Array(capacity);
    this.layer = new Uint16Array(capacity);
  }

  columnAt(x: number): number {
    return this.across.cellNear(x);
  }

  rowAt(y: number): number {
    return this.down.cellNear(y);
  }

  /** The cell of a member, by its place when binned. */
  cellOf(x: number, y: number): number {
    return this.down.cellOf(y) * this.columns + this.across.cellOf(x);
  }

  build(bodies: Bodies, tuning: PhysicsTuning): void {
    this.layers = 0;
    if (this.count === 0) return;
    this.fit(bodies, tuning);
    this.countCells();
    this.fillEntries(bodies);
  }

  /** Covers the members with cells at least their reach wide. */
  private fit(bodies: Bodies, tuning: PhysicsTuning): void {
    const { x, y } = bodies;
    const { count, members } = this;
    let left = x[members[0]];
    let top = y[members[0]];
    let right = left;
    let bottom = top;
    for (let member = 0; member < count; member++) {
      const index = (memberBody[member] = members[member]);
      const ownX = (memberX[member] = x[index]);
      const ownY = (memberY[member] = y[index]);
      if (ownX < left) left = ownX;
      if (ownX > right) right = ownX;
      if (ownY < top) top = ownY;
      if (ownY > bottom) bottom = ownY;
    }
    this.reach = friendlySpacing(tuning, 2 * this.largestExtent) + SENSING_MARGIN;
    this.rule(left, top, right, bottom);
  }

  /** Keeps to the budget of cells by leaving out empty rows and columns, and only then by larger cells. */
  private rule(left: number, top: number, right: number, bottom: number): void {
    const { across, down, count, reach } = this;
    const budget = this.cellsPerBody * count;
    const excess = (): number => ((across.cells - 2) * (down.cells - 2)) / budget;
    across.cut(left, right, reach, budget);
    down.cut(top, bottom, reach, budget);
    if (excess() > 1) {
      across.skipEmpty(memberX, count);
      down.skipEmpty(memberY, count);
    }
    if (excess() > 1) {
      const factor = Math.sqrt(excess());
      across.coarsen(factor);
      down.coarsen(factor);
    }
    this.columns = across.cells;
  }

  /** Leaves each cell's END in `cellStart`, for `fillEntries` to count back down to its start. */
  private countCells(): void {
    const { count } = this;
    const cells = this.columns * this.down.cells + 1;
    if (this.cellStart.length < cells) this.cellStart = new Int32Array(2 * cells);
    const cellStart = this.cellStart.fill(0, 0, cells);
    for (let member = 0; member < count; member++) {
      const cell = (memberCell[member] = this.cellOf(memberX[member], memberY[member]));
      cellStart[cell]++;
    }
    for (let cell = 0, total = 0; cell < cells; cell++) cellStart[cell] = total += cellStart[cell];
  }

  private fillEntries(bodies: Bodies): void {
    const { cellStart, body, handle, layer } = this;
    let layers = 0;
    for (let member = this.count - 1; member >= 0; member--) {
      const index = memberBody[member];
      const entry = --cellStart[memberCell[member]];
      body[entry] = index;
      handle[entry] = bodies.handle[index];
      layers |= layer[entry] = bodies.layer[index];
    }
    this.layers = layers;
  }
}
