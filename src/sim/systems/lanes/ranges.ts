import { magnitude } from '../../math/vector';
import type { TroopKind } from '../../state/kinds';
import { Layer, STRUCTURES } from '../../state/layers';
import type { Troop, World } from '../../state/world';

const FIGHTING_DISTANCE = { melee: 12, ranged: 35, support: 20 };
/** A troop strikes from this much beyond its fighting distance. */
const REACH = 1.5;

export function detectionRange(world: World, kind: TroopKind): number {
  return (
    world.tuning.DETECTION_RANGE * (kind.troopClass === 'ranged' ? world.tuning.RANGED_DETECTION_FACTOR : 1)
  );
}

export function fightingDistance(kind: TroopKind): number {
  return FIGHTING_DISTANCE[kind.troopClass];
}

export function strikingRange(kind: TroopKind): number {
  return fightingDistance(kind) + REACH;
}

/** Centre to centre, except that the distance to a structure or a boss runs to its edge. */
export function rangeTo({ bodies }: World, from: number, to: number): number {
  const distance = magnitude(bodies.x[to] - bodies.x[from], bodies.y[to] - bodies.y[from]);
  return bodies.layer[to] & (STRUCTURES | Layer.Boss) ? distance - bodies.radius[to] : distance;
}

/** 1 for allies, who march up a lane's distances, and -1 for enemies, who march down them. */
export function marchSign(troop: Troop): number {
  return troop.team === 'ally' ? 1 : -1;
}
