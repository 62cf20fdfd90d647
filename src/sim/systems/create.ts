import type { Random } from '../math/random';
import type { Arena, Disc } from '../math/vector';
import { NONE } from '../physics/bodies';
import { Physics } from '../physics/physics';
import type { Content } from '../state/content';
import { ARMY_STATS, ENEMY_STATS } from '../state/stats';
import type { Tuning } from '../state/tuning';
import type { World } from '../state/world';
import { FlowField } from '../terrain/flowField';
import { buildLanes } from '../terrain/lane';
import type { LaneDefinition } from '../terrain/map';
import { Terrain } from '../terrain/terrain';
import { spawnRock } from './spawn';

export interface Field {
  arena: Arena;
  lanes: readonly LaneDefinition[];
  rocks: readonly Disc[];
  /** The most bodies there can be at once, rocks aside. */
  capacity: number;
  random: Random;
  tuning?: Partial<Tuning>;
  scale?: number;
}

/** How far from rocks the routes of small bodies keep. */
const SWARM_CLEARANCE = 1.5;

/** A battlefield with nothing on it but its rocks. */
export function createWorld(content: Content, field: Field): World {
  const terrain = new Terrain(field.arena, field.rocks);
  const lanes = buildLanes(field.lanes);
  const tuning = Object.freeze({ ...content.tuning, ...field.tuning });
  const physics = new Physics(tuning, field.capacity + terrain.rocks.length, terrain);
  const bossClearance = Math.max(...content.bosses.map((boss) => boss.radius));
  const world: World = {
    tick: 0,
    content,
    tuning,
    terrain,
    random: field.random,
    physics,
    bodies: physics.bodies,
    kinds: [content.ships, content.troops, content.swarm, content.bosses, content.structures].flat(),
    lanes,
    fronts: lanes.map((lane) => lane.length / 2),
    players: [],
    quarry: NONE,
    routes: {
      swarm: new FlowField(terrain, SWARM_CLEARANCE),
      boss: new FlowField(terrain, bossClearance),
    },
    troops: new Map(),
    engagements: new Map(),
    actors: [],
    structures: [],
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
  return world;
}
