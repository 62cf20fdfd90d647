import type { Random } from '../math/random';
import type { Arena, Disc } from '../math/vector';
import { NONE } from '../physics/bodies';
import { Physics } from '../physics/physics';
import type { Content } from '../state/content';
import { BASE_STATS } from '../state/stats';
import type { Tuning } from '../state/tuning';
import type { World } from '../state/world';
import { FlowField } from '../terrain/flowField';
import { buildLanes } from '../terrain/lane';
import type { LaneDefinition } from '../terrain/map';
import { spawnRock } from './spawn';

export interface Field {
  arena: Arena;
  lanes: readonly LaneDefinition[];
  rocks: readonly Disc[];
  /** The most bodies there can be at once, rocks aside. */
  capacity: number;
  random: Random;
  tuning?: Partial<Tuning>;
}

/** How far from rocks the routes of small bodies keep. */
const SWARM_CLEARANCE = 1.5;

/** A battlefield with nothing on it but its rocks. */
export function createWorld(content: Content, field: Field): World {
  const { arena, random } = field;
  // The hot loops are fast only if every rock has the same hidden class, whatever built the map.
  const rocks = field.rocks.map(({ x, y, radius }) => ({ x, y, radius }));
  const tuning = { ...content.tuning, ...field.tuning };
  const physics = new Physics(tuning, field.capacity + rocks.length, arena, rocks);
  const bossClearance = Math.max(...content.bosses.map((boss) => boss.radius));
  const world: World = {
    tick: 0,
    tuning,
    arena,
    random,
    physics,
    bodies: physics.bodies,
    kinds: [content.ships, content.troops, content.swarm, content.bosses, content.structures].flat(),
    rocks,
    lanes: buildLanes(field.lanes),
    ship: null,
    quarry: NONE,
    routes: {
      swarm: new FlowField(arena, rocks, SWARM_CLEARANCE),
      boss: new FlowField(arena, rocks, bossClearance),
    },
    troops: new Map(),
    engagements: new Map(),
    actors: [],
    structures: [],
    shots: [],
    orbs: [],
    telegraphs: [],
    shields: new Map(),
    stats: { ...BASE_STATS },
    effects: new Map(),
    strikes: [],
    corpses: new Map(),
    events: [],
  };
  for (const rock of rocks) spawnRock(world, rock);
  return world;
}
