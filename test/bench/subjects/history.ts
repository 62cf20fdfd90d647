// One run's inputs, played on two copies in turn: one with a history and one without. As in a page neither is a
// fork, because stepping one has the engine compile the tick again, and that would swamp the figure.
import { createBot } from '../../../src/bots';
import { History } from '../../../src/history/history';
import { fork, stepRun, type TickInput } from '../../../src/sim';
import type { Run, RunOptions } from '../../../src/sim/read';
import { ticksIn } from '../../../src/sim/time';
import { begin, protect } from '../../sim/run/support';
import { effort } from '../settings';
import { median, stopwatch } from '../timing';

/** A run's first ticks are its cheapest, so a history's share is greatest there. */
const TICKS = ticksIn(60);
const INPUTS_PER_TURN = 25;
const PASSES = 3;

function timed(work: () => unknown) {
  const elapsed = stopwatch();
  work();
  return elapsed();
}

function expertInputs(run: Run) {
  const bot = createBot('expert', 1);
  const inputs: TickInput[] = [];
  while (run.ticks < TICKS && !run.outcome) {
    const input: TickInput = run.choice
      ? { actions: [{ type: 'choose', index: bot.choose(run) }] }
      : { commands: [bot.command(run)] };
    stepRun(run, input);
    inputs.push(input);
  }
  return inputs;
}

function pass(start: () => Run, inputs: readonly TickInput[]) {
  const [run, history] = [start(), new History(start())];
  const plain = { milliseconds: 0, step: (input: TickInput) => stepRun(run, input) };
  const kept = { milliseconds: 0, step: (input: TickInput) => history.step(input) };
  const twins = [plain, kept];
  for (let done = 0; done < inputs.length; done += INPUTS_PER_TURN) {
    const turn = inputs.slice(done, done + INPUTS_PER_TURN);
    // Neither always goes second, with the code already in the cache.
    for (const twin of twins.reverse()) twin.milliseconds += timed(() => turn.forEach(twin.step));
  }
  const share = kept.milliseconds / plain.milliseconds - 1;
  return { share, tick: plain.milliseconds / run.ticks, fork: timed(() => fork(run)) };
}

export function historyCost(options: Partial<RunOptions>) {
  const start = () => protect(begin({ seed: 1, ...options }));
  const inputs = expertInputs(start());
  return {
    describe() {
      const passes = Array.from({ length: effort(PASSES) }, () => pass(start, inputs));
      const typical = (of: 'share' | 'tick' | 'fork') => median(passes.map((each) => each[of]));
      return { share: typical('share'), tick: typical('tick'), fork: typical('fork') };
    },
  };
}
