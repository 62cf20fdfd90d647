// Answers "what is near?". One grid cannot serve all sizes, because a single boss would set the cell size
// for every chaser. So the crowd has fine grids to itself, and the rest are tiered by size.
import { magnitude, type Point } from '../math/vector';
import { type Bodies, Flag, isHunting, NONE } from './bodies';
import { FEWEST_TO_DOZE } from './dozing';
import { Grid } from './grid';
import { extentOf, FRIENDLY_GAP } from './spacing';
import type { PhysicsTuning } from './tuning';

/** The largest extent in each tier of those that are not of the crowd. */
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
  /** The crowd is the bodies whose spacing from each other is just the tuning's. */
  readonly crowd: Grid;
  readonly tiers: readonly Grid[];
  /** These two are binned only on the beat: the crowd's dozers, and those of the first tier. */
  readonly dozers: Grid;
  readonly largeDozers: Grid;
  readonly grids: readonly Grid[];
  /** The results of the last `find`. */
  readonly found: Int32Array;
  /** The farthest that any body has been pushed since this tick's binning. */
  slack = 0;

  private allowance = TICK_ALLOWANCE;

  constructor(
    private readonly bodies: Bodies,
    private readonly tuning: PhysicsTuning,
  ) {
    const { capacity } = bodies;
    this.crowd = new Grid(capacity, CELLS_PER_BODY.crowd);
    this.tiers = TIER_EXTENTS.map(() => new Grid(capacity, CELLS_PER_BODY.others));
    this.dozers = new Grid(capacity, CELLS_PER_BODY.crowd, true);
    this.largeDozers = new Grid(capacity, CELLS_PER_BODY.crowd, true);
    this.grids = [this.dozers, this.largeDozers, this.crowd, ...this.tiers];
    this.found = new Int32Array(bodies.capacity);
    this.dozers.largestExtent = this.crowd.largestExtent =
      (tuning.ENEMY_SEPARATION_RADIUS - FRIENDLY_GAP) / 2;
  }

  /**
   * Chooses who dozes until the next beat. The rest of the crowd is binned with them, so that one walk finds all
   * its pairs, but the grid's `bodyAt` passes over those entries. Follow it with `rebuild`.
   */
  binDozers(): void {
    const { bodies, dozers, largeDozers } = this;
    const { count, flags, radius, dozing, alert } = bodies;
    const { members, largestExtent } = dozers;
    const largestDozer = Math.max(largestExtent, TIER_EXTENTS[0]);
    let memberCount = 0;
    largeDozers.count = largeDozers.largestExtent = 0;
    dozing.fill(0, 0, count);
    if (count >= FEWEST_TO_DOZE) {
      for (let index = 0; index < count; index++) {
        if (!(flags[index] & Flag.Crowd) || radius[index] > largestDozer) continue;
        if (alert[index] === 0 && isHunting(flags[index])) dozing[index] = 1;
        if (radius[index] <= largestExtent) members[memberCount++] = index;
        else if (dozing[index]) largeDozers.enrol(index, radius[index]);
      }
    }
    alert.fill(0, 0, count);
    dozers.count = memberCount;
    dozers.build(bodies, this.tuning);
    largeDozers.build(bodies, this.tuning);
  }

  /** Bins every body that is awake. One added or placed since the last call is not found until the next. */
  rebuild(): void {
    const { bodies, crowd, tiers } = this;
    const { count, flags, radius, dozing, alert } = bodies;
    const { members, largestExtent } = crowd;
    let crowdCount = 0;
    for (const grid of tiers) grid.count = grid.largestExtent = 0;
    for (let index = 0; index < count; index++) {
      if (dozing[index]) {
        if (alert[index] === 0) continue;
        dozing[index] = 0;
      }
      if (flags[index] & Flag.Crowd && radius[index] <= largestExtent) members[crowdCount++] = index;
      else this.enrolBySize(index);
    }
    crowd.count = crowdCount;
    crowd.build(bodies, this.tuning);
    for (const grid of tiers) grid.build(bodies, this.tuning);
    this.slack = 0;
  }

  private enrolBySize(index: number): void {
    const extent = extentOf(this.bodies, this.tuning, index);
    let tier = 0;
    while (extent > TIER_EXTENTS[tier]) tier++;
    this.tiers[tier].enrol(index, extent);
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
      const { cellStart, columns, layer } = grid;
      const reach = range + grid.largestExtent + grid.drift + this.slack;
      const firstColumn = grid.columnAt(x - reach);
      const lastColumn = grid.columnAt(x + reach);
      const lastRow = grid.rowAt(y + reach);
      for (let row = grid.rowAt(y - reach); row <= lastRow && allowance-- > 0; row++) {
        const end = cellStart[row * columns + lastColumn + 1];
        const start = cellStart[row * columns + firstColumn];
        for (let entry = start; entry < end && allowance-- > 0; entry++) {
          if ((layer[entry] & layers) === 0) continue;
          const index = grid.bodyAt(bodies, entry);
          // It may have died since it was binned.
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
      for (let entry = 0; entry < grid.count; entry++) {
        const index = grid.bodyAt(this.bodies, entry);
        if (index !== NONE) this.found[sorted++] = index;
      }
    }
    this.bodies.reorder(this.found);
  }
}
