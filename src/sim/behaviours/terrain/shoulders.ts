// No feature may close a lane for good, so troops that one holds up wear it away.
import { dot } from '../../math/vector';
import { directionTo, headingOf, isHeld, isPassive, positionOf, speedOf, teamOf } from '../../state/body';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { ticksIn } from '../../time';

/** Wear comes in blows this far apart, so that each can be seen and heard. */
export const WEAR_SECONDS = 0.5;
const REACH = 2;
/** Neighbours take their wear this many ticks apart. */
const TICKS_APART = 7;
/** A troop under this share of its speed is held up. */
const HELD_UP = 0.75;

/** Whether this is a tick on which a feature takes its wear. */
export function isWearDue({ tick, bodies }: World, index: number): boolean {
  return (tick + bodies.serial[index] * TICKS_APART) % ticksIn(WEAR_SECONDS) === 0;
}

/** Whether a body's heading takes it towards another. */
export function isFacing(world: World, index: number, other: number): boolean {
  const heading = headingOf(world, index);
  const way = directionTo(world, index, other);
  return dot(heading, way) > 0;
}

/** The troops that a feature is holding up. */
export function troopsAgainst(world: World, feature: number): number[] {
  const { radius, speed, handle } = world.bodies;
  return world.physics.space
    .within(positionOf(world, feature), radius[feature] + REACH, Layer.AllyTroop | Layer.EnemyTroop)
    .filter((index) => {
      const isSlowed = speedOf(world, index) < speed[index] * HELD_UP;
      const isFree =
        !isPassive(world, index) && !isHeld(world, index) && !world.troops.get(handle[index])?.order;
      return isSlowed && isFree && isFacing(world, index, feature);
    });
}

/** Each troop takes `rate` a second off a feature. */
export function wearAway(world: World, victim: number, troops: readonly number[], rate: number): void {
  if (troops.length === 0) return;
  strike(world, {
    victim,
    damage: troops.length * rate * WEAR_SECONDS,
    direction: directionTo(world, troops[0], victim),
    knockback: 0,
    by: teamOf(world, troops[0]),
    cause: 'weight',
  });
}
