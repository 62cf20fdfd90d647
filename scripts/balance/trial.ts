// Plays one run with a bot, and measures it.
import type { Bot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { NONE } from '../../src/sim/physics/bodies';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { positionOf, shipIndex } from '../../src/sim/state/body';
import { isPilotsDoing } from '../../src/sim/state/impetus';
import { ENEMIES } from '../../src/sim/state/layers';
import type { Run, RunOptions } from '../../src/sim/state/run';
import { TICKS_PER_SECOND } from '../../src/sim/time';
import { watchInvariants } from '../../test/support/invariants';
import type { Rate } from './statistics';
import { isWallNear } from './walls';

export interface Setup {
  bot: (seed: number) => Bot;
  options?: Partial<RunOptions>;
  /** Stops once this many sectors are cleared. */
  sectors?: number;
}

export interface Trial {
  seed: number;
  cleared: number;
  /** The maps entered, in order. */
  maps: string[];
  lost: 'ship' | 'core' | null;
  seconds: number;
  score: number;
  firstKill: number;
  firstLevel: number;
  longestLull: number;
  kills: number;
  slamKills: number;
  /** Kills that the pilot set going by a throw, dash, pod, charge or pit. */
  pilotKills: number;
  throws: number;
  /** In each sector, the seconds with a wall near, out of all that it was fought for. */
  walls: Rate[];
  /** The damage that the enemy took, by cause. */
  damage: Record<string, number>;
  /** The most swarm alive at once in each sector. */
  peaks: number[];
  faults: string[];
  /** How long it took to play. */
  realSeconds: number;
}

/** An enemy this near is on screen, whichever way it lies. */
const NEAR = 72;

function isEnemyNear({ world }: Run): boolean {
  const ship = shipIndex(world);
  return ship === NONE || world.physics.space.nearest(positionOf(world, ship), NEAR, ENEMIES) !== NONE;
}

export function playTrial(setup: Setup, seed: number, watch?: (run: Run) => void): Trial {
  const started = performance.now();
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), ...setup.options, seed });
  const bot = setup.bot(seed);
  const findFaults = watchInvariants(run);
  const maps: string[] = [];
  const peaks: number[] = [];
  const walls: Rate[] = [];
  const faults: string[] = [];
  let [pilotKills, throws] = [0, 0];
  let [firstKill, firstLevel, lull, longestLull] = [Infinity, Infinity, 0, 0];

  while (!run.outcome && run.sectorsCleared !== setup.sectors) {
    playTick(run, bot);
    watch?.(run);
    const { index, map, swarmCount, stage } = run.sector;
    const seconds = run.ticks / TICKS_PER_SECOND;
    if (run.tally.kills > 0) firstKill = Math.min(firstKill, seconds);
    if (run.level > 1) firstLevel = Math.min(firstLevel, seconds);
    maps[index] = map.id;
    peaks[index] = Math.max(peaks[index] ?? 0, swarmCount);
    for (const event of run.world.events) {
      if (event.type === 'throw') throws++;
      if (event.type === 'death' && event.layer & ENEMIES && isPilotsDoing(event.cause)) pilotKills++;
    }
    if (!Number.isInteger(seconds)) continue;
    const ship = shipIndex(run.world);
    if (stage !== 'cleared' && ship !== NONE) {
      const wall = (walls[index] ??= { hits: 0, tries: 0 });
      wall.tries++;
      wall.hits += +isWallNear(run.world, ship);
    }
    lull = stage === 'cleared' || isEnemyNear(run) ? 0 : lull + 1;
    longestLull = Math.max(longestLull, lull);
    if (faults.length === 0) faults.push(...findFaults());
  }
  const { kills, slamKills } = run.tally;
  return {
    ...{
      seed,
      maps,
      peaks,
      faults,
      firstKill,
      firstLevel,
      longestLull,
      kills,
      slamKills,
      pilotKills,
      throws,
      walls,
    },
    cleared: run.sectorsCleared,
    lost: run.loss?.of ?? null,
    seconds: run.ticks / TICKS_PER_SECOND,
    score: run.score,
    damage: run.tally.damageDealt,
    realSeconds: (performance.now() - started) / 1000,
  };
}
