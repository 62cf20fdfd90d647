// Answers "what is near?". One grid cannot serve all sizes, because a single boss would set the cell size
// for every chaser. So the crowd has a fine grid to itself, and the rest are tiered by size.
import { magnitude, type Point } from '../math/vector';
import { type Bodies, Flag, NONE } from './bodies';
import { Grid } from './grid';
import { extentOf, FRIENDLY_GAP } from './spacing';
import type { PhysicsTuning } from './tuning';

/** The largest extent in each tier after the crowd's. */
const TIER_EXTENTS = [4, 16, 64, Infinity];
/** The crowd packs into a small part of its bounds, so it needs many more cells than it has bodies. */
const CELLS_PER_BODY = { crowd: 24, others: 4 };

/**
 * Thousands of searchers in one heap would each find all the others. So a tick's searches share an allowance
 * of effort, far more than a battle uses, and once it is spent each sees only the first few bodies. Looking at
 * a body costs 1; finding one costs more, for what the searcher will go on to do with it.
 */
const TICK_ALLOWANCE = 12_000_000;
const LEAST_ALLOWANCE = 64;
const COST_OF_FINDING = 16;

export class Space {
  /** The first holds the crowd: bodies whose spacing from each other is just the tuning's. */
  readonly grids: readonly Grid[];
  /** The results of the last `find`. */
  readonly found: Int32Array;
  /** The farthest that any body has been moved since it was binned. */
  slack = 0;

  private allowance = TICK_ALLOWANCE;

  constructor(
    private readonly bodies: Bodies,
    private readonly tuning: PhysicsTuning,
  ) {
    this.grids = [
      new Grid(bodies.capacity, CELLS_PER_BODY.crowd),
      ...TIER_EXTENTS.map(() => new Grid(bodies.capacity, CELLS_PER_BODY.others)),
    ];
    this.found = new Int32Array(bodies.capacity);
  }

  /** Bins every body. One added or placed since the last call is not found until the next. */
  rebuild(): void {
    const { bodies, grids } = this;
    const { count, flags, radius } = bodies;
    const crowdRadius = (this.tuning.ENEMY_SEPARATION_RADIUS - FRIENDLY_GAP) / 2;
    const crowd = grids[0].members;
    let crowdCount = 0;
    for (const grid of grids) grid.count = grid.largestExtent = 0;
    for (let index = 0; index < count; index++) {
      if (flags[index] & Flag.Crowd && radius[index] <= crowdRadius) crowd[crowdCount++] = index;
      else this.enrolBySize(index);
    }
    grids[0].count = crowdCount;
    grids[0].largestExtent = crowdRadius;
    for (const grid of grids) grid.build(bodies, this.tuning);
    this.slack = 0;
  }

  private enrolBySize(index: number): void {
    const extent = extentOf(this.bodies, this.tuning, index);
    let tier = 1;
    while (extent > TIER_EXTENTS[tier - 1]) tier++;
    const grid = this.grids[tier];
    grid.members[grid.count++] = index;
    if (extent > grid.largestExtent) grid.largestExtent = extent;
  }

  /** Call at the start of each tick. */
  renewAllowance(): void {
    this.allowance = TICK_ALLOWANCE;
  }

  /**
   * Puts in `found` the bodies of the given layers whose edge is within `range` of a point, and returns how
   * many there are. It allocates nothing, and the next search overwrites the results.
   */
  find(x: number, y: number, range: number, layers: number): number {
    const { bodies, found, grids } = this;
    let count = 0;
    let allowance = Math.max(this.allowance, LEAST_ALLOWANCE);
    for (let tier = 0; tier < grids.length; tier++) {
      const grid = grids[tier];
      if ((grid.layers & layers) === 0) continue;
      const { cellStart, columns, layer, handle } = grid;
      const reach = range + grid.largestExtent + this.slack;
      const firstColumn = grid.columnAt(x - reach);
      const lastColumn = grid.columnAt(x + reach);
      const lastRow = grid.rowAt(y + reach);
      for (let row = grid.rowAt(y - reach); row <= lastRow && allowance-- > 0; row++) {
        const end = cellStart[row * columns + lastColumn + 1];
        const start = cellStart[row * columns + firstColumn];
        for (let entry = start; entry < end && allowance-- > 0; entry++) {
          if ((layer[entry] & layers) === 0) continue;
          // It may have died or gone since it was binned.
          const index = bodies.indexOf(handle[entry]);
          if (index === NONE || (bodies.layer[index] & layers) === 0) continue;
          const offsetX = bodies.x[index] - x;
          const offsetY = bodies.y[index] - y;
          const limit = range + bodies.radius[index];
          if (offsetX * offsetX + offsetY * offsetY > limit * limit) continue;
          found[count++] = index;
          allowance -= COST_OF_FINDING;
        }
      }
    }
    this.allowance = allowance;
    return count;
  }

  /** As `find`, in an array of its own, for callers that are not hot or that search again meanwhile. */
  within(centre: Point, range: number, layers: number): number[] {
    const count = this.find(centre.x, centre.y, range, layers);
    const indices: number[] = [];
    for (let result = 0; result < count; result++) indices.push(this.found[result]);
    return indices;
  }

  /** The body whose edge is nearest to a point and within `range`, or NONE. */
  nearest(centre: Point, range: number, layers: number): number {
    const { x, y, radius } = this.bodies;
    // A dense crowd usually has someone close by, so look near before looking far.
    const count =
      this.find(centre.x, centre.y, range / 4, layers) || this.find(centre.x, centre.y, range, layers);
    let nearest = NONE;
    let least = Infinity;
    for (let result = 0; result < count; result++) {
      const index = this.found[result];
      const gap = magnitude(x[index] - centre.x, y[index] - centre.y) - radius[index];
      if (gap < least) {
        least = gap;
        nearest = index;
      }
    }
    return nearest;
  }

  /** Puts the bodies' own arrays in cell order, so that neighbours in space are neighbours in memory. */
  sortBodies(): void {
    this.rebuild();
    let sorted = 0;
    for (const grid of this.grids) {
      this.found.set(grid.body.subarray(0, grid.count), sorted);
      sorted += grid.count;
    }
    this.bodies.reorder(this.found);
  }
}
