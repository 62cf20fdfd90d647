/** Removes items from a list in place, keeping the order of the rest. */
export function removeWhere<Item>(items: Item[], isDone: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!isDone(item)) items[kept++] = item;
  items.length = kept;
}
