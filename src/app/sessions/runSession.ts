import type { Bot } from '../../bots';
import type { History } from '../../history/history';
import { stepRun, type TickInput } from '../../sim';
import { chooserOf, type Frame, frameOf, hashRun, type Run, type World } from '../../sim/read';
import type { Pilots, Session } from './session';

/** A run, flown by the player or by a bot. A bot answers its own choices. */
export class RunSession implements Session {
  readonly camera = null;
  readonly backdrop = false;
  /** Flies the second ship, if no person does. */
  wingmate: Bot | null = null;

  constructor(
    readonly run: Run,
    readonly bot: Bot | null,
    private readonly history?: History,
  ) {}

  get world(): World {
    return this.run.world;
  }

  step(pilot: Pilots): boolean {
    const { run, bot } = this;
    while (bot && run.choice) this.apply({ actions: [{ type: 'choose', index: bot.choose(run) }] });
    this.answerForWingmate();
    if (run.choice || run.outcome) return false;
    const bots = [bot, this.wingmate];
    this.apply({ commands: run.world.players.map(({ seat }) => bots[seat]?.command(run) ?? pilot(seat)) });
    return true;
  }

  answerForWingmate(): void {
    const { run, wingmate } = this;
    while (wingmate && run.choice && chooserOf(run.choice) === 1)
      this.apply({ actions: [{ type: 'choose', index: wingmate.choose(run) }] });
  }

  frame(): Frame & { hash: string } {
    return { ...frameOf(this.world), hash: hashRun(this.run) };
  }

  private apply(input: TickInput): void {
    if (this.history) this.history.step(input);
    else stepRun(this.run, input);
  }
}
