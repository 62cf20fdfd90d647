export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The whole number of ticks nearest to a time in seconds. */
export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
