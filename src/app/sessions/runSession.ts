import type { Bot } from '../../bots';
import { answerChoices } from '../../bots/play';
import { type Command, stepRun } from '../../sim';
import { type Frame, frameOf, hashRun, type Run, type World } from '../../sim/read';
import type { Session } from './session';

/** A run, flown by the player or by a bot. A bot answers its own choices. */
export class RunSession implements Session {
  readonly camera = null;
  readonly backdrop = false;

  constructor(
    readonly run: Run,
    readonly bot: Bot | null,
  ) {}

  get world(): World {
    return this.run.world;
  }

  step(pilot: () => Command): boolean {
    const { run, bot } = this;
    if (bot) answerChoices(run, bot);
    if (run.choice || run.outcome) return false;
    stepRun(run, { commands: [bot ? bot.command(run) : pilot()] });
    return true;
  }

  frame(): Frame & { hash: string } {
    return { ...frameOf(this.world), hash: hashRun(this.run) };
  }
}
