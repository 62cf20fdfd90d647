// Effects thin out in two ways: as the pool fills, and where many pile up on one spot and would hide it.
import { clamp, type Point } from '../../sim/read';

export const MOST_PARTICLES = 1400;
/** Below this share of the pool nothing is thinned. */
const EASY_LOAD = 0.35;
/** Thinned effects stop here, which leaves room for the effects that are never thinned. */
const FULL_LOAD = 0.8;

/** Spots are squares of a grid that wraps round. */
const SPOT_SIZE = 10;
const SPOTS_ACROSS = 32;
const MOST_ON_A_SPOT = 14;
const SPOT_CLEARS_SECONDS = 0.22;

export class Budget {
  private readonly piles = new Float32Array(SPOTS_ACROSS * SPOTS_ACROSS);

  advance(seconds: number): void {
    const kept = Math.exp(-seconds / SPOT_CLEARS_SECONDS);
    for (let spot = 0; spot < this.piles.length; spot++) this.piles[spot] *= kept;
  }

  /**
   * How many of `wanted` particles to make at a place, while `live` exist. `roll`, from 0 up to 1, rounds
   * the fraction, so that thinning many small effects keeps some of them.
   */
  grant(wanted: number, at: Point, live: number, roll: number): number {
    const wrap = (place: number): number => Math.floor(place / SPOT_SIZE) & (SPOTS_ACROSS - 1);
    const spot = wrap(at.y) * SPOTS_ACROSS + wrap(at.x);
    const roomInPool = clamp((FULL_LOAD - live / MOST_PARTICLES) / (FULL_LOAD - EASY_LOAD), 0, 1);
    const roomOnSpot = clamp(2 * (1 - this.piles[spot] / MOST_ON_A_SPOT), 0, 1);
    const granted = Math.floor(wanted * roomInPool * roomOnSpot + roll);
    this.piles[spot] += granted;
    return granted;
  }
}
