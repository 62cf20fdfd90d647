import type { Random } from '../math/random';
import type { Arena, Disc } from '../math/vector';
import { NONE, MOST_BODIES } from '../physics/bodies';
import { Physics } from '../physics/physics';
import { type Content, byId } from '../state/content';
import { Layer } from '../state/layers';
import { ARMY_STATS, ENEMY_STATS } from '../state/stats';
import type { Tuning } from '../state/tuning';
import type { World } from '../state/world';
import { DiscGrid } from '../terrain/discGrid';
import { FlowField, IMPASSABLE } from '../terrain/flowField';
import { buildLanes } from '../terrain/lane';
import type { LaneDefinition, Placement } from '../terrain/map';
import { Terrain } from '../terrain/terrain';
import { spawnRock, spawnFeature } from './spawn';
import { surveyFeatures } from './standing';

export interface Field {
  arena: Arena;
  lanes: readonly LaneDefinition[];
  rocks: readonly Disc[];
  features?: readonly Placement[];
  /** The most bodies there can be at once, rocks and features aside. */
  capacity: number;
  random: Random;
  tuning?: Partial<Tuning>;
  scale?: number;
}

/** How far from rocks the routes of small bodies keep. */
const SWARM_CLEARANCE = 1.5;

/** A crowd goes about 40 out of its way to get round a barricade, and otherwise leans on it. */
const BARRICADE_TOLL = 5;

/** A battlefield with nothing on it but its terrain. */
export function createWorld(content: Content, field: Field): World {
  const { features = [] } = field;
  const pits = features.filter(({ kind }) => byId(content.features, kind).layer === Layer.Pit);
  const terrain = new Terrain(field.arena, field.rocks, pits);
  const standing = { boulders: new DiscGrid(terrain.arena), barricades: new DiscGrid(terrain.arena) };
  const roundPits = { discs: terrain.pitGrid, toll: IMPASSABLE };
  const inTheSwarmsWay = [
    roundPits,
    { discs: standing.boulders, toll: IMPASSABLE },
    { discs: standing.barricades, toll: BARRICADE_TOLL },
  ];
  const lanes = buildLanes(field.lanes);
  const tuning = Object.freeze({ ...content.tuning, ...field.tuning });
  const capacity = Math.min(MOST_BODIES, field.capacity + terrain.rocks.length + features.length);
  const physics = new Physics(tuning, capacity, terrain);
  const bossClearance = Math.max(...content.bosses.map((boss) => boss.radius));
  const world: World = {
    tick: 0,
    content,
    tuning,
    terrain,
    random: field.random,
    physics,
    bodies: physics.bodies,
    kinds: [
      content.ships,
      content.troops,
      content.swarm,
      content.bosses,
      content.structures,
      content.features,
      content.bosses.flatMap(({ parts = [] }) => parts),
      content.props,
    ].flat(),
    lanes,
    fronts: lanes.map((lane) => lane.length / 2),
    players: [],
    quarry: NONE,
    features: new Map(),
    standing,
    routes: {
      swarm: new FlowField(terrain, SWARM_CLEARANCE, inTheSwarmsWay),
      second: new FlowField(terrain, SWARM_CLEARANCE, inTheSwarmsWay),
      boss: new FlowField(terrain, bossClearance, [roundPits]),
    },
    troops: new Map(),
    planningTick: 0,
    engagements: new Map(),
    actors: [],
    structures: [],
    marks: [],
    shots: [],
    orbs: [],
    telegraphs: [],
    shields: new Map(),
    scale: field.scale ?? 1,
    army: { ...ARMY_STATS },
    enemy: { ...ENEMY_STATS },
    effects: [],
    damageShare: 1,
    strikes: [],
    corpses: new Map(),
    raised: [],
    events: [],
  };
  for (const rock of terrain.rocks) spawnRock(world, rock);
  for (const place of features) spawnFeature(world, byId(content.features, place.kind), place, place.radius);
  surveyFeatures(world);
  return world;
}
