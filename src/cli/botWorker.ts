import { parentPort } from 'node:worker_threads';
import { playJob, type BotJob } from './botRun';

parentPort?.on('message', (job: BotJob) => parentPort?.postMessage(playJob(job)));
