// npm run balance -- [ROW...] [--runs N] [--seed N] [--write]
// Plays every row of setups.ts and prints the report, or with names reports on those rows or groups alone.
// A name may have its own count of runs, as in `family=8`.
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
import { type Row, ROWS } from './setups';
import type { Job, Played } from './worker';

const FOLDER = resolve('dist/balance');
const PAGE = 'docs/balance.md';
/** Tuning uses seeds from 1, so the report's are ones that the game was not fitted to. */
const FIRST_SEED = { tuning: 1, report: 50_001 };
const SEEDS_PER_ROW = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string' }, seed: { type: 'string' }, write: { type: 'boolean' } },
});

const runsByName = new Map(positionals.map((word) => word.split('=') as [string, string?]));
const names = [...runsByName.keys()];
const isTuning = names.length > 0 && !values.write;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(label: string, text: string | undefined): number | undefined {
  if (text !== undefined && !/^[1-9]\d{0,8}$/.test(text)) refuse(`${label}: expected a whole number from 1`);
  return text === undefined ? undefined : Number(text);
}

function runsOf({ name, group, runs }: Row): number {
  const asked = [name, group].find((word) => runsByName.has(word));
  if (!asked && names.length > 0) return 0;
  return (asked && wholeNumber(asked, runsByName.get(asked))) || (wholeNumber('--runs', values.runs) ?? runs);
}

function listJobs(): Job[] {
  const known = [...new Set(ROWS.flatMap(({ group, name }) => [group, name]))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) refuse(`There is no row or group "${unknown}". They are:\n${known.join('\n')}`);
  if (values.write && ROWS.some((row) => row.name === 'expert' && runsOf(row) === 0))
    refuse('--write needs the row "expert"');
  const first = wholeNumber('--seed', values.seed) ?? FIRST_SEED[isTuning ? 'tuning' : 'report'];
  return ROWS.flatMap((entry, row) => {
    // Families meet different routes, so that together they cover more of them.
    const offset = entry.group === 'family' ? row * SEEDS_PER_ROW : 0;
    return Array.from({ length: runsOf(entry) }, (_, order) => ({ row, seed: first + offset + order }));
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
  // The rows advance together, so that a report which is cut short has some of each.
  const progressOf = (job: Job): number => {
    const row = jobs.filter((other) => other.row === job.row);
    return row.indexOf(job) / row.length;
  };
  const waiting = jobs.filter((job) => !find(job)).sort((one, other) => progressOf(one) - progressOf(other));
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
