import type { Save } from '../formats/save';
import type { Perk } from '../sim/read';

function pricesPaid(save: Save, perk: Perk): number[] {
  return save.progress.perks[perk.id] ?? [];
}

function withPerk(save: Save, perk: Perk, paid: number[], salvage: number): Save {
  return {
    ...save,
    progress: { ...save.progress, salvage, perks: { ...save.progress.perks, [perk.id]: paid } },
  };
}

export function perkRank(save: Save, perk: Perk): number {
  return Math.min(pricesPaid(save, perk).length, perk.prices.length);
}

/** The price of the next rank, or null at the last. */
export function perkPrice(save: Save, perk: Perk): number | null {
  return perk.prices[perkRank(save, perk)] ?? null;
}

/** Buys the next rank, if there is one and the player can afford it. */
export function buyPerk(save: Save, perk: Perk): Save {
  const price = perkPrice(save, perk);
  if (price === null || price > save.progress.salvage) return save;
  return withPerk(save, perk, [...pricesPaid(save, perk), price], save.progress.salvage - price);
}

/** Gives back every rank, for what was paid for it. */
export function refundPerks(save: Save, perks: readonly Perk[]): Save {
  return perks.reduce((before, perk) => {
    const refund = pricesPaid(before, perk).reduce((sum, price) => sum + price, 0);
    return refund > 0 ? withPerk(before, perk, [], before.progress.salvage + refund) : before;
  }, save);
}
