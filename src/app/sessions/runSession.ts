import type { Bot } from '../../bots';
import type { History } from '../../history/history';
import { type Command, stepRun, type TickInput } from '../../sim';
import { type Frame, frameOf, hashRun, type Run, type World } from '../../sim/read';
import type { Session } from './session';

/** A run, flown by the player or by a bot. A bot answers its own choices. */
export class RunSession implements Session {
  readonly camera = null;
  readonly backdrop = false;

  constructor(
    readonly run: Run,
    readonly bot: Bot | null,
    private readonly history?: History,
  ) {}

  get world(): World {
    return this.run.world;
  }

  step(pilot: () => Command): boolean {
    const { run, bot } = this;
    while (bot && run.choice) this.apply({ actions: [{ type: 'choose', index: bot.choose(run) }] });
    if (run.choice || run.outcome) return false;
    this.apply({ commands: [bot ? bot.command(run) : pilot()] });
    return true;
  }

  frame(): Frame & { hash: string } {
    return { ...frameOf(this.world), hash: hashRun(this.run) };
  }

  private apply(input: TickInput): void {
    if (this.history) this.history.step(input);
    else stepRun(this.run, input);
  }
}
