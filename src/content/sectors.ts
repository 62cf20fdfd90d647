import { armour } from '../sim/behaviours/effects/armour';
import type { SectorPlan, WavePhase } from '../sim/read';
import { MAPS } from './maps';
import { OBJECTIVES } from './objectives';

/** Every sector swells and ebbs to this rhythm. */
const RATES = [0.5, 1.5, 1, 2, 1.2, 2.5, 0.8];

/** The weights are for the kinds beside chasers, which always weigh 100. */
function phases(...extras: WavePhase['weights'][]): WavePhase[] {
  return extras.map((weights, phase) => ({ rate: RATES[phase], weights: { chaser: 100, ...weights } }));
}

export const SECTORS: readonly SectorPlan[] = [
  {
    name: 'The Verge',
    maps: [MAPS.causeway, MAPS.crossroads],
    objective: OBJECTIVES.pylons,
    boss: 'sentinel',
    theme: 'sector1',
    scale: 1,
    effects: [armour({ troops: 0.4, ship: 0.35 })],
    spawnRate: 12,
    eliteChance: 0.002,
    supplyPerOrb: 0.06,
    phases: phases(
      {},
      { brute: 2 },
      { brute: 4, 'fixed-sniper': 2 },
      { brute: 3, sweeper: 1 },
      { brute: 5, 'fixed-sniper': 2, splitter: 3 },
      { brute: 4, sweeper: 1, 'fixed-sniper': 1 },
      { brute: 8, splitter: 5, 'fixed-sniper': 2 },
    ),
    surgeRows: ['chaser', 'chaser', 'chaser'],
    troops: { lancer: 5, gunner: 3, bulwark: 1 },
    enemyIncome: 2,
  },
  {
    name: 'The Reach',
    maps: [MAPS.narrows, MAPS.serpent],
    objective: OBJECTIVES.pylons,
    boss: 'juggernaut',
    theme: 'sector2',
    scale: 1.5,
    effects: [armour({ troops: 0.2, ship: 0.4 })],
    stats: { sectorHealth: 1.2, sectorSpeed: 0.25 },
    spawnRate: 36,
    eliteChance: 0.004,
    supplyPerOrb: 0.02,
    phases: phases(
      { brute: 3, splitter: 3 },
      { brute: 3, sweeper: 0.6 },
      { sniper: 1.5, shockwave: 2, splitter: 3 },
      { brute: 4, sweeper: 0.6, 'fixed-sniper': 0.6 },
      { sniper: 1.5, teleporter: 1, shockwave: 2 },
      { brute: 4, splitter: 4, sweeper: 0.5 },
      { sniper: 2, shockwave: 3, brute: 6 },
    ),
    surgeRows: ['brute', 'chaser', 'brute'],
    troops: { lancer: 5, gunner: 3, bulwark: 1.5, medic: 0.7, ram: 1 },
    enemyIncome: 2.3,
  },
  {
    name: 'The Maw',
    maps: [MAPS.crucible, MAPS.shatter],
    objective: OBJECTIVES.pylons,
    boss: 'maelstrom',
    theme: 'sector3',
    scale: 2.2,
    effects: [armour({ troops: 0.13, ship: 0.4 })],
    stats: { sectorHealth: 2.6, sectorSpeed: 0.4 },
    spawnRate: 70,
    eliteChance: 0.005,
    supplyPerOrb: 0.012,
    phases: phases(
      { brute: 4, teleporter: 1 },
      { splitter: 4, sweeper: 0.4, brute: 3 },
      { sniper: 1, shockwave: 2, teleporter: 0.8 },
      { brute: 5, sweeper: 0.4, 'fixed-sniper': 0.4 },
      { teleporter: 1, sniper: 1, splitter: 4 },
      { brute: 4, splitter: 3, shockwave: 1, sweeper: 0.3 },
      { sniper: 1.5, teleporter: 1.5, shockwave: 2, brute: 6 },
    ),
    surgeRows: ['brute', 'brute', 'brute'],
    troops: { lancer: 4, gunner: 3, bulwark: 1.5, medic: 1, ram: 1.5, siege: 1 },
    enemyIncome: 2.8,
  },
];
