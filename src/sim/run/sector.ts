// Sets up a sector from a checkpoint. Beginning, going on and continuing a saved run all come through here,
// which is why a continued sector is the very one that was left.
import { Random } from '../math/random';
import { distanceBetween, type Point } from '../math/vector';
import { openFlood } from '../modes/flood';
import { NONE } from '../physics/bodies';
import { byId, type Content, type SectorPlan } from '../state/content';
import type { Checkpoint, Route, Run, RunOptions, Sector } from '../state/run';
import type { World } from '../state/world';
import { createWorld } from '../systems/create';
import { spawnShip, spawnStructure } from '../systems/spawn';
import { pointOnLane } from '../terrain/lane';
import type { MapDefinition } from '../terrain/map';
import { enemyOpening, sendOpeningTroops } from './armies';
import { isOpenGround } from './arrivals';
import { grantLevels } from './levels';
import { outfit } from './outfit';
import { aimDrop } from './squads';
import { sendOpeningPacks } from './waves';

const CAMPAIGN_CAPACITY = 5000;
const FIRST_SUPPLY = 45;
/** The ship starts this far behind the first clash. */
const START_SETBACK = 50;
const START_CLEARANCE = 4;
/** Where lanes cross, the place behind one lane's clash can be in the middle of another's. */
const START_SAFETY = 55;

/** Each sector has its own streams of the run's seed. */
const Stream = { Battle: 0, Draws: 1, Routes: 2, Count: 3 } as const;

function streamOf(options: RunOptions, sector: number, stream: number): Random {
  return new Random(options.seed, 1 + sector * Stream.Count + stream);
}

export function planOf(content: Content, options: RunOptions, sector: number): SectorPlan {
  return options.mode === 'flood' ? content.flood : content.sectors[sector];
}

/** One route for each of a sector's maps, with no twist or reward twice. The first sector's have neither. */
export function dealRoutes(content: Content, options: RunOptions, sector: number): Route[] {
  const random = streamOf(options, sector, Stream.Routes);
  const twists = content.twists.map(({ id }) => id).filter((id) => !options.twists.includes(id));
  const rewards = content.rewards.map(({ id }) => id);
  const draw = (ids: string[]): string | null =>
    (sector > 0 && ids.splice(random.below(ids.length), 1)[0]) || null;
  return planOf(content, options, sector).maps.map(({ id }) => ({
    map: id,
    twist: draw(twists),
    reward: draw(rewards),
  }));
}

/** On the lane that passes nearest the middle of the map, a little behind its first clash. */
function startingPlace(world: World, flood: boolean): Point {
  const origin = { x: 0, y: 0 };
  const places = world.lanes.flatMap((lane) => {
    const distance = flood ? START_SETBACK : lane.length / 2 - START_SETBACK;
    return [0, -1, 1].map((side) => pointOnLane(lane, Math.max(0, distance), (side * lane.width) / 2));
  });
  const foes = flood ? [] : world.lanes.map((lane) => pointOnLane(lane, enemyOpening(lane), 0));
  const isSafe = (place: Point): boolean => foes.every((foe) => distanceBetween(foe, place) > START_SAFETY);
  const open = places
    .filter((place) => isOpenGround(world, place, START_CLEARANCE))
    .sort((one, other) => distanceBetween(one, origin) - distanceBetween(other, origin));
  return open.find(isSafe) ?? open[0] ?? places[0];
}

export function buildSector(
  content: Content,
  checkpoint: Checkpoint,
  customMap: MapDefinition | null,
): { world: World; sector: Sector; draws: Random } {
  const { options, route, sector: index } = checkpoint;
  const flood = options.mode === 'flood';
  const plan = planOf(content, options, index);
  const map = customMap ?? byId(plan.maps, route.map);
  const capacity = CAMPAIGN_CAPACITY + (flood ? options.tide : 0);
  const world = createWorld(content, { ...map, capacity, random: streamOf(options, index, Stream.Battle) });

  const core = world.bodies.handle[spawnStructure(world, 'core', map.core, plan.scale)];
  if (!flood) spawnStructure(world, 'gate', map.gate);
  for (const pylon of map.pylons) spawnStructure(world, 'pylon', pylon, plan.scale);
  const start = startingPlace(world, flood);
  spawnShip(world, byId(content.ships, options.ship), start);
  if (flood) world.quarry = core;

  const sector: Sector = {
    index,
    plan,
    map,
    route,
    core,
    boss: NONE,
    stage: 'lanes',
    overtime: false,
    supply: FIRST_SUPPLY,
    enemySupply: 0,
    fronts: world.lanes.map((lane) => (flood ? lane.length : lane.length / 2)),
    dropSite: { x: start.x, y: start.y, lane: 0, distance: 0 },
    pods: [],
    intensity: 0,
    spawnDebt: 0,
    swarmCount: 0,
    surge: null,
    clearedTick: 0,
    quietTick: 0,
  };
  return { world, sector, draws: streamOf(options, index, Stream.Draws) };
}

/** Arms the ship, pays the route's reward and brings on the first fighters. */
export function openSector(run: Run): void {
  outfit(run);
  const reward = run.content.rewards.find(({ id }) => id === run.sector.route.reward);
  grantLevels(run, reward?.levels ?? 0);
  run.owed.push(...Array<'rare'>(reward?.rares ?? 0).fill('rare'));
  run.rerolls += reward?.rerolls ?? 0;
  if (run.options.mode === 'flood') openFlood(run);
  else {
    sendOpeningTroops(run);
    sendOpeningPacks(run);
  }
  aimDrop(run);
  run.world.physics.space.rebuild();
}
