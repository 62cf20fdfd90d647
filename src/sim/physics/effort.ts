// Thousands of bodies on one point would make millions of pairs. So those that seek partners share a budget, of
// several times what any packed crowd needs, and such a heap spreads out at a bounded cost.

const CANDIDATES = { inAll: 1_500_000, leastEach: 48 };
const PARTNERS = { inAll: 200_000, leastEach: 8 };
/** Among bodies of its own size, none takes more partners than this. */
export const MOST_PARTNERS = 48;

/** How many bodies each of so many seekers may look at. */
export function candidatesEach(seekers: number): number {
  return Math.max(CANDIDATES.leastEach, CANDIDATES.inAll / Math.max(1, seekers)) | 0;
}

/** How many of those it may pair with. */
export function partnersEach(seekers: number): number {
  return Math.max(PARTNERS.leastEach, PARTNERS.inAll / Math.max(1, seekers)) | 0;
}
