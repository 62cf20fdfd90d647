import type { Content } from '../sim/read';

/** The swarm is this many times as large, and each of it pays as much less, so that levels come at the usual pace. */
const SWARM = 1.25;

/**
 * What a second pilot costs. There is still one army, so the enemy's troops are as they were and only the ships are
 * hit harder. The swarm is toughened by the sector's own stat, which throws keep pace with.
 */
export const TWO_PILOTS: Content['twoPilots'] = {
  factors: { spawnRate: SWARM, experience: 1 / SWARM, sectorHealth: 1.3, bossHealth: 1.9, damageTaken: 1.7 },
};
