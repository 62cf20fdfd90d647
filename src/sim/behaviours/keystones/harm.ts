// How keystones hurt. No card raises their damage, so it keeps pace with each sector by itself, as a throw's does.
import { clamp, type Point } from '../../math/vector';
import { Flag } from '../../physics/bodies';
import { directionFrom } from '../../state/body';
import type { Impetus } from '../../state/impetus';
import { Layer } from '../../state/layers';
import { enemiesInSight } from '../../state/sight';
import type { World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { strike } from '../../systems/combat/damage';

export interface Harm {
  cause: string;
  /** As it would be to an enemy that no sector has strengthened. */
  damage: number;
}

export interface Shock extends Harm {
  radius: number;
  /** The speed at which it throws a chaser. */
  speed: number;
  impetus?: Impetus;
}

export function wound(world: World, victim: number, direction: Point, { cause, damage }: Harm): void {
  const pace = world.scale * (world.bodies.layer[victim] === Layer.Swarm ? world.enemy.sectorHealth : 1);
  strike(world, { victim, damage: damage * pace, direction, knockback: 0, by: 'ship', cause });
}

/** Wounds and throws outwards every enemy in a circle. */
export function shock(world: World, at: Point, numbers: Shock): void {
  const { cause, radius, speed, impetus } = numbers;
  blast(world, { at, radius, by: 'ship', cause, damage: 0, speed, impetus });
  for (const victim of enemiesInSight(world, at, radius))
    wound(world, victim, directionFrom(world, at, victim), numbers);
}

/** Takes hull as a price, down to `floor`. It is no blow, so it brings no grace and sets nothing off. */
export function drain({ bodies }: World, ship: number, hull: number, floor: number): void {
  if (bodies.flags[ship] & Flag.Invulnerable) return;
  bodies.health[ship] -= clamp(bodies.health[ship] - floor, 0, hull);
}
