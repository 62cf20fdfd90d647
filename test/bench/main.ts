// npm run bench -- [PART...] [--write] [--quick]. docs/performance.md is its manual.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, type } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { tidy } from '../support/markdown';
import { bundleScript, ROOT } from './bundles';
import { targetTable, withBlock, withTargets } from './manual';
import { crowd, stirred } from './parts/crowd';
import { draw } from './parts/draw';
import { campaign, flood, forks, heap, lanes, separation, strays } from './parts/game';
import { history } from './parts/history';
import { memory, soak } from './parts/memory';
import { type Part, percent, type Report } from './parts/part';
import { start } from './parts/start';
import { Session } from './session';
import { isQuick, RELEASE } from './settings';
import { median, type Timing } from './timing';

const USUAL_PARTS = {
  crowd,
  stirred,
  flood,
  campaign,
  heap,
  lanes,
  separation,
  strays,
  forks,
  history,
  memory,
  draw,
  start,
};
const PARTS: Record<string, Part> = { ...USUAL_PARTS, soak };
const USAGE = `Usage: npm run bench -- [${Object.keys(PARTS).join(' | ')}]... [--write] [--quick]`;
const MANUAL = join(ROOT, 'docs/performance.md');
const CHART = join(ROOT, 'docs/performance.svg');

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { write: { type: 'boolean' }, quick: { type: 'boolean' } },
    });
    const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
    if (unknown !== undefined) throw new Error(`There is no part named "${unknown}".`);
    if (values.quick) process.env.BENCH_QUICK = '1';
    return { write: values.write, names: positionals.length > 0 ? positionals : Object.keys(USUAL_PARTS) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

async function measure(names: readonly string[]) {
  const session = new Session();
  const reporters = new Map(names.map((name) => [name, PARTS[name](session)]));
  await bundleScript(RELEASE, 'entry.ts', 'release.mjs');
  await session.run(await bundleScript('Breakline', 'test/bench/probe.ts', 'probe.mjs'));
  const reports = new Map<string, Report>();
  for (const [name, report] of reporters) reports.set(name, await report());
  return { reports, timings: session.timings };
}

function describeMachine(timings: readonly Timing[]) {
  const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${type()}, Node ${process.versions.node}`;
  const spread = percent(median(timings.map(({ spread }) => spread)));
  const load = loadavg()[1].toFixed(1);
  const caution = isQuick() ? '**A quick run, whose figures mean nothing.** ' : '';
  return `${caution}Measured on ${machine}, in ${Math.round(process.uptime())} s at a load average of ${load}. The middle half of a typical timing's rounds spanned ${spread} of its median.`;
}

const { names, write } = readArguments();
const { reports, timings } = await measure(names);
const targets = [...reports.values()].flatMap((report) => report.targets);
const blocks = [...reports].map(([name, { figures }]) => [name, figures]).filter(([, figures]) => figures);
if (timings.length > 0) blocks.push(['machine', describeMachine(timings)]);
const sections = [...blocks, ['targets', targetTable(targets)]];
console.log(await tidy(sections.map(([name, markdown]) => `## ${name}\n\n${markdown}`).join('\n\n'), MANUAL));

if (write) {
  let manual = withTargets(readFileSync(MANUAL, 'utf8'), targets);
  for (const [name, markdown] of blocks) manual = withBlock(manual, name, markdown);
  writeFileSync(MANUAL, await tidy(manual, MANUAL));
  for (const { chart } of reports.values()) if (chart) writeFileSync(CHART, chart);
}
