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
const MOST_PARTNERS = 48;
const SPARE_PAIRS = 4096;

export class Pairs {
  count = 0;
  /** The pairs before this one are between two members of the crowd. */
  crowdCount = 0;
  first = new Int32Array(SPARE_PAIRS);
  second = new Int32Array(SPARE_PAIRS);
  spacing = new Float64Array(SPARE_PAIRS);

  constructor(
    private readonly bodies: Bodies,
    private readonly tuning: PhysicsTuning,
  ) {}

  gather({ grids }: Space): void {
    this.count = 0;
    this.gatherWithin(grids[0]);
    this.crowdCount = this.count;
    this.spacing.fill(this.tuning.ENEMY_SEPARATION_RADIUS, 0, this.crowdCount);

    for (let tier = 1; tier < grids.length; tier++) {
      const grid = grids[tier];
      const start = this.count;
      this.gatherWithin(grid);
      this.keepThoseThatMatter(start);
      for (let finer = 0; finer < tier; finer++) {
        if (grids[finer].count === 0) continue;
        for (let entry = 0; entry < grid.count; entry++) this.gatherRound(grid.body[entry], grids[finer]);
      }
    }
  }

  /** Each entry looks at half its neighbourhood: the rest of its cell, the next cell, and the three below. */
  private gatherWithin(grid: Grid): void {
    const { body, cell, cellStart, columns, x, y } = grid;
    const reachSquared = grid.reach * grid.reach;
    let { count } = this;
    for (let entry = 0; entry < grid.count; entry++) {
      const limit = count + MOST_PARTNERS;
      if (limit > this.first.length) this.grow();
      const { first, second } = this;
      const index = body[entry];
      const ownX = x[entry];
      const ownY = y[entry];
      const besideEnd = cellStart[cell[entry] + 2];
      const belowStart = cellStart[cell[entry] + columns - 1];
      const beside = besideEnd - entry - 1;
      const candidates = beside + cellStart[cell[entry] + columns + 2] - belowStart;
      // Whether a candidate is in reach is a coin toss, which a branch would mispredict. So both runs are
      // walked as one, and every candidate is written down but counted only if it is near.
      for (let candidate = 0; candidate < candidates && count < limit; candidate++) {
        const other = entry + 1 + candidate + +(candidate >= beside) * (belowStart - besideEnd);
        const offsetX = x[other] - ownX;
        const offsetY = y[other] - ownY;
        first[count] = index;
        second[count] = body[other];
        count += +(offsetX * offsetX + offsetY * offsetY < reachSquared);
      }
    }
    this.count = count;
  }

  /** Each of the few larger bodies searches a finer grid round itself. */
  private gatherRound(index: number, grid: Grid): void {
    const { bodies, tuning } = this;
    const start = this.count;
    const limit = MOST_PARTNERS * bodies.count + SPARE_PAIRS;
    const ownX = bodies.x[index];
    const ownY = bodies.y[index];
    const reach =
      friendlySpacing(tuning, extentOf(bodies, tuning, index) + grid.largestExtent) + SENSING_MARGIN;
    const firstColumn = grid.columnAt(ownX - reach);
    const lastColumn = grid.columnAt(ownX + reach);
    const lastRow = grid.rowAt(ownY + reach);
    for (let row = grid.rowAt(ownY - reach); row <= lastRow; row++) {
      const end = grid.cellStart[row * grid.columns + lastColumn + 1];
      for (
        let entry = grid.cellStart[row * grid.columns + firstColumn];
        entry < end && this.count < limit;
        entry++
      ) {
        const offsetX = grid.x[entry] - ownX;
        const offsetY = grid.y[entry] - ownY;
        if (offsetX * offsetX + offsetY * offsetY >= reach * reach) continue;
        if (this.count === this.first.length) this.grow();
        this.first[this.count] = index;
        this.second[this.count++] = grid.body[entry];
      }
    }
    this.keepThoseThatMatter(start);
  }

  /** Works out the spacing of the pairs from `start` on, and drops those too far apart or not solid. */
  private keepThoseThatMatter(start: number): void {
    const { bodies, tuning, first, second } = this;
    let kept = start;
    for (let pair = start; pair < this.count; pair++) {
      if (!areSolid(bodies, first[pair], second[pair])) continue;
      const spacing = spacingBetween(bodies, tuning, first[pair], second[pair]);
      const reach = spacing + SENSING_MARGIN;
      const offsetX = bodies.x[second[pair]] - bodies.x[first[pair]];
      const offsetY = bodies.y[second[pair]] - bodies.y[first[pair]];
      if (offsetX * offsetX + offsetY * offsetY >= reach * reach) continue;
      first[kept] = first[pair];
      second[kept] = second[pair];
      this.spacing[kept++] = spacing;
    }
    this.count = kept;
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
