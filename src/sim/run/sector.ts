// Sets up a sector from a checkpoint. Beginning, going on and continuing a saved run all come through here,
// which is why a continued sector is the very one that was left.
import type { Random } from '../math/random';
import { NONE } from '../physics/bodies';
import { byId, chosen, type Content } from '../state/content';
import type { Checkpoint, Run, Sector, Standing } from '../state/run';
import type { World } from '../state/world';
import { createWorld } from '../systems/create';
import { spawnShip, spawnStructure } from '../systems/spawn';
import type { MapDefinition } from '../terrain/map';
import { scatter } from '../terrain/scatter';
import { MUSTER_DISTANCE } from './armies';
import { placeBeside } from './arrivals';
import { objectiveOf } from './briefing';
import { oweKeystones, waivePrices } from './keystones';
import { grantLevels, oweHand } from './levels';
import { outfit } from './outfit';
import { modeOf, plansOf } from './plans';
import { gainSupply } from './squads';
import { Stream, streamOf } from './streams';

const FIRST_SUPPLY = 45;

/** An empty battlefield. `openSector` fills it. */
export function buildSector(
  content: Content,
  checkpoint: Checkpoint,
  customMap: MapDefinition | null,
): { world: World; sector: Sector; draws: Random } {
  const { options, route, sector: index } = checkpoint;

  const plan = plansOf(content, options)[index];
  const map = scatter(customMap ?? byId(plan.maps, route.map), streamOf(options, index, Stream.Scatter));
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
    objective: chosen(plan.objectives, route.objective),
    memory: null,
    bossKind: chosen(plan.bosses, route.boss) ?? null,
    core: NONE,
    boss: NONE,
    stage: 'objective',
    metTick: NONE,
    herdShare: 1,
    weakLanes: world.lanes.map(() => false),
    enemyMuster: MUSTER_DISTANCE,
    orbShare: 1,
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

/** Raises the structures, launches the ships, pays the route's reward and brings on the first fighters. */
export function openSector(run: Run, { build, secondBuild }: Standing): void {
  const { content, options, world, sector } = run;
  const { map, plan } = sector;
  const mode = modeOf(content, options);
  sector.core = world.bodies.handle[spawnStructure(world, 'core', map.core, plan.scale)];
  if (sector.bossKind) spawnStructure(world, 'gate', map.gate);
  sector.memory = objectiveOf(run).begin(run);
  const start = mode.startingPlace(world);
  spawnShip(world, byId(content.ships, options.ship), start, build);
  if (options.secondShip)
    spawnShip(world, byId(content.ships, options.secondShip), placeBeside(world, start), secondBuild);
  const reward = content.rewards.find(({ id }) => id === sector.route.reward);
  if (reward?.waives) for (const player of world.players) waivePrices(content, player.build);
  outfit(run);
  for (let keystone = 0; keystone < (reward?.keystones ?? 0); keystone++) oweKeystones(run);
  grantLevels(run, reward?.levels ?? 0);
  for (let rare = 0; rare < (reward?.rares ?? 0); rare++) oweHand(run, 'rare');
  run.rerolls += reward?.rerolls ?? 0;
  gainSupply(run, reward?.supply ?? 0);
  mode.open(run);
  world.physics.space.rebuild();
}
