import { createBot } from '../../bots';
import { IDLE } from '../../sim/command';
import type { Content } from '../../sim/content';
import { defaultOptions, startRun } from '../../sim/run/start';
import { ticksIn } from '../../sim/time';
import type { World } from '../../sim/world';
import { RunSession } from './runSession';
import type { Session } from './session';

/** Skipped, so that the title opens on a fight. */
const OPENING_TICKS = ticksIn(14);

/** The battle behind the title: a bot flies one run after another. */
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

  get run(): RunSession['run'] {
    return this.battle.run;
  }

  step(): boolean {
    if (!this.battle.step(() => IDLE)) this.battle = this.nextBattle();
    return true;
  }

  frame(): null {
    return null;
  }

  private nextBattle(): RunSession {
    const { content } = this;
    const seed = this.seed++;
    const ship = content.ships[seed % content.ships.length].id;
    const run = startRun(content, { ...defaultOptions(content), seed, ship });
    const battle = new RunSession(run, createBot('expert', seed));
    for (let tick = 0; tick < OPENING_TICKS; tick++) battle.step(() => IDLE);
    return battle;
  }
}
