// The list of every two solid bodies that are near enough to matter this tick, each pair once. Queueing,
// momentum, every separation pass and contacts all walk this one list, so the grids are searched only once.
import type { Bodies } from './bodies';
import type { Grid } from './grid';
import type { Space } from './space';
import { areSolid, extentOf, friendlySpacing, SENSING_MARGIN, spacingBetween } from './spacing';
import type { PhysicsTuning } from './tuning';

/**
 * Thousands of bodies on one point would make millions of pairs. Each takes only this many partners, several
 * times what a packed crowd needs, and such a heap then spreads out at a bounded cost.
 */
export const MOST_PARTNERS = 48;
const SPARE_PAIRS = 4096;

export class Pairs {
  count = 0;
  /** The pairs before this one are between two members of the crowd, and come from crowd.ts. */
  crowdCount = 0;
  first = new Int32Array(SPARE_PAIRS);
  second = new Int32Array(SPARE_PAIRS);
  spacing = new Float64Array(SPARE_PAIRS);

  /** The body that is looking for partners, and how many more it may consider. */
  private readonly seeker = { index: 0, x: 0, y: 0, reach: 0, allowance: 0 };

  constructor(
    private readonly bodies: Bodies,
    private readonly tuning: PhysicsTuning,
  ) {}

  clear(): void {
    this.count = this.crowdCount = 0;
  }

  add(first: number, second: number, spacing: number): void {
    if (this.count === this.first.length) this.grow();
    this.first[this.count] = first;
    this.second[this.count] = second;
    this.spacing[this.count++] = spacing;
  }

  /** Follows the crowd's own pairs with all the rest. */
  gatherOthers({ grids }: Space): void {
    this.crowdCount = this.count;
    for (let tier = 1; tier < grids.length; tier++) {
      this.gatherWithin(grids[tier]);
      for (let finer = 0; finer < tier; finer++) {
        if (grids[finer].count > 0) this.gatherBetween(grids[tier], grids[finer]);
      }
    }
  }

  /** Each entry looks at half its neighbourhood: the rest of its cell, the next cell, and the three below. */
  private gatherWithin(grid: Grid): void {
    const { seeker } = this;
    const { cellStart, columns } = grid;
    for (let entry = 0; entry < grid.count; entry++) {
      this.seekFrom(grid.body[entry], grid);
      seeker.allowance = MOST_PARTNERS;
      const cell = grid.cellOf(seeker.x, seeker.y);
      this.search(grid, entry + 1, cellStart[cell + 2]);
      this.search(grid, cellStart[cell + columns - 1], cellStart[cell + columns + 2]);
    }
  }

  /** Each of the few larger bodies searches a finer grid round itself. */
  private gatherBetween(coarse: Grid, fine: Grid): void {
    const { seeker } = this;
    const { cellStart, columns } = fine;
    const limit = MOST_PARTNERS * this.bodies.count + SPARE_PAIRS;
    for (let entry = 0; entry < coarse.count; entry++) {
      this.seekFrom(coarse.body[entry], fine);
      seeker.allowance = limit - this.count;
      const { x, y, reach } = seeker;
      const firstColumn = fine.columnAt(x - reach);
      const lastColumn = fine.columnAt(x + reach);
      const lastRow = fine.rowAt(y + reach);
      for (let row = fine.rowAt(y - reach); row <= lastRow; row++) {
        const start = cellStart[row * columns + firstColumn];
        const end = cellStart[row * columns + lastColumn + 1];
        if (start < end) this.search(fine, start, end);
      }
    }
  }

  private seekFrom(index: number, grid: Grid): void {
    const { bodies, tuning, seeker } = this;
    seeker.index = index;
    seeker.x = bodies.x[index];
    seeker.y = bodies.y[index];
    seeker.reach =
      friendlySpacing(tuning, extentOf(bodies, tuning, index) + grid.largestExtent) + SENSING_MARGIN;
  }

  /** Pairs the seeker with those in a run of entries that are solid to it and within its sensing range. */
  private search({ body }: Grid, start: number, end: number): void {
    const { bodies, seeker } = this;
    const { index, x, y, reach } = seeker;
    for (let entry = start; entry < end; entry++) {
      const other = body[entry];
      const offsetX = bodies.x[other] - x;
      const offsetY = bodies.y[other] - y;
      const distanceSquared = offsetX * offsetX + offsetY * offsetY;
      if (distanceSquared >= reach * reach) continue;
      if (seeker.allowance-- <= 0) return;
      if (!areSolid(bodies, index, other)) continue;
      const spacing = spacingBetween(bodies, this.tuning, index, other);
      const range = spacing + SENSING_MARGIN;
      if (distanceSquared < range * range) this.add(index, other, spacing);
    }
  }

  private grow(): void {
    const { first, second, spacing } = this;
    this.first = new Int32Array(2 * first.length);
    this.second = new Int32Array(2 * first.length);
    this.spacing = new Float64Array(2 * first.length);
    this.first.set(first);
    this.second.set(second);
    this.spacing.set(spacing);
  }
}
