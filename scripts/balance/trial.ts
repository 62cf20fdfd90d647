// Plays one run with a bot, and measures it.
import type { Bot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { NONE } from '../../src/sim/physics/bodies';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { positionOf, shipIndex } from '../../src/sim/state/body';
import { ENEMIES } from '../../src/sim/state/layers';
import type { Run, RunOptions } from '../../src/sim/state/run';
import { TICKS_PER_SECOND } from '../../src/sim/time';
import { watchInvariants } from '../../test/support/invariants';
import { openRecord, recordTick, type SectorRecord } from './sectorRecord';

export interface Setup {
  bot: (seed: number, seat: number) => Bot;
  options?: Partial<RunOptions>;
  /** Makes the run that is played out of the one that was started. */
  stage?: (started: Run, bot: Bot) => Run;
  /** Stops once this many sectors are cleared. */
  sectors?: number;
}

export interface Trial {
  seed: number;
  cleared: number;
  /** Those entered, in order. */
  sectors: SectorRecord[];
  lost: 'ship' | 'core' | null;
  seconds: number;
  score: number;
  firstKill: number;
  firstLevel: number;
  longestLull: number;
  /** By cause, leaving out the wave that ends a sector. */
  kills: Record<string, number>;
  throws: number;
  /** The ids in each hand of cards that was dealt. */
  hands: string[][];
  /** The damage that the enemy took, by cause. */
  damage: Record<string, number>;
  faults: string[];
}

/** An enemy this near is on screen, whichever way it lies. */
const NEAR = 72;

function isEnemyNear({ world }: Run): boolean {
  const ship = shipIndex(world);
  return ship === NONE || world.physics.space.nearest(positionOf(world, ship), NEAR, ENEMIES) !== NONE;
}

function showingItsHands(bot: Bot, hands: string[][]): Bot {
  const choose = (run: Run): number => {
    if (run.choice && run.choice.type !== 'route') hands.push(run.choice.offers.map(({ id }) => id));
    return bot.choose(run);
  };
  return { ...bot, choose };
}

export function playTrial(setup: Setup, seed: number, watch?: (run: Run) => void): Trial {
  const hands: string[][] = [];
  const started = startRun(CONTENT, { ...defaultOptions(CONTENT), ...setup.options, seed });
  const bots = started.world.players.map(({ seat }) => showingItsHands(setup.bot(seed, seat), hands));
  const run = setup.stage?.(started, bots[0]) ?? started;
  const findFaults = watchInvariants(run);
  const sectors: SectorRecord[] = [];
  const faults: string[] = [];
  const kills: Record<string, number> = {};
  let [throws, firstKill, firstLevel, lull, longestLull] = [0, Infinity, Infinity, 0, 0];

  while (!run.outcome && run.sectorsCleared !== setup.sectors) {
    playTick(run, ...bots);
    watch?.(run);
    if (sectors.at(-1)?.index !== run.sector.index) sectors.push(openRecord(run));
    recordTick(sectors[sectors.length - 1], run);
    const isOver = run.sector.stage === 'cleared';
    const seconds = run.ticks / TICKS_PER_SECOND;
    if (run.tally.kills > 0) firstKill = Math.min(firstKill, seconds);
    if (run.level > 1) firstLevel = Math.min(firstLevel, seconds);
    for (const event of run.world.events) {
      if (event.type === 'throw') throws++;
      if (event.type === 'death' && event.layer & ENEMIES && event.by !== 'enemy' && !isOver)
        kills[event.cause] = (kills[event.cause] ?? 0) + 1;
    }
    if (!Number.isInteger(seconds)) continue;
    lull = isOver || isEnemyNear(run) ? 0 : lull + 1;
    longestLull = Math.max(longestLull, lull);
    if (faults.length === 0) faults.push(...findFaults());
  }
  return {
    ...{ seed, sectors, faults, firstKill, firstLevel, longestLull, kills, throws, hands },
    cleared: run.sectorsCleared,
    lost: run.loss?.of ?? null,
    seconds: run.ticks / TICKS_PER_SECOND,
    score: run.score,
    damage: run.tally.damageDealt,
  };
}
