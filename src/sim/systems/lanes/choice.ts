// Which of several hostiles a troop prefers.
import { healthShare } from '../../state/body';
import type { TroopKind } from '../../state/kinds';
import type { Troop, World } from '../../state/world';
import { rangeTo } from './ranges';

type TroopClass = TroopKind['troopClass'];

const DISTANCE_POINTS = 50;
/** The distance at which nearness stops earning points. */
const DISTANCE_HORIZON = 50;
const WOUND_POINTS = 15;
/** By the looker's class, then the candidate's. */
const PAIRING_POINTS: Record<TroopClass, Record<TroopClass, number>> = {
  melee: { melee: 30, ranged: 20, support: 0 },
  ranged: { melee: 10, ranged: 40, support: 0 },
  support: { melee: 0, ranged: 0, support: 0 },
};
/** The share of the formation bonus for each rank. */
const FORMATION_SHARES = [1, 0.5, 0];

export interface Score {
  distance: number;
  pairing: number;
  wounds: number;
  formation: number;
  total: number;
}

export function scoreTarget(world: World, troop: Troop, index: number, candidate: number): Score {
  const other = world.troops.get(world.bodies.handle[candidate]);
  const distance = DISTANCE_POINTS * Math.max(0, 1 - rangeTo(world, index, candidate) / DISTANCE_HORIZON);
  const pairing = other ? PAIRING_POINTS[troop.kind.troopClass][other.kind.troopClass] : 0;
  const wounds = WOUND_POINTS * (1 - healthShare(world, candidate));
  const formation = other ? world.tuning.FORMATION_BONUS * FORMATION_SHARES[other.rank] : 0;
  return { distance, pairing, wounds, formation, total: distance + pairing + wounds + formation };
}

/** Scores that differ only by rounding are a tie. */
const TIE = 1e-9;

/** The higher score wins; ties go to the nearer, then to the earlier spawned. */
export function prefers(world: World, troop: Troop, index: number, one: number, other: number): boolean {
  const lead = scoreTarget(world, troop, index, one).total - scoreTarget(world, troop, index, other).total;
  if (Math.abs(lead) > TIE) return lead > 0;
  const farther = rangeTo(world, index, one) - rangeTo(world, index, other);
  if (Math.abs(farther) > TIE) return farther < 0;
  return world.bodies.serial[one] < world.bodies.serial[other];
}
