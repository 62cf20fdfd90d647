// npm run balance -- [ROW...] [--runs N] [--seed N] [--write]
// Plays every row of setups.ts and prints the report, or with names reports on those rows alone.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { showProgress } from '../../src/cli/output';
import { inThreads } from '../../src/cli/threads';
import { tidy } from '../../test/support/markdown';
import { report } from './report';
import { gatherResults } from './results';
import { ROWS } from './setups';
import type { Job, Played } from './worker';

const FOLDER = resolve('dist/balance');
const PAGE = 'docs/balance.md';
/** Tuning uses seeds from 1, so the report's are ones that the game was not fitted to. */
const FIRST_SEED = { tuning: 1, report: 30_001 };

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string' }, seed: { type: 'string' }, write: { type: 'boolean' } },
});

const isTuning = names.length > 0 && !values.write;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(flag: 'runs' | 'seed'): number | undefined {
  const text = values[flag];
  if (text !== undefined && !/^[1-9]\d{0,8}$/.test(text)) refuse(`--${flag}: expected a whole number from 1`);
  return text === undefined ? undefined : Number(text);
}

function listJobs(): Job[] {
  const unknown = names.find((name) => !ROWS.some((row) => row.name === name));
  if (unknown)
    refuse(`There is no row "${unknown}". The rows are:\n${ROWS.map(({ name }) => name).join('\n')}`);
  if (values.write && names.length > 0 && !names.includes('expert')) refuse('--write needs the row "expert"');
  const first = wholeNumber('seed') ?? FIRST_SEED[isTuning ? 'tuning' : 'report'];
  return ROWS.flatMap(({ name, runs }, row) => {
    const length = names.length === 0 || names.includes(name) ? (wholeNumber('runs') ?? runs) : 0;
    return Array.from({ length }, (_, order) => ({ row, seed: first + order }));
  });
}

/** Trials are kept under a hash of the code that played them, so that an interrupted report resumes. */
async function play(jobs: readonly Job[]): Promise<Played[]> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: 'scripts/balance/worker.ts',
      outDir: FOLDER,
      emptyOutDir: false,
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  const worker = `${FOLDER}/worker.js`;
  const journal = `${FOLDER}/${createHash('sha256').update(readFileSync(worker)).digest('hex')}.jsonl`;
  const lines = existsSync(journal) ? readFileSync(journal, 'utf8').split('\n').slice(0, -1) : [];
  const played = lines.map((line): Played => JSON.parse(line));
  const find = ({ row, seed }: Job): Played | undefined =>
    played.find((trial) => trial.row === row && trial.seed === seed);
  const waiting = jobs.filter((job) => !find(job));
  let left = waiting.length;
  await inThreads<Job, Played>(worker, waiting, (trial) => {
    played.push(trial);
    appendFileSync(journal, `${JSON.stringify(trial)}\n`);
    showProgress(--left > 0 ? `${left} campaigns to go` : '');
  });
  return jobs.flatMap((job) => find(job) ?? []);
}

/** The page's own words end where the report's first heading begins. */
async function rewritePage(figures: string): Promise<void> {
  const [heading] = figures.split('\n');
  const [method] = readFileSync(PAGE, 'utf8').split(heading);
  writeFileSync(PAGE, await tidy(method + figures, PAGE));
}

const results = gatherResults(await play(listJobs())).filter(({ trials }) => trials.length > 0);
if (values.write) await rewritePage(report(results));
else console.log(report(results));
