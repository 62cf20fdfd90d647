import { magnitude, type Point } from '../../math/vector';
import { directionFrom, isHeld } from '../../state/body';
import type { Attacker } from '../../state/events';
import type { Impetus } from '../../state/impetus';
import { ALLIES, ENEMIES, Layer } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import type { World } from '../../state/world';
import { strike } from './damage';
import { credit, shove } from './knockback';

/** The layers that each attacker's shots and blasts hit. */
export const TARGETS_OF: Readonly<Record<Attacker, number>> = {
  ship: ENEMIES,
  slam: ENEMIES,
  ally: ENEMIES | Layer.Pylon,
  enemy: ALLIES,
};

export interface Blast {
  at: Point;
  radius: number;
  by: Attacker;
  cause: string;
  damage: number;
  /** Scales the knockback that the damage brings. */
  knockback?: number;
  /** A shove besides, as the speed at which it throws a chaser. */
  speed?: number;
  /** What it reaches, if not what its attacker usually hits. */
  layers?: number;
  /** Set when the slams that follow are the pilot's doing. */
  impetus?: Impetus;
  /** The seat of the pilot whose weapon it is. */
  firer?: number;
}

/** The share of a blast's strength that is left at its rim. */
const RIM_STRENGTH = 0.6;

/** The share of a blast's strength that reaches a body's edge. */
export function blastStrength({ bodies }: World, at: Point, radius: number, victim: number): number {
  const gap = magnitude(bodies.x[victim] - at.x, bodies.y[victim] - at.y) - bodies.radius[victim];
  return gap > 0 ? 1 - ((1 - RIM_STRENGTH) * gap) / radius : 1;
}

/** Strikes and throws outwards everything within a radius that no rock shelters. */
export function blast(world: World, order: Blast): void {
  const { at, radius, by, cause, damage, knockback = 1, speed = 0, layers = TARGETS_OF[by] } = order;
  const { bodies } = world;
  world.raised.push({ type: 'blast', x: at.x, y: at.y, radius, by, cause });
  for (const victim of bodiesInSight(world, at, radius, layers)) {
    if (by !== 'enemy' && isHeld(world, victim)) continue;
    const direction = directionFrom(world, at, victim);
    const strength = blastStrength(world, at, radius, victim);

    if (speed > 0) shove(world, victim, direction, speed * strength);
    if (order.impetus) credit(world, victim, order.impetus);
    if (bodies.layer[victim] & TARGETS_OF[by]) {
      strike(world, {
        victim,
        damage: damage * strength,
        direction,
        knockback,
        by,
        cause,
        firer: order.firer,
      });
    }
  }
}
