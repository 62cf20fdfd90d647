import { Random } from '../math/random';
import type { RunOptions } from '../state/run';

/** Each sector has its own streams of the run's seed, so that one use of chance never reshuffles another. */
export const Stream = { Battle: 0, Draws: 1, Routes: 2, Objectives: 3, Deck: 6, Scatter: 7 } as const;

const STREAMS_PER_SECTOR = 8;

export function streamOf({ seed }: RunOptions, sector: number, stream: number): Random {
  return new Random(seed, 1 + sector * STREAMS_PER_SECTOR + stream);
}
