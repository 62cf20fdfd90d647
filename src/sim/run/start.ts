// The ways to begin a run.
import { Random } from '../math/random';
import { clamp } from '../math/vector';
import { byId, type Content, WAIVED } from '../state/content';
import { fork } from '../state/fork';
import type { Checkpoint, Run, RunOptions, Standing } from '../state/run';
import type { Build } from '../state/world';
import { startingBuild } from '../systems/spawn';
import type { MapDefinition } from '../terrain/map';
import { plansOf } from './plans';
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

/** A copy of what a run carries between sectors, which shares nothing with the original. */
export function standingOf({ world, level, experience, rerolls, score, ticks, tally }: Run): Standing {
  const [build, secondBuild] = world.players.map((player) => player.build);
  return fork({
    build,
    ...(secondBuild && { secondBuild }),
    level,
    experience,
    rerolls,
    score,
    ticks,
    tally,
  });
}

function runFrom(content: Content, checkpoint: Checkpoint, customMap: MapDefinition | null): Run {
  const standing = fork(checkpoint);
  const { level, experience, rerolls, score, ticks, tally } = standing;
  const run: Run = {
    level,
    experience,
    rerolls,
    score,
    ticks,
    tally,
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

const known = (table: readonly { id: string }[]) => (id: string) => table.some((entry) => entry.id === id);

function playableBuild(content: Content, saved: Build, ship: string): Build {
  const weapons = saved.weapons
    .filter(({ id }) => known(content.weapons)(id))
    .map(({ id, level }) => ({ id, level: clamp(level, 1, byId(content.weapons, id).levels.length + 1) }));
  if (weapons.length === 0) weapons.push({ id: byId(content.ships, ship).weapon, level: 1 });
  const upgrades = Object.fromEntries(
    Object.entries(saved.upgrades).flatMap(([id, rank]) => {
      const most = known(content.keystones)(id)
        ? WAIVED
        : content.upgrades.find((each) => each.id === id)?.ranks;
      return most === undefined ? [] : [[id, Math.min(rank, most)]];
    }),
  );
  return { weapons, upgrades };
}

/** A checkpoint may come from another release, so whatever this one lacks is passed over or replaced. */
function playable(content: Content, saved: Checkpoint): Checkpoint {
  const defaults = defaultOptions(content);
  const shipFor = (id: string): string => (known(content.ships)(id) ? id : defaults.ship);
  const troops = saved.options.troops.filter(known(content.troops)).slice(0, TROOP_SLOTS);
  const options = {
    ...saved.options,
    ship: shipFor(saved.options.ship),
    ...(saved.options.secondShip && { secondShip: shipFor(saved.options.secondShip) }),
    troops: troops.length > 0 ? troops : defaults.troops,
    curse: clamp(saved.options.curse, 0, content.curses.length),
    tide: Math.min(saved.options.tide, USUAL_TIDE),
  };
  const plans = plansOf(content, options);
  const sector = clamp(saved.sector, 0, plans.length - 1);
  const { maps } = plans[sector];
  const route = { ...saved.route, map: known(maps)(saved.route.map) ? saved.route.map : maps[0].id };
  const build = playableBuild(content, saved.build, options.ship);
  const secondBuild =
    saved.secondBuild && playableBuild(content, saved.secondBuild, options.secondShip ?? options.ship);
  return { ...saved, options, sector, route, build, secondBuild };
}

/** Starts the checkpoint's sector again. `run.checkpoint` stays as it was given, so that saving it loses nothing. */
export function resumeRun(content: Content, checkpoint: Checkpoint): Run {
  return Object.assign(runFrom(content, playable(content, checkpoint), null), { checkpoint });
}
