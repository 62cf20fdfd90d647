// Every number that ships, upgrades, perks, twists and curses can change. They add to these bases, so a
// multiplier starts at 1 and `{ damage: 0.15 }` reads as "+15% damage".

/** Each player has their own. */
export const SHIP_STATS = {
  /** Hull points on top of the ship's own. */
  hull: 0,
  /** Hull points a second. */
  repair: 0,
  damageTaken: 1,
  shipMass: 1,
  shipSpeed: 1,
  /** The engine's force, which leaves the top speed alone. */
  thrust: 1,
  dashRecharge: 1,
  gripStrength: 1,
  /** The length and the width of the grip's cone. */
  gripReach: 1,
  gripSpread: 1,
  /** How long its charge lasts, and how fast it refills. */
  gripHold: 1,
  gripRefill: 1,
  throwSpeed: 1,
  /** How fast troops are ready for another rally. */
  rallyRecharge: 1,
  /** Troops that the ship brings to each line itself. */
  guards: 0,
  orbRange: 1,
  beamRange: 1,
  experience: 1,
  rerolls: 0,

  damage: 1,
  fireRate: 1,
  knockback: 1,
  recoil: 1,
  area: 1,
  extraShots: 0,
  extraPierce: 0,
};

/** The players share one army. */
export const ARMY_STATS = {
  supply: 1,
  troopHealth: 1,
  troopDamage: 1,
  extraSquadSize: 0,
  podBlast: 1,
  pylonDamage: 1,
};

export const ENEMY_STATS = {
  /** A sector's own say in the swarm's health and speed, kept apart so that a twist's percentage holds in each. */
  sectorHealth: 1,
  sectorSpeed: 1,
  spawnRate: 1,
  swarmHealth: 1,
  swarmSpeed: 1,
  swarmMass: 1,
  enemyDamage: 1,
  eliteChance: 0,
  enemyIncome: 1,
  enemyTroopHealth: 1,
  bossHealth: 1,
  /** How much slams hurt it, and how long its dead fly on. */
  slamDamage: 1,
  corpseTime: 1,
};

export type ShipStats = typeof SHIP_STATS;
export type ArmyStats = typeof ARMY_STATS;
export type EnemyStats = typeof ENEMY_STATS;
export type Stats = ShipStats & ArmyStats & EnemyStats;
