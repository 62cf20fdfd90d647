import { createBot } from '../../bots';
import { IDLE, startShowcase } from '../../sim';
import type { Content, Run, World } from '../../sim/read';
import { RunSession } from './runSession';
import type { Session } from './session';

/** The battle behind the title: a bot flies one fight after another. */
export class TitleBattle implements Session {
  readonly camera = null;
  readonly backdrop = true;
  private battle: RunSession;

  constructor(
    private readonly content: Content,
    private seed: number,
  ) {
    this.battle = this.nextBattle();
  }

  get world(): World {
    return this.battle.world;
  }

  get run(): Run {
    return this.battle.run;
  }

  step(): boolean {
    if (this.run.choice?.type === 'route' || !this.battle.step(() => IDLE)) this.battle = this.nextBattle();
    return true;
  }

  frame(): null {
    return null;
  }

  private nextBattle(): RunSession {
    const seed = this.seed++;
    return new RunSession(startShowcase(this.content, seed), createBot('expert', seed));
  }
}
