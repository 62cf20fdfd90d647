// What a history adds to a run's ticks. It is counted in a profiler's samples, because the difference between
// two timed runs is noisier than the figure itself.
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { createBot } from '../../../src/bots';
import { History } from '../../../src/history/history';
import { fork, stepRun } from '../../../src/sim';
import type { RunOptions } from '../../../src/sim/read';
import { ticksIn } from '../../../src/sim/time';
import { begin, protect } from '../../sim/run/support';
import { effort } from '../settings';
import { median, stopwatch } from '../timing';

const TICKS = ticksIn(effort(180));
const SAMPLING_MICROSECONDS = 300;
const FORKS_TIMED = 9;

/** The samples taken in a function of this name, or in whatever it calls. */
function samplesUnder({ nodes }: Profiler.Profile, name: string) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const count = (
    { callFrame, hitCount = 0, children = [] }: Profiler.ProfileNode,
    isUnder: boolean,
  ): number => {
    const counts = isUnder || callFrame.functionName === name;
    return children.reduce((sum, id) => sum + count(byId.get(id)!, counts), counts ? hitCount : 0);
  };
  return count(nodes[0], false);
}

export async function historyCost(options: Partial<RunOptions>) {
  const run = protect(begin({ seed: 1, ...options }));
  const history = new History(run);
  const bot = createBot('expert', 1);
  const stepWithHistory: History['step'] = (input) => history.step(input);

  const profiler = new Session();
  profiler.connect();
  await profiler.post('Profiler.enable');
  await profiler.post('Profiler.setSamplingInterval', { interval: SAMPLING_MICROSECONDS });
  await profiler.post('Profiler.start');
  while (run.ticks < TICKS && !run.outcome) {
    if (run.choice) stepWithHistory({ actions: [{ type: 'choose', index: bot.choose(run) }] });
    else stepWithHistory({ commands: [bot.command(run)] });
  }
  const { profile } = await profiler.post('Profiler.stop');

  function timeFork() {
    const elapsed = stopwatch();
    fork(run);
    return elapsed();
  }
  return {
    describe: () => ({
      share: samplesUnder(profile, stepWithHistory.name) / samplesUnder(profile, stepRun.name) - 1,
      fork: median(Array.from({ length: FORKS_TIMED }, timeFork)),
    }),
  };
}
