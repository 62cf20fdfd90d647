// What the hooks share.
import type { Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { positionOf, shipIndex } from '../../state/body';
import type { Effect, World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { ticksIn } from '../../time';

export interface Burst {
  cause: string;
  radius: number;
  damage: number;
  /** The speed at which it throws a chaser. */
  speed: number;
}

/** A blast of the ship's, which its damage and area stats strengthen as they do a weapon's. */
export function burst(world: World, at: Point, { cause, radius, damage, speed }: Burst): void {
  const { stats } = world;
  const size = { radius: radius * stats.area, damage: damage * stats.damage };
  blast(world, { ...size, at, by: 'ship', cause, speed, knockback: 0 });
}

export function burstFromShip(world: World, numbers: Burst): void {
  const ship = shipIndex(world);
  if (ship !== NONE) burst(world, positionOf(world, ship), numbers);
}

/** A gate that lets one caller through, and then none for `seconds`. */
export function cooldown(seconds: number): (world: World) => boolean {
  let readyTick = 0;
  return ({ tick }) => {
    if (tick < readyTick) return false;
    readyTick = tick + ticksIn(seconds);
    return true;
  };
}

/** An effect that acts in each tick for as long as the ship lives. */
export function whileFlying(act: (world: World, ship: number) => void): Effect {
  return {
    tick(world) {
      const ship = shipIndex(world);
      if (ship !== NONE) act(world, ship);
    },
  };
}

/** An effect that acts each time the ship has collected so many orbs, a rich orb counting for its value. */
export function everyOrbs(orbs: number, act: (world: World, ship: number) => void): Effect {
  let collected = 0;
  return {
    on: {
      orb(world, { value }) {
        const ship = shipIndex(world);
        collected += value;
        if (collected < orbs || ship === NONE) return;
        collected -= orbs;
        act(world, ship);
      },
    },
  };
}
