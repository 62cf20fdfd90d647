import { hardeningTide } from '../sim/behaviours/effects/hardening';
import type { SectorPlan } from '../sim/read';
import { MAPS } from './maps';
import { BREAKWATER } from './objectives';
import { amongChasers } from './sectors';

/** The tide takes the place of herds. No free troops come: `troops` counts each gap's first garrison. */
export const FLOOD: SectorPlan = {
  name: 'The Flood',
  maps: [MAPS.basin],
  objectives: [BREAKWATER],
  bosses: [],
  theme: 'flood',
  scale: 1,
  effects: [hardeningTide({ doublingSeconds: 210, biteOn: { troop: 0.54, core: 3.25, ship: 0.5 } })],
  // Most supply is a steady trickle, or a larger tide would buy a larger army and be the easier one.
  // The tide is frailer than a herd, as it has no lulls.
  stats: { sectorHealth: -0.4, swarmSpeed: 0.3, supply: 1.5, orbRange: 0.6 },
  herds: [],
  mostSwarm: 2000,
  eliteChance: 0.001,
  supplyPerOrb: 0.012,
  experiencePerOrb: 1,
  mixes: amongChasers(
    {},
    { brute: 1 },
    { brute: 1, splitter: 1 },
    { brute: 3 },
    { brute: 1, splitter: 2 },
    { brute: 2, splitter: 1 },
  ),
  troops: { bulwark: 3, lancer: 2, gunner: 2 },
  enemyIncome: 0,
};
