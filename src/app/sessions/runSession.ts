import type { Bot } from '../../bots';
import type { Command } from '../../sim/command';
import { type Frame, frameOf } from '../../sim/frame';
import { hashRun } from '../../sim/hash';
import { choose, stepRun } from '../../sim/run/run';
import type { Run } from '../../sim/run/state';
import type { World } from '../../sim/world';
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
    while (bot && run.choice) choose(run, bot.choose(run));
    if (run.choice || run.outcome) return false;
    stepRun(run, bot ? bot.command(run) : pilot());
    return true;
  }

  frame(): Frame & { hash: string } {
    return { ...frameOf(this.world), hash: hashRun(this.run) };
  }
}
