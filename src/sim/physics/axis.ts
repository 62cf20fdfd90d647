// One side of a grid. Its span is cut into equal strips, and a table gives each strip its cell. So the empty
// stretch between a crowd and a far-off stray can be left out, where it would otherwise coarsen every cell.
import { clamp } from '../math/vector';

export class Axis {
  /** How many cells it has, with an empty one at each end to spare bounds checks. */
  cells = 0;
  start = 0;
  stripsPerUnit = 1;
  cellOfStrip = new Int32Array(0);
  private strips = 0;

  /** Cuts a span into about `mostStrips` or fewer, none narrower than `reach`, and makes each a cell. */
  cut(least: number, most: number, reach: number, mostStrips: number): void {
    this.start = least;
    this.stripsPerUnit = 1 / Math.max(reach, (most - least) / mostStrips);
    const strips = (this.strips = this.stripOf(most) + 1);
    if (this.cellOfStrip.length < strips) this.cellOfStrip = new Int32Array(2 * strips);
    for (let strip = 0; strip < strips; strip++) this.cellOfStrip[strip] = strip + 1;
    this.cells = strips + 2;
  }

  /** Joins each strip that holds none of these places to the cell before it. */
  skipEmpty(places: Float64Array, count: number): void {
    const { cellOfStrip, strips } = this;
    cellOfStrip.fill(0, 0, strips);
    for (let each = 0; each < count; each++) cellOfStrip[this.stripOf(places[each])] = 1;
    for (let strip = 1; strip < strips; strip++) cellOfStrip[strip] += cellOfStrip[strip - 1];
    this.cells = cellOfStrip[strips - 1] + 2;
  }

  /** Joins neighbouring cells, so that there are `factor` times fewer. */
  coarsen(factor: number): void {
    const { cellOfStrip, strips } = this;
    for (let strip = 0; strip < strips; strip++) cellOfStrip[strip] = (cellOfStrip[strip] - 1) / factor + 1;
    this.cells = cellOfStrip[strips - 1] + 2;
  }

  /** The cell of a place within the span. */
  cellOf(place: number): number {
    return this.cellOfStrip[this.stripOf(place)];
  }

  /** The cell nearest to any place. */
  cellNear(place: number): number {
    return this.cellOfStrip[clamp((place - this.start) * this.stripsPerUnit, 0, this.strips - 1) | 0];
  }

  /** For drawing: cell `c` runs from `edges[c - 1]` to `edges[c]`. */
  edges(): number[] {
    const edges = [this.start];
    for (let strip = 0; strip < this.strips; strip++)
      edges[this.cellOfStrip[strip]] = this.start + (strip + 1) / this.stripsPerUnit;
    return edges;
  }

  private stripOf(place: number): number {
    return ((place - this.start) * this.stripsPerUnit) | 0;
  }
}
