/** So many out of so many. */
export interface Rate {
  hits: number;
  tries: number;
}

/** Standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

export function rateOf<Item>(items: readonly Item[], counts: (item: Item) => boolean): Rate {
  return { hits: items.filter(counts).length, tries: items.length };
}

export function pooled(rates: readonly Rate[]): Rate {
  return { hits: sum(rates.map(({ hits }) => hits)), tries: sum(rates.map(({ tries }) => tries)) };
}

export function points({ hits, tries }: Rate): number {
  return (100 * hits) / tries;
}

/** Wilson's 95% interval, in points. Unlike the usual ± it holds for few tries and at 0% or 100%. */
export function interval({ hits, tries }: Rate): [number, number] {
  const centre = (hits + (Z * Z) / 2) / (tries + Z * Z);
  const margin = (Z * Math.sqrt((hits * (tries - hits)) / tries + (Z * Z) / 4)) / (tries + Z * Z);
  return [100 * Math.max(0, centre - margin), 100 * Math.min(1, centre + margin)];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** NaN for no values. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function spread(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}
