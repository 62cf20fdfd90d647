// The bounds on what a file may hold. docs/formats.md and docs/maps.md state them; they may grow, never shrink.
import type { Tuning } from '../sim/read';

/** Both ends are allowed. */
export interface Range {
  min: number;
  max: number;
  whole?: boolean;
}

export const FILE_LIMITS = {
  megabytes: 16,
  nesting: 64,
  /** Lists and objects, each of which costs far more memory than its two characters. */
  containers: 2_000_000,
} as const;

export const SCENARIO_LIMITS = {
  bodies: 150_000,
  /** Of those, boulders and pieces of barricade. */
  features: 2000,
  lanes: 64,
  lanePoints: 1000,
  pointsInAllLanes: 4000,
  rocks: 500,
  pits: 500,
  idLength: 100,
} as const;

export const SCENARIO_RANGES = {
  ticks: { min: 0, max: 1_000_000, whole: true },
  seed: { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, whole: true },
  arena: { min: 10, max: 100_000 },
  place: { min: -100_000, max: 100_000 },
  direction: { min: -1e6, max: 1e6 },
  velocity: { min: -1e6, max: 1e6 },
  speed: { min: 0, max: 1e6 },
  force: { min: -1e9, max: 1e9 },
  mass: { min: 0.001, max: 1e9 },
  health: { min: 0.001, max: 1e12 },
  damage: { min: 0, max: 1e12 },
  bodyRadius: { min: 0.01, max: 1000 },
  rockRadius: { min: 0.01, max: 10_000 },
  areaRadius: { min: 0, max: 100_000 },
  count: { min: 0, max: SCENARIO_LIMITS.bodies, whole: true },
  laneWidth: { min: 1, max: 1000 },
  subPaths: { min: 1, max: 30, whole: true },
} as const satisfies Record<string, Range>;

export const TUNING_RANGES: Readonly<Record<keyof Tuning, Range>> = {
  DRAG: { min: 0, max: 1 },
  RECOIL_SHARE: { min: 0, max: 10 },
  KNOCKBACK_PER_DAMAGE: { min: 0, max: 10_000 },
  CONTACT_FORCE: { min: 0, max: 100_000 },
  SLAM_SPEED: { min: 0, max: 1e6 },
  ENEMY_SEPARATION_RADIUS: { min: 0, max: 100 },
  SEPARATION_FORCE_STRENGTH: { min: 0, max: 10_000 },
  MAX_SEPARATION_DISPLACEMENT: { min: 0, max: 1000 },
  BOSS_SEPARATION_RADIUS: { min: 0, max: 200 },
  SEPARATION_PASSES: { min: 0, max: 32, whole: true },
  QUEUEING: { min: 0, max: 1 },
  DETECTION_RANGE: { min: 0, max: 1000 },
  RANGED_DETECTION_FACTOR: { min: 0, max: 10 },
  FORMATION_BONUS: { min: 0, max: 10_000 },
};

export const LANE_DEFAULTS = { width: 40, subPaths: 5 } as const;

export const MAP_LIMITS = {
  lanes: 8,
  lanePoints: 1000,
  rocks: 500,
  /** Of each kind. A barricade counts by its pieces. */
  features: 1000,
  spawnZones: 64,
  /** Of each kind. */
  sites: 8,
  screes: 16,
  lairs: 16,
  nameLength: 60,
  summaryLength: 100,
} as const;

export const MAP_RANGES = {
  arena: { min: 150, max: 4000 },
  pixelsPerUnit: { min: 0.01, max: 1000 },
  laneWidth: { min: 10, max: 200 },
  subPaths: { min: 1, max: 15, whole: true },
  radius: { min: 2, max: 500 },
  damRadius: { min: 5, max: 50 },
  bouldersInScree: { min: 1, max: 16, whole: true },
} as const satisfies Record<string, Range>;
