import { setUpRun, type RunSetup } from '../api/runSetup';
import { createBot, type Skill } from '../bots';
import { playRun } from '../bots/play';
import { hashRun } from '../sim/read';

export interface BotJob extends RunSetup {
  skill: Skill;
}

export interface BotResult {
  seed: number;
  outcome: 'won' | 'lost';
  sectorsCleared: number;
  ticks: number;
  hash: string;
}

/** The result depends on the job alone, and so not on the thread that plays it. */
export function playJob({ skill, ...setup }: BotJob): BotResult {
  const run = setUpRun(setup);
  playRun(run, ...run.world.players.map(({ seat }) => createBot(skill, setup.seed, seat)));
  if (!run.outcome) throw new Error(`The run with seed ${setup.seed} stopped without an outcome`);
  const { outcome, sectorsCleared, ticks } = run;
  return { seed: setup.seed, outcome, sectorsCleared, ticks, hash: hashRun(run) };
}
