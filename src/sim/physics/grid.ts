// A grid, rebuilt by a counting sort. Its entries lie in cell order, row by row, so the
// bodies of several neighbouring cells in a row are one unbroken run of entries.
import { Axis } from './axis';
import { type Bodies, MOST_BODIES, NONE } from './bodies';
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
  /** The farthest that a member can have gone in the ticks since it was binned. */
  drift = 0;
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
    readonly holdsDozers = false,
  ) {
    this.members = new Int32Array(capacity);
    this.body = new Int32Array(capacity);
    this.handle = new Int32Array(capacity);
    this.layer = new Uint16Array(capacity);
  }

  enrol(index: number, extent: number): void {
    this.members[this.count++] = index;
    if (extent > this.largestExtent) this.largestExtent = extent;
  }

  /** The present index of an entry's body. NONE if it has gone, or is awake and so in another grid as well. */
  bodyAt(bodies: Bodies, entry: number): number {
    const handle = this.handle[entry];
    const binned = this.body[entry];
    // Few have changed their index, and looking one up would miss the cache.
    const index = binned < bodies.count && bodies.handle[binned] === handle ? binned : bodies.indexOf(handle);
    return this.holdsDozers && index !== NONE && !bodies.dozing[index] ? NONE : index;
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
    this.layers = this.drift = 0;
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
    const { count, columns } = this;
    const { start: left, stripsPerUnit: stripsAcross, cellOfStrip: columnOfStrip } = this.across;
    const { start: top, stripsPerUnit: stripsDown, cellOfStrip: rowOfStrip } = this.down;
    const cells = columns * this.down.cells + 1;
    if (this.cellStart.length < cells) this.cellStart = new Int32Array(2 * cells);
    const cellStart = this.cellStart.fill(0, 0, cells);
    for (let member = 0; member < count; member++) {
      // This is `cellOf`, with the axes' fields read once for the whole loop.
      const column = columnOfStrip[((memberX[member] - left) * stripsAcross) | 0];
      const row = rowOfStrip[((memberY[member] - top) * stripsDown) | 0];
      cellStart[(memberCell[member] = row * columns + column)]++;
    }
    for (let cell = 0, total = 0; cell < cells; cell++) cellStart[cell] = total += cellStart[cell];
  }

  private fillEntries(bodies: Bodies): void {
    const { cellStart, body, handle, layer } = this;
    const { handle: handleOfBody, layer: layerOfBody } = bodies;
    let layers = 0;
    for (let member = this.count - 1; member >= 0; member--) {
      const index = memberBody[member];
      const entry = --cellStart[memberCell[member]];
      body[entry] = index;
      handle[entry] = handleOfBody[index];
      layers |= layer[entry] = layerOfBody[index];
    }
    this.layers = layers;
  }
}
