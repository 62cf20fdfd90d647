export const MOST_PARTICLES = 1400;
/** Below this share of the budget nothing is thinned. */
const EASY_LOAD = 0.35;
/** Thinned effects stop here, which leaves room for the moments that matter. */
const FULL_LOAD = 0.8;

/**
 * How many of an effect's `wanted` particles to make, when `live` exist and the player's setting is `level`.
 * `roll`, from 0 up to 1, rounds the fraction, so that thinning many small effects keeps some of them.
 */
export function ration(wanted: number, live: number, level: number, roll: number): number {
  const load = live / MOST_PARTICLES;
  const room = Math.min(1, Math.max(0, (FULL_LOAD - load) / (FULL_LOAD - EASY_LOAD)));
  return Math.floor(wanted * level * room + roll);
}
