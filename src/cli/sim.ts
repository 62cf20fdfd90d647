import * as v from 'valibot';
import { stageScenario } from '../api/scenario';
import { numberIn } from '../formats/schema';
import { JSON_OPTION, type Command } from './arguments';
import { readFileAs } from './files';
import { print } from './output';
import { jsonReport, tableReport } from './simReports';

const INTERVALS = { min: 1, max: Number.MAX_SAFE_INTEGER, whole: true };
/** Text is gathered to about this many characters for each write. */
const WRITE_SIZE = 65_536;

async function printAll(report: Iterable<string>): Promise<void> {
  let waiting = '';
  for (const piece of report) {
    waiting += piece;
    if (waiting.length < WRITE_SIZE) continue;
    await print(waiting);
    waiting = '';
  }
  await print(waiting);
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
    const report = await readFileAs(given.operand, (bytes) => {
      const scenario = stageScenario(bytes);
      return given.has('json')
        ? jsonReport(scenario, every, () => stageScenario(bytes))
        : tableReport(scenario, every);
    });
    await printAll(report);
  },
};
