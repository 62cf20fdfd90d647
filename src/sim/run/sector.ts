// Sets up a sector from a checkpoint. Beginning, going on and continuing a saved run all come through here,
// which is why a continued sector is the very one that was left.
import { Random } from '../math/random';
import { NONE } from '../physics/bodies';
import { behaviourOf } from '../state/behaviour';
import { byId, type Content, type SectorPlan } from '../state/content';
import type { Mode } from '../state/modes';
import type { Checkpoint, Route, Run, RunOptions, Sector } from '../state/run';
import type { Build, World } from '../state/world';
import { createWorld } from '../systems/create';
import { spawnShip, spawnStructure } from '../systems/spawn';
import type { MapDefinition } from '../terrain/map';
import { objectiveOf } from './briefing';
import { grantLevels, oweHand } from './levels';
import { outfit } from './outfit';

const FIRST_SUPPLY = 45;

/** Each sector has its own streams of the run's seed. */
const Stream = { Battle: 0, Draws: 1, Routes: 2, Count: 3 } as const;

function streamOf(options: RunOptions, sector: number, stream: number): Random {
  return new Random(options.seed, 1 + sector * Stream.Count + stream);
}

function modeOf(content: Content, options: RunOptions): Mode {
  return behaviourOf(content.modes[options.mode].rules);
}

export function plansOf(content: Content, options: RunOptions): readonly SectorPlan[] {
  return modeOf(content, options).sectors(content);
}

/** One route for each of a sector's maps, with no twist or reward twice. The first sector's have neither. */
export function dealRoutes(content: Content, options: RunOptions, sector: number): Route[] {
  const random = streamOf(options, sector, Stream.Routes);
  const twists = content.twists.map(({ id }) => id).filter((id) => !options.twists.includes(id));
  const rewards = content.rewards.map(({ id }) => id);
  const draw = (ids: string[]): string | null =>
    (sector > 0 && ids.splice(random.below(ids.length), 1)[0]) || null;
  return plansOf(content, options)[sector].maps.map(({ id }) => ({
    map: id,
    twist: draw(twists),
    reward: draw(rewards),
  }));
}

/** An empty battlefield. `openSector` fills it. */
export function buildSector(
  content: Content,
  checkpoint: Checkpoint,
  customMap: MapDefinition | null,
): { world: World; sector: Sector; draws: Random } {
  const { options, route, sector: index } = checkpoint;

  const plan = plansOf(content, options)[index];
  const map = customMap ?? byId(plan.maps, route.map);
  const capacity = modeOf(content, options).capacity(options);
  const world = createWorld(content, {
    ...map,
    capacity,
    scale: plan.scale,
    random: streamOf(options, index, Stream.Battle),
  });

  const sector: Sector = {
    index,
    plan,
    map,
    route,
    core: NONE,
    boss: NONE,
    stage: 'objective',
    overtime: false,
    supply: FIRST_SUPPLY,
    enemySupply: 0,

    pods: [],
    intensity: 0,
    spawnDebt: 0,
    swarmCount: 0,
    comingHerds: [],
    clearedTick: 0,
    quietTick: 0,
  };
  return { world, sector, draws: streamOf(options, index, Stream.Draws) };
}

/** Raises the structures, launches the ship, pays the route's reward and brings on the first fighters. */
export function openSector(run: Run, build: Build): void {
  const { content, options, world, sector } = run;
  const { map, plan } = sector;
  const mode = modeOf(content, options);
  sector.core = world.bodies.handle[spawnStructure(world, 'core', map.core, plan.scale)];
  if (plan.boss) spawnStructure(world, 'gate', map.gate);
  objectiveOf(run).begin?.(run);
  spawnShip(world, byId(content.ships, options.ship), mode.startingPlace(world), build);
  outfit(run);
  const reward = content.rewards.find(({ id }) => id === sector.route.reward);
  grantLevels(run, reward?.levels ?? 0);
  for (let rare = 0; rare < (reward?.rares ?? 0); rare++) oweHand(run, 'rare');
  run.rerolls += reward?.rerolls ?? 0;
  mode.open(run);
  world.physics.space.rebuild();
}
