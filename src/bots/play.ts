// Each of these takes a bot for each seat.
import { stepRun } from '../sim';
import { chooserOf, type Run } from '../sim/read';
import type { Bot } from './pilot';

export function answerChoices(run: Run, ...bots: Bot[]): void {
  while (run.choice)
    stepRun(run, { actions: [{ type: 'choose', index: bots[chooserOf(run.choice)].choose(run) }] });
}

/** Lets the bots answer any waiting choices and fly one tick. */
export function playTick(run: Run, ...bots: Bot[]): void {
  answerChoices(run, ...bots);
  stepRun(run, { commands: bots.map((bot) => bot.command(run)) });
}

/** Plays to the end, which overtime guarantees. */
export function playRun(run: Run, ...bots: Bot[]): void {
  while (!run.outcome) playTick(run, ...bots);
}
