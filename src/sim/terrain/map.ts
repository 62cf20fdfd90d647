import type { Arena, Disc, Point } from '../math/vector';

export interface LaneDefinition {
  id: string;
  /** Allies march from the first point to the last. */
  points: Point[];
  width: number;
  subPaths: number;
}

/** A boulder, a pit or one piece of a barricade, as a map lays it out. */
export interface Placement extends Disc {
  /** The id of a feature kind. */
  kind: string;
}

/** A place that a map marks for an objective. */
export interface Site extends Disc {
  /** Its class in Tiled, which is what the objective asks for. */
  kind: string;
  /** An index into the lanes: the one that leads there. */
  lane: number;
}

/** Ground over which the seed scatters `count` of a feature kind. */
export interface Scree extends Placement {
  count: number;
}

/** A battlefield, centred on the origin. */
export interface MapDefinition {
  id: string;
  name: string;
  /** The idea that it is built round, in one line. A player's map may have none. */
  summary: string;
  /** The id of the objective that it asks for when played by itself. A campaign deals its own. */
  objective: string;
  arena: Arena;
  lanes: LaneDefinition[];
  rocks: Disc[];
  features: Placement[];
  core: Point;
  gate: Point;
  /** `lane` is an index into `lanes`. */
  pylons: (Point & { lane: number })[];
  /** How many pylons must fall before the boss leaves the gate. */
  pylonsForBoss: number;
  sites: Site[];
  screes: Scree[];
  /** Places where a herd may lie in wait. The seed puts some of them to use. */
  lairs: Disc[];
  /** Places that the swarm pours from, besides the edges of the view. */
  spawnZones: Disc[];
}

export const STRUCTURE_RADIUS = { core: 12, gate: 14, pylon: 8 } as const;
/** Ground this near the gate is kept for what an objective builds round it. */
export const GATE_YARD = 50;
/** The room that a map keeps for what stands on a site. A dam's is as it was drawn. */
export const SITE_RADIUS = { payload: 8, nest: 10 } as const;

/** The pieces of a wall stand this many radii apart, so that they overlap and nothing gets between them. */
export const PIECE_SPACING = 5 / 3;
/** Walkers keep their hulls this far from the edge of a pit. */
export const BRINK = 1;
