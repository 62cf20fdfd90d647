// What the enemy hunts. With two ships, each body goes for the nearer.
import { NONE } from '../physics/bodies';
import type { FlowField } from '../terrain/flowField';
import { distanceTo, livingIndex, shipIndices } from './body';
import type { Actor, World } from './world';

/** A mind turns to the other ship once that is nearer than this share of the way to its own, so that it does not dither. */
const TEMPTING = 0.7;

/** The indices of all that is hunted. */
export function quarriesOf(world: World): number[] {
  if (world.quarry === NONE) return shipIndices(world);
  const quarry = livingIndex(world, world.quarry);
  return quarry === NONE ? [] : [quarry];
}

/** The index of what a mind hunts now, or NONE. It stays true to a living quarry unless it `mayTurn`. */
export function chooseQuarry(world: World, actor: Actor, index: number, mayTurn: boolean): number {
  const quarries = quarriesOf(world);
  const kept = livingIndex(world, actor.quarry);
  if (!mayTurn && quarries.includes(kept)) return kept;
  const remoteness = (quarry: number): number =>
    distanceTo(world, index, quarry) * (quarry === kept ? TEMPTING : 1);
  const chosen = quarries.sort((one, other) => remoteness(one) - remoteness(other)).at(0) ?? NONE;
  actor.quarry = chosen === NONE ? NONE : world.bodies.handle[chosen];
  return chosen;
}

/** The way round the terrain to a quarry, for a small body. */
export function wayTo(world: World, quarry: number): FlowField {
  return quarry === quarriesOf(world)[1] ? world.routes.second : world.routes.swarm;
}
