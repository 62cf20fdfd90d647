// What the hooks share.
import type { Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { positionOf, shipIndex } from '../../state/body';
import type { Running } from '../../state/effects';
import type { Blow, EventOf } from '../../state/events';
import type { Impetus } from '../../state/impetus';
import type { Player, World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { ticksIn } from '../../time';

export interface Burst {
  cause: string;
  radius: number;
  damage: number;
  /** The speed at which it throws a chaser. */
  speed: number;
  /** Set when the slams that follow are the pilot's doing. */
  impetus?: Impetus;
}

/** A blast of a ship's, which its damage and area stats strengthen as they do a weapon's. */
export function burst(
  world: World,
  { stats }: Player,
  at: Point,
  { cause, radius, damage, speed, impetus }: Burst,
): void {
  const size = { radius: radius * stats.area, damage: damage * stats.damage };
  blast(world, { ...size, at, by: 'ship', cause, speed, impetus, knockback: 0 });
}

export function burstFromShip(world: World, player: Player, numbers: Burst): void {
  const ship = shipIndex(world, player);
  if (ship !== NONE) burst(world, player, positionOf(world, ship), numbers);
}

/** The memory of an effect that rests between acts. */
export const RESTED = { readyTick: 0 };
export type Cooldown = typeof RESTED;

/** Whether an effect may act now. If so, it then rests for `seconds`. */
export function takeTurn({ tick }: World, memory: Cooldown, seconds: number): boolean {
  if (tick < memory.readyTick) return false;
  memory.readyTick = tick + ticksIn(seconds);
  return true;
}

/** A `tick` hook that acts for as long as its owner's ship lives. */
export function whileFlying<Memory>(
  act: (world: World, ship: number, self: Running<Player, Memory>) => void,
): (world: World, self: Running<Player, Memory>) => void {
  return (world, self) => {
    const ship = shipIndex(world, self.player);
    if (ship !== NONE) act(world, ship, self);
  };
}

/** Counts an orb, a rich one for its value, and returns whether that makes up the next `orbs`. */
export function countOrb(memory: { collected: number }, { value }: EventOf<'orb'>, orbs: number): boolean {
  memory.collected += value;
  if (memory.collected < orbs) return false;
  memory.collected -= orbs;
  return true;
}

/** Whether a blow is from one of the weapons that a player's ship mounts, and not from what those set off. */
export function isOwnWeapon({ ship, seat }: Player, { by, cause, firer = NONE }: Blow): boolean {
  const isAnothers = firer !== NONE && firer !== seat;
  return by === 'ship' && !isAnothers && ship.weapons.some(({ id }) => id === cause);
}
