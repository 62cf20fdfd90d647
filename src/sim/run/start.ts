// The ways to begin a run.
import { Random } from '../math/random';
import { byId, type Content } from '../state/content';
import { fork } from '../state/fork';
import type { Checkpoint, Run, RunOptions, Standing } from '../state/run';
import { startingBuild } from '../systems/spawn';
import type { MapDefinition } from '../terrain/map';
import { playable } from './playable';
import { dealRoutes } from './routes';
import { emptyTally } from './score';
import { buildSector, openSector } from './sector';

export const TROOP_SLOTS = 4;
const FIRST_REROLLS = 3;
const USUAL_TIDE = 20_000;

/** The first ship, troops and objective, with every weapon on offer and no permanent upgrades. */
export function defaultOptions(content: Content): RunOptions {
  return {
    mode: 'campaign',
    seed: 1,
    ship: content.ships[0].id,
    troops: content.troops.slice(0, TROOP_SLOTS).map(({ id }) => id),
    weapons: content.weapons.map(({ id }) => id),
    curse: 0,
    perks: {},
    twists: [],
    tide: USUAL_TIDE,
  };
}

/** The same ship and twist for everyone who plays a seed, which is the UTC date as YYYYMMDD. */
export function dailyOptions(content: Content, seed: number): RunOptions {
  const random = new Random(seed);
  const ship = random.pick(content.ships).id;
  const twists = [random.pick(content.twists).id];
  return { ...defaultOptions(content), mode: 'daily', seed, ship, twists, opening: null };
}

type Progress = Omit<Standing, 'build' | 'secondBuild'>;

function progressOf({ level, experience, rerolls, score, ticks, tally }: Progress): Progress {
  return { level, experience, rerolls, score, ticks, tally };
}

/** A copy of what a run carries between sectors, which shares nothing with the original. */
export function standingOf(run: Run): Standing {
  const [build, secondBuild] = run.world.players.map((player) => player.build);
  return fork({ build, ...(secondBuild && { secondBuild }), ...progressOf(run) });
}

function runFrom(content: Content, checkpoint: Checkpoint, customMap: MapDefinition | null): Run {
  const standing = fork(checkpoint);
  const run: Run = {
    ...progressOf(standing),
    ...buildSector(content, checkpoint, customMap),
    content,
    options: checkpoint.options,
    mode: content.modes[checkpoint.options.mode],
    customMap,
    checkpoint,
    choice: null,
    owed: [],
    heat: 0,
    multiplier: 1,
    assist: { damageShare: 1, mercy: false },
    sectorsCleared: checkpoint.sector,
    outcome: null,
    loss: null,
  };
  openSector(run, standing);
  return run;
}

export function startRun(content: Content, options: RunOptions, customMap: MapDefinition | null = null): Run {
  const [route] = dealRoutes(content, options, 0);
  const checkpoint: Checkpoint = {
    options,
    sector: 0,
    route: customMap ? { ...route, map: customMap.id, objective: customMap.objective } : route,
    build: startingBuild(byId(content.ships, options.ship)),
    level: 1,
    experience: 0,
    rerolls: FIRST_REROLLS,
    score: 0,
    ticks: 0,
    tally: emptyTally(),
  };
  const run = runFrom(content, checkpoint, customMap);
  run.rerolls = checkpoint.rerolls += Math.max(...run.world.players.map(({ stats }) => stats.rerolls));
  return run;
}

/** Starts the checkpoint's sector again. `run.checkpoint` stays as it was given, so that saving it loses nothing. */
export function resumeRun(content: Content, checkpoint: Checkpoint): Run {
  const run = runFrom(content, playable(content, checkpoint, defaultOptions(content)), null);
  return Object.assign(run, { checkpoint });
}
