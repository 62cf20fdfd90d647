// The list of every two solid bodies that are near enough to matter this tick, each pair once. Queueing,
// momentum, every separation pass and contacts all walk this one list, so the grids are searched only once.
import { type Bodies, NONE } from './bodies';
import { candidatesEach, MOST_PARTNERS, partnersEach } from './effort';
import type { Grid } from './grid';
import type { Space } from './space';
import { areSolid, extentOf, friendlySpacing, SENSING_MARGIN, spacingBetween } from './spacing';
import type { PhysicsTuning } from './tuning';

const SPARE_PAIRS = 4096;

export class Pairs {
  count = 0;
  /** The pairs before this one are between two members of the crowd, and come from crowd.ts. */
  crowdCount = 0;
  first = new Int32Array(SPARE_PAIRS);
  second = new Int32Array(SPARE_PAIRS);
  spacing = new Float64Array(SPARE_PAIRS);

  /** The body that is looking for partners, and how many more it may look at and take. */
  private readonly seeker = { index: 0, x: 0, y: 0, reach: 0, candidates: 0, partners: 0 };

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

  /** Follows the crowd's own pairs with all the rest. Two dozers meet only on the beat. */
  gatherOthers({ grids, crowd, tiers, dozers, largeDozers }: Space, onBeat: boolean): void {
    this.crowdCount = this.count;
    if (onBeat) {
      this.gatherWithin(largeDozers);
      this.gatherBetween(largeDozers, dozers);
    }
    this.gatherBetween(crowd, largeDozers);
    for (const tier of tiers) {
      this.gatherWithin(tier);
      for (let earlier = 0; grids[earlier] !== tier; earlier++) this.gatherBetween(tier, grids[earlier]);
    }
  }

  /** Each entry looks at half its neighbourhood: the rest of its cell, the next cell, and the three below. */
  private gatherWithin(grid: Grid): void {
    const { seeker } = this;
    const { count, cellStart, columns } = grid;
    const candidates = candidatesEach(count);
    const partners = Math.min(MOST_PARTNERS, partnersEach(count));
    for (let entry = 0; entry < count; entry++) {
      this.seekFrom(grid.body[entry], grid);
      seeker.candidates = candidates;
      seeker.partners = partners;
      const cell = grid.cellOf(seeker.x, seeker.y);
      this.search(grid, entry + 1, cellStart[cell + 2]);
      this.search(grid, cellStart[cell + columns - 1], cellStart[cell + columns + 2]);
    }
  }

  /** Each of a few bodies, freshly binned, searches another grid round itself. */
  private gatherBetween(seekers: Grid, sought: Grid): void {
    if (seekers.count === 0 || sought.count === 0) return;
    const { seeker } = this;
    const { cellStart, columns } = sought;
    const candidates = candidatesEach(seekers.count);
    const partners = partnersEach(seekers.count);
    for (let entry = 0; entry < seekers.count; entry++) {
      const index = seekers.body[entry];
      if ((sought.layers & ~this.bodies.passes[index]) === 0) continue;
      this.seekFrom(index, sought);
      seeker.candidates = candidates;
      seeker.partners = partners;
      const { x, y } = seeker;
      const reach = seeker.reach + sought.drift;
      const firstColumn = sought.columnAt(x - reach);
      const lastColumn = sought.columnAt(x + reach);
      const lastRow = sought.rowAt(y + reach);
      for (let row = sought.rowAt(y - reach); row <= lastRow; row++) {
        const start = cellStart[row * columns + firstColumn];
        const end = cellStart[row * columns + lastColumn + 1];
        if (start < end) this.search(sought, start, end);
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
  private search(grid: Grid, start: number, end: number): void {
    const { bodies, seeker } = this;
    const { index, x, y, reach } = seeker;
    const last = Math.min(end, start + seeker.candidates);
    seeker.candidates -= last - start;
    for (let entry = start; entry < last; entry++) {
      const other = grid.holdsDozers ? grid.bodyAt(bodies, entry) : grid.body[entry];
      if (other === NONE) continue;
      const offsetX = bodies.x[other] - x;
      const offsetY = bodies.y[other] - y;
      if (offsetX * offsetX + offsetY * offsetY < reach * reach) this.consider(index, other);
    }
  }

  private consider(index: number, other: number): void {
    const { bodies } = this;
    if (!areSolid(bodies, index, other)) return;
    const spacing = spacingBetween(bodies, this.tuning, index, other);
    const range = spacing + SENSING_MARGIN;
    const offsetX = bodies.x[other] - bodies.x[index];
    const offsetY = bodies.y[other] - bodies.y[index];
    if (offsetX * offsetX + offsetY * offsetY < range * range && this.seeker.partners-- > 0)
      this.add(index, other, spacing);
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
