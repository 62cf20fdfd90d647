/** Removes items from a list in place, keeping the order of the rest. */
export function removeWhere<Item>(items: Item[], isDone: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!isDone(item)) items[kept++] = item;
  items.length = kept;
}

/** The mean of a column's values at some indices. */
export function meanOf(column: Float64Array, indices: readonly number[]): number {
  return indices.reduce((total, index) => total + column[index], 0) / indices.length;
}
