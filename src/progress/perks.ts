// Buying in the Workshop. Perks, keystones and starting choices are all paid for and refunded alike.
import { KEYSTONE_WARES, KIT_WARES, type Ware } from '../content/wares';
import type { Save } from '../formats/save';
import type { Content } from '../sim/read';

function pricesPaid(save: Save, perk: Ware): number[] {
  return save.progress.perks[perk.id] ?? [];
}

function withPerk(save: Save, perk: Ware, paid: number[], salvage: number): Save {
  return {
    ...save,
    progress: { ...save.progress, salvage, perks: { ...save.progress.perks, [perk.id]: paid } },
  };
}

export function perkRank(save: Save, perk: Ware): number {
  return Math.min(pricesPaid(save, perk).length, perk.prices.length);
}

/** The price of the next rank, or null at the last. */
export function perkPrice(save: Save, perk: Ware): number | null {
  return perk.prices[perkRank(save, perk)] ?? null;
}

export function canBuy(save: Save, perk: Ware): boolean {
  return (perkPrice(save, perk) ?? Infinity) <= save.progress.salvage;
}

export function canBuyAnything(save: Save, content: Content): boolean {
  return [...content.perks, ...KEYSTONE_WARES, ...KIT_WARES].some((ware) => canBuy(save, ware));
}

/** Buys the next rank, if there is one and the player can afford it. */
export function buyPerk(save: Save, perk: Ware): Save {
  const price = perkPrice(save, perk);
  if (price === null || price > save.progress.salvage) return save;
  const bought = withPerk(save, perk, [...pricesPaid(save, perk), price], save.progress.salvage - price);
  // Or a player who never opens the Hangar would have bought nothing.
  const isKit = KIT_WARES.some(({ id }) => id === perk.id);
  return isKit ? { ...bought, hangar: { ...save.hangar, kit: perk.id } } : bought;
}

/** Gives back every rank, for what was paid for it. */
export function refundPerks(save: Save, perks: readonly Ware[]): Save {
  return perks.reduce((before, perk) => {
    const refund = pricesPaid(before, perk).reduce((sum, price) => sum + price, 0);
    return refund > 0 ? withPerk(before, perk, [], before.progress.salvage + refund) : before;
  }, save);
}

export function openKeystones(save: Save, content: Content): string[] {
  const closed = KEYSTONE_WARES.filter((ware) => perkRank(save, ware) === 0).map(({ id }) => id);
  return content.keystones.map(({ id }) => id).filter((id) => !closed.includes(id));
}

export function ownedKits(save: Save): string[] {
  return KIT_WARES.filter((ware) => perkRank(save, ware) > 0).map(({ id }) => id);
}
