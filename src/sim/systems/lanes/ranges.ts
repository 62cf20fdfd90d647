import { magnitude, type Point } from '../../math/vector';
import { positionOf } from '../../state/body';
import type { TroopKind } from '../../state/kinds';
import { Layer, STRUCTURES } from '../../state/layers';
import { isInSight } from '../../state/sight';
import type { Troop, World } from '../../state/world';

const FIGHTING_DISTANCE = { melee: 12, ranged: 35, support: 20 };
/** A troop strikes from this much beyond its fighting distance. */
const REACH = 1.5;
const BULLET_ROOM = 0.6;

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

/** To the centre, except that the distance to a structure or a boss runs to its edge. */
function rangeAt({ bodies }: World, x: number, y: number, to: number): number {
  const distance = magnitude(bodies.x[to] - x, bodies.y[to] - y);
  return bodies.layer[to] & (STRUCTURES | Layer.Boss) ? distance - bodies.radius[to] : distance;
}

export function rangeFrom(world: World, { x, y }: Point, to: number): number {
  return rangeAt(world, x, y, to);
}

export function rangeTo(world: World, from: number, to: number): number {
  return rangeAt(world, world.bodies.x[from], world.bodies.y[from], to);
}

/** Whether nothing would stop an attack from a point, whatever the range. */
export function canHit(world: World, kind: TroopKind, from: Point, target: number): boolean {
  if (kind.lobs) return true;
  const { x, y } = world.bodies;
  // A boulder hides nothing, but two gunners would waste their shots on one for ever.
  return (
    isInSight(world, from, target) &&
    world.standing.boulders.isClear(from.x, from.y, x[target], y[target], BULLET_ROOM)
  );
}

export function canStrike(world: World, kind: TroopKind, index: number, target: number): boolean {
  return (
    rangeTo(world, index, target) <= strikingRange(kind) &&
    canHit(world, kind, positionOf(world, index), target)
  );
}

/** 1 for allies, who march up a lane's distances, and -1 for enemies, who march down them. */
export function marchSign(troop: Troop): number {
  return troop.team === 'ally' ? 1 : -1;
}
