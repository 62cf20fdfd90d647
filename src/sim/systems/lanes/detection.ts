// What a troop can see.
import { NONE } from '../../physics/bodies';
import { FRIENDLY_GAP } from '../../physics/spacing';
import { isHeld, positionOf } from '../../state/body';
import { HOSTILE_TO, Layer } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { prefers } from './choice';
import { detectionRange, marchSign, rangeTo, canHit } from './ranges';

/** A troop stops for a swarm body only when it blocks the way this near. */
const BLOCKING_RANGE = 12;

function isIgnored(world: World, troop: Troop, candidate: number): boolean {
  return troop.ignored.size > 0 && world.tick < (troop.ignored.get(world.bodies.handle[candidate]) ?? 0);
}

function isAway({ order, station }: Troop): boolean {
  return order !== null || station !== null;
}

/**
 * Troops are detected on this lane and on those that meet it. Whatever has no lane, or is away from it under orders
 * or at a station, goes by range alone. What a pilot holds is out of the fight.
 */
export function isDetectable(world: World, troop: Troop, index: number, candidate: number): boolean {
  if (isHeld(world, candidate)) return false;
  if (rangeTo(world, index, candidate) > detectionRange(world, troop.kind)) return false;
  const other = world.troops.get(world.bodies.handle[candidate]);
  return !other || isAway(troop) || isAway(other) || troop.lane.meets[other.lane.index];
}

/** A troop picks only a target that is in its sight, though it will follow one behind a rock. */
export function canSee(world: World, troop: Troop, index: number, candidate: number): boolean {
  return (
    isDetectable(world, troop, index, candidate) &&
    canHit(world, troop.kind, positionOf(world, index), candidate)
  );
}

function blocksTheWay(world: World, troop: Troop, index: number, candidate: number): boolean {
  const { x, y, radius, headingX, headingY } = world.bodies;
  const sign = marchSign(troop);
  const forwardX = isAway(troop) ? headingX[index] : troop.place.tangentX * sign;
  const forwardY = isAway(troop) ? headingY[index] : troop.place.tangentY * sign;
  const offsetX = x[candidate] - x[index];
  const offsetY = y[candidate] - y[index];
  const ahead = offsetX * forwardX + offsetY * forwardY;
  const aside = Math.abs(offsetY * forwardX - offsetX * forwardY);
  const inPath = ahead > 0 && aside < radius[index] + radius[candidate] + FRIENDLY_GAP;
  return (
    inPath && rangeTo(world, index, candidate) <= BLOCKING_RANGE && canSee(world, troop, index, candidate)
  );
}

type Test = (world: World, troop: Troop, index: number, candidate: number) => boolean;

function best(
  world: World,
  troop: Troop,
  index: number,
  range: number,
  layers: number,
  passes: Test,
): number {
  const { space } = world.physics;
  const count = space.find(world.bodies.x[index], world.bodies.y[index], range, layers);
  let chosen = NONE;
  for (let result = 0; result < count; result++) {
    const candidate = space.found[result];
    if (!passes(world, troop, index, candidate) || isIgnored(world, troop, candidate)) continue;
    if (chosen === NONE || prefers(world, troop, index, candidate, chosen)) chosen = candidate;
  }
  return chosen;
}

/** The best hostile in sight that is not of the swarm, or NONE. */
export function detectTarget(world: World, troop: Troop, index: number): number {
  return best(
    world,
    troop,
    index,
    detectionRange(world, troop.kind),
    HOSTILE_TO[troop.team] & ~Layer.Swarm,
    canSee,
  );
}

/** The best swarm body in the troop's way, or NONE. Stopping for any other would let a swarm freeze an army. */
export function detectBlocker(world: World, troop: Troop, index: number): number {
  const range = Math.min(BLOCKING_RANGE, detectionRange(world, troop.kind));
  return best(world, troop, index, range, HOSTILE_TO[troop.team] & Layer.Swarm, blocksTheWay);
}
