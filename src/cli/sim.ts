import * as v from 'valibot';
import { stageScenario } from '../api/scenario';
import { CONTENT } from '../content';
import { readScenario } from '../formats/scenario';
import { numberIn } from '../formats/schema';
import { figure, printable } from '../formats/wording';
import { JSON_OPTION, type Command } from './arguments';
import { readFileAs } from './files';
import { watchScript } from './idleEntries';
import { print } from './output';
import { jsonReport, tableReport } from './simReports';

const INTERVALS = { min: 1, max: Number.MAX_SAFE_INTEGER, whole: true };
const MOST_WARNINGS = 20;

function warn(file: string, warnings: readonly string[]): void {
  const lines = warnings.slice(0, MOST_WARNINGS);
  if (warnings.length > lines.length) lines.push(`and ${figure(warnings.length - lines.length)} more`);
  for (const line of lines) console.error(printable(`breakline: warning: ${file}: ${line}`));
}

export const sim: Command = {
  name: 'sim',
  summary: 'Run a scenario file and print its last frame, events and hash',
  operand: 'FILE',
  options: {
    every: { value: 'N', help: 'Also print the frames at ticks 0, N, 2N and so on' },
    json: JSON_OPTION,
  },
  async run(given) {
    const every = given.read('every', v.optional(numberIn(INTERVALS)));
    const source = await readFileAs(given.operand, (bytes) => readScenario(bytes, CONTENT));
    const { scenario, warnings } = watchScript(stageScenario(source), source.script);
    const report = given.has('json')
      ? jsonReport(scenario, every, () => stageScenario(source))
      : tableReport(scenario, every);
    for (const piece of report) await print(piece);
    warn(given.operand, warnings());
  },
};
