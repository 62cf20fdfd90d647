import { armour } from '../sim/behaviours/effects/armour';
import type { SectorPlan, SwarmMix, HerdShape, Herd } from '../sim/read';
import { BOSS_POOLS } from './bosses';
import { MAPS } from './maps';
import { OBJECTIVES } from './objectives';

/** The weights are for the kinds beside chasers, which always weigh 100. */
export function amongChasers(...extras: SwarmMix[]): SwarmMix[] {
  return extras.map((weights) => ({ chaser: 100, ...weights }));
}

function herd(shape: HerdShape, size: number, seconds: number): Herd {
  return { shape, size, seconds };
}

function sweepers(size: number, seconds: number): Herd {
  return { shape: 'line', kind: 'sweeper', size, seconds };
}

/**
 * The enemy's later commanders buy more troops as well as stronger, since numbers are what a charge and a throw answer
 * best. The pilot's troops come less for free and more from supply, so that a squad is never optional.
 */
export const SECTORS: readonly SectorPlan[] = [
  {
    name: 'The Verge',
    maps: [MAPS.causeway, MAPS.crossroads, MAPS.quarry, MAPS.funnel],
    objectives: OBJECTIVES,
    bosses: BOSS_POOLS[0],
    theme: 'sector1',
    scale: 1,
    effects: [armour({ troops: 0.4, ship: 0.35, core: 1, bites: 0.3 })],
    stats: { sectorHealth: 0.55, sectorSpeed: 0.25, enemyDamage: -0.34 },
    factors: { bossHealth: 1.2, enemyTroopHealth: 1.15 },
    // One shape at a time, each with room to learn it, and growing to one great wall.
    herds: [
      herd('wall', 150, 7),
      herd('wedge', 280, 8),
      herd('river', 360, 9),
      herd('ring', 380, 7),
      sweepers(18, 3),
      herd('jaws', 540, 11),
      herd('pool', 440, 6),
      herd('wall', 720, 16),
    ],
    mostSwarm: 1000,
    experiencePerOrb: 0.37,
    eliteChance: 0.002,
    supplyPerOrb: 0.028,
    mixes: amongChasers(
      {},
      { brute: 2 },
      { brute: 4, 'fixed-sniper': 2 },
      { brute: 3 },
      { brute: 5, 'fixed-sniper': 2, splitter: 3 },
      { brute: 4, 'fixed-sniper': 1 },
      { brute: 8, splitter: 5, 'fixed-sniper': 2 },
    ),
    troops: { lancer: 5, gunner: 3, bulwark: 1 },
    freeTroops: { ally: 3, enemy: 4 },
    enemyIncome: 2.5,
  },
  {
    name: 'The Reach',
    maps: [MAPS.narrows, MAPS.serpent, MAPS.rift, MAPS.horseshoe],
    objectives: OBJECTIVES,
    bosses: BOSS_POOLS[1],
    theme: 'sector2',
    scale: 1.5,
    effects: [armour({ troops: 0.2, ship: 0.4, core: 0.8, bites: 0.2 })],
    stats: { sectorHealth: 3, sectorSpeed: 0.4, enemyDamage: -0.25 },
    factors: { bossHealth: 1.8, enemyTroopHealth: 1.4, damageTaken: 0.8, supply: 1.8 },
    // Blows in pairs: the second comes while the first holds the ship.
    herds: [
      herd('wedge', 500, 3),
      herd('jaws', 850, 8),
      herd('river', 850, 3),
      sweepers(26, 3),
      herd('wall', 900, 4),
      herd('ring', 700, 8),
      herd('pool', 800, 3),
      herd('wedge', 1200, 4),
      sweepers(30, 8),
    ],
    mostSwarm: 2200,
    experiencePerOrb: 0.35,
    eliteChance: 0.004,
    supplyPerOrb: 0.012,
    mixes: amongChasers(
      { brute: 3, splitter: 3 },
      { brute: 3 },
      { sniper: 1.5, shockwave: 2, splitter: 3 },
      { brute: 4, 'fixed-sniper': 0.6 },
      { sniper: 1.5, teleporter: 1, shockwave: 2 },
      { brute: 4, splitter: 4 },
      { sniper: 2, shockwave: 3, brute: 6 },
    ),
    troops: { lancer: 5, gunner: 3, bulwark: 1.5, medic: 0.7, ram: 1 },
    freeTroops: { ally: 2, enemy: 4 },
    enemyIncome: 4.3,
  },
  {
    name: 'The Maw',
    maps: [MAPS.crucible, MAPS.shatter, MAPS.sinkhole, MAPS.sluices],
    objectives: OBJECTIVES,
    bosses: BOSS_POOLS[2],
    theme: 'sector3',
    scale: 2.2,
    effects: [armour({ troops: 0.13, ship: 0.4, core: 0.55, bites: 0.15 })],
    stats: { sectorHealth: 8.5, sectorSpeed: 0.6, enemyDamage: 0.1 },
    factors: { bossHealth: 2.3, enemyTroopHealth: 2.3, damageTaken: 0.85, supply: 2 },
    // A long swell of herd upon herd, and then a long ebb.
    herds: [
      herd('wall', 1100, 4),
      herd('river', 1200, 4),
      herd('ring', 900, 5),
      sweepers(34, 2),
      herd('jaws', 1500, 4),
      herd('pool', 1200, 3),
      herd('wedge', 1400, 4),
      herd('wall', 1400, 4),
      sweepers(34, 7),
    ],
    mostSwarm: 4000,
    experiencePerOrb: 0.36,
    eliteChance: 0.005,
    supplyPerOrb: 0.008,
    mixes: amongChasers(
      { brute: 4, teleporter: 1 },
      { splitter: 4, brute: 3 },
      { sniper: 1, shockwave: 2, teleporter: 0.8 },
      { brute: 5, 'fixed-sniper': 0.4 },
      { teleporter: 1, sniper: 1, splitter: 4 },
      { brute: 4, splitter: 3, shockwave: 1 },
      { sniper: 1.5, teleporter: 1.5, shockwave: 2, brute: 6 },
    ),
    troops: { lancer: 4, gunner: 3, bulwark: 1.5, medic: 1, ram: 1.5, siege: 1 },
    freeTroops: { ally: 2, enemy: 3 },
    enemyIncome: 7.5,
  },
];
