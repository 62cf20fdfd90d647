import { hardeningTide } from '../sim/behaviours/effects/hardening';
import type { SectorPlan, WavePhase } from '../sim/read';
import { MAPS } from './maps';
import { OBJECTIVES } from './objectives';

/** The weights are for the kinds beside chasers, which always weigh 100. */
function phase(rate: number, extras: WavePhase['weights']): WavePhase {
  return { rate, weights: { chaser: 100, ...extras } };
}

/**
 * Flood's rate follows the size of its tide, so `spawnRate` is the share of that size which may arrive in a
 * second. A phase's rate only stirs the music. No free troops come: `troops` counts each gap's first garrison.
 */
export const FLOOD: SectorPlan = {
  name: 'The Flood',
  maps: [MAPS.basin],
  objective: OBJECTIVES.breakwater,
  boss: null,
  theme: 'flood',
  scale: 1,
  effects: [hardeningTide({ doublingSeconds: 210, biteOn: { troop: 0.54, core: 3.25, ship: 0.5 } })],
  // Most supply is a steady trickle, or a larger tide would buy a larger army and be the easier one.
  stats: { swarmSpeed: 0.3, supply: 1.5, orbRange: 0.6 },
  spawnRate: 0.07,
  eliteChance: 0.001,
  supplyPerOrb: 0.012,
  phases: [
    phase(1, {}),
    phase(1.5, { brute: 1 }),
    phase(2, { brute: 1, splitter: 1 }),
    phase(2, { brute: 3 }),
    phase(2.5, { brute: 1, splitter: 2 }),
    phase(2.5, { brute: 2, splitter: 1 }),
  ],
  troops: { bulwark: 3, lancer: 2, gunner: 2 },
  enemyIncome: 0,
};
