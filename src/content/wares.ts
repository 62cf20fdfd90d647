// What salvage opens besides perks. A keystone that is not listed here is open from the start.

/** Something that the Workshop sells, with one price for each rank. */
export interface Ware {
  id: string;
  prices: readonly number[];
}

function wares(prices: Readonly<Record<string, number>>): Ware[] {
  return Object.entries(prices).map(([id, price]) => ({ id, prices: [price] }));
}

/** One of each family, and the stranger of its two. */
export const KEYSTONE_WARES = wares({
  cannonball: 40,
  'live-wire': 60,
  'fire-control': 80,
  ossuary: 100,
  billiards: 120,
  'dead-stick': 140,
});

/** Each is the id of a reward, which the first sector then pays. A hundred kills pay for the first. */
export const KIT_WARES = wares({
  levels: 10,
  'old-guard': 60,
  'core-battery': 120,
  rare: 200,
  heirloom: 400,
});
