import { parentPort } from 'node:worker_threads';
import { ROWS } from './setups';
import { playTrial, type Trial } from './trial';

export interface Job {
  /** An index into ROWS. */
  row: number;
  seed: number;
}

export type Played = Job & Trial;

parentPort?.on('message', ({ row, seed }: Job) => {
  parentPort?.postMessage({ row, ...playTrial(ROWS[row], seed) } satisfies Played);
});
