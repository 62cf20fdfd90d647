export type Team = 'ally' | 'enemy';

/** The physics side of each team. */
export const SIDE_OF: Readonly<Record<Team, number>> = { ally: 1, enemy: 2 };

/** What a body is. Searches and shots take a mask of these. */
export const Layer = {
  Ship: 1 << 0,
  AllyTroop: 1 << 1,
  Core: 1 << 2,
  EnemyTroop: 1 << 3,
  Swarm: 1 << 4,
  Boss: 1 << 5,
  Pylon: 1 << 6,
  Gate: 1 << 7,
  Rock: 1 << 8,
  Corpse: 1 << 9,
  Boulder: 1 << 10,
  Barricade: 1 << 11,
  Pit: 1 << 12,
  Wreck: 1 << 13,
  /** A low wall of the players' own, which stops only the swarm. Shots and sight go over it. */
  Parapet: 1 << 14,
} as const;

export const EVERY_LAYER = (1 << 15) - 1;
export const ALLIES = Layer.Ship | Layer.AllyTroop | Layer.Core;
/** Everything the ship's weapons and slams can hurt. */
export const ENEMIES = Layer.EnemyTroop | Layer.Swarm | Layer.Boss;
export const STRUCTURES = Layer.Core | Layer.Pylon | Layer.Gate;
/** The features of the terrain that stop bodies and shots, and can be broken. */
export const SOLID_FEATURES = Layer.Boulder | Layer.Barricade;
export const LIVING = ALLIES | ENEMIES | STRUCTURES | SOLID_FEATURES | Layer.Parapet;

export const TROOP_LAYER: Readonly<Record<Team, number>> = { ally: Layer.AllyTroop, enemy: Layer.EnemyTroop };

/** What each team's troops may attack. */
export const HOSTILE_TO: Readonly<Record<Team, number>> = { ally: ENEMIES | Layer.Pylon, enemy: ALLIES };
