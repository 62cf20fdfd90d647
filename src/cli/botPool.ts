import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { playJob, type BotJob, type BotResult } from './botRun';

/** Plays the jobs with a thread for each core, and returns the results in the jobs' order. */
export async function playJobs(jobs: readonly BotJob[], onResult: () => void): Promise<BotResult[]> {
  if (jobs.length === 1) return jobs.map(playJob);
  const results: BotResult[] = [];
  // One iterator shared by every thread is the queue.
  const queue = jobs.entries();

  async function work(worker: Worker): Promise<void> {
    for (const [index, job] of queue) {
      worker.postMessage(job);
      [results[index]] = await once(worker, 'message');
      onResult();
    }
  }

  const length = Math.min(availableParallelism(), jobs.length);
  const workers = Array.from({ length }, () => new Worker(join(import.meta.dirname, 'botWorker.js')));
  try {
    await Promise.all(workers.map(work));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}
