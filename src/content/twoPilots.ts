import type { Content } from '../sim/read';

/** The swarm is this many times as large, and each of it pays as much less, so that levels come at the usual pace. */
const SWARM = 1.35;

/**
 * What a second pilot costs. There is still one army, though both promote it, so the enemy's grows only a little,
 * and it is the ships that are hit harder. The swarm is toughened by the sector's own stat, which throws keep pace with.
 */
export const TWO_PILOTS: Content['twoPilots'] = {
  factors: {
    spawnRate: SWARM,
    experience: 1 / SWARM,
    sectorHealth: 1.6,
    bossHealth: 2.8,
    enemyDamage: 1.15,
    enemyTroopHealth: 1.25,
    enemyIncome: 1.25,
    damageTaken: 1.5,
  },
};
