import { stepRun } from '../sim';
import type { Run } from '../sim/read';
import type { Bot } from './pilot';

export function answerChoices(run: Run, bot: Bot): void {
  while (run.choice) stepRun(run, { actions: [{ type: 'choose', index: bot.choose(run) }] });
}

/** Lets a bot answer any waiting choices and fly one tick. */
export function playTick(run: Run, bot: Bot): void {
  answerChoices(run, bot);
  stepRun(run, { commands: [bot.command(run)] });
}

/** Plays to the end, which overtime guarantees. */
export function playRun(run: Run, bot: Bot): void {
  while (!run.outcome) playTick(run, bot);
}
