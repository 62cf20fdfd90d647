import { stepRun } from '../sim';
import { choose, type Run } from '../sim/read';
import type { Bot } from './pilot';

/** Lets a bot answer any waiting choices and fly one tick. */
export function playTick(run: Run, bot: Bot): void {
  while (run.choice) choose(run, bot.choose(run));
  stepRun(run, bot.command(run));
}

/** Plays to the end, which overtime guarantees. */
export function playRun(run: Run, bot: Bot): void {
  while (!run.outcome) playTick(run, bot);
}
