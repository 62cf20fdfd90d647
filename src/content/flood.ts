import { hardeningTide } from '../sim/behaviours/effects/hardening';
import { shrugsOffStrays } from '../sim/modes/flood/breakers';
import { breakwater } from '../sim/modes/flood/breakwater';
import { byId, type SectorPlan, type SiegePlan, type SwarmKind } from '../sim/read';
import { FEATURES } from './features';
import { MAPS } from './maps';
import { amongChasers } from './sectors';

/** The sizes of the last wave that can be played. */
export const TIDES: readonly number[] = [2000, 5000, 20_000, 100_000];

export const BREAKER: SwarmKind = {
  role: 'swarm',
  id: 'breaker',
  name: 'Breaker',
  summary: 'Batters the wall from beyond the reach of troops. Fly out, and throw something at it.',
  movement: 'steers',
  radius: 8,
  mass: 6000,
  health: 900,
  speed: 14,
  contactDamage: 10,
  orbs: 40,
  onBlow: shrugsOffStrays({ strayShare: 0.2 }),
};

export const SIEGE: SiegePlan = {
  waves: [
    { ebbSeconds: 9, seconds: 45, size: 400, share: 0.01, sides: 1, breakers: 0 },
    { ebbSeconds: 22, seconds: 55, size: 600, share: 0.025, sides: 1, breakers: 1 },
    { ebbSeconds: 22, seconds: 60, size: 850, share: 0.05, sides: 2, breakers: 2 },
    { ebbSeconds: 22, seconds: 65, size: 1100, share: 0.1, sides: 2, breakers: 3 },
    { ebbSeconds: 22, seconds: 70, size: 1400, share: 0.2, sides: 3, breakers: 3 },
    { ebbSeconds: 22, seconds: 75, size: 1700, share: 0.45, sides: 3, breakers: 4 },
    { ebbSeconds: 28, seconds: 110, size: 2000, share: 1, sides: 4, breakers: 6 },
  ],
  breaker: BREAKER,
  boulder: byId(FEATURES, 'boulder'),
};

/** The tide takes the place of herds. No free troops come: `troops` counts each section's first garrison. */
export const FLOOD: SectorPlan = {
  name: 'The Flood',
  maps: [MAPS.basin],
  objectives: [
    {
      id: 'breakwater',
      name: 'Breakwater',
      summary: 'Keep the wall standing through seven waves.',
      rules: breakwater(SIEGE),
    },
  ],
  bosses: [],
  theme: 'flood',
  scale: 1,
  effects: [hardeningTide({ doublingSeconds: 420, biteOn: { troop: 0.54, core: 1, ship: 0.8 } })],
  // Most supply is a steady trickle, or a larger tide would buy a larger army and be the easier one.
  stats: { sectorHealth: 0.7, swarmSpeed: 0.3, supply: 0.55, orbRange: 0.6 },
  herds: [],
  mostSwarm: 2000,
  eliteChance: 0.001,
  supplyPerOrb: 0.003,
  experiencePerOrb: 0.7,
  mixes: amongChasers(
    {},
    { brute: 1 },
    { brute: 1, splitter: 1 },
    { brute: 3 },
    { brute: 1, splitter: 2 },
    { brute: 2, splitter: 1 },
  ),
  troops: { lancer: 1, gunner: 1 },
  freeTroops: { ally: 0, enemy: 0 },
  enemyIncome: 0,
};
