import type { SectorPlan } from '../sim/content';
import { MAPS } from './maps';

/** Flood's rate follows the size of its tide, so `spawnRate` is the share of that size which arrives in a second. */
export const FLOOD: SectorPlan = {
  name: 'The Flood',
  maps: [MAPS.basin],
  boss: 'maelstrom',
  scale: 1,
  spawnRate: 0.02,
  eliteChance: 0.001,
  supplyPerOrb: 0.02,
  phases: [{ rate: 1, weights: { chaser: 100, brute: 1, splitter: 0.5 } }],
  troops: { lancer: 3, gunner: 3, bulwark: 2, siege: 1 },
  enemyIncome: 0,
};
