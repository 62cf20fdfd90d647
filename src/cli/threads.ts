import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/**
 * Shares jobs among a thread for each core, and returns the results in the jobs' order. The worker's script
 * answers each message with one of its own.
 */
export async function inThreads<Job, Result>(
  script: string,
  jobs: readonly Job[],
  onResult: (result: Result) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  // One iterator shared by every thread is the queue.
  const queue = jobs.entries();

  async function work(worker: Worker): Promise<void> {
    for (const [index, job] of queue) {
      worker.postMessage(job);
      [results[index]] = await once(worker, 'message');
      onResult(results[index]);
    }
  }

  const length = Math.min(availableParallelism(), jobs.length);
  const workers = Array.from({ length }, () => new Worker(script));
  try {
    await Promise.all(workers.map(work));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}
