// Bodies that bring others into the world.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import type { Point } from '../../math/vector';
import { Flag, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { headingOf } from '../../state/body';
import { type DeathAct, ELITE, type SwarmKind } from '../../state/kinds';
import type { World } from '../../state/world';
import { spawnSwarm } from '../../systems/spawn';

/** Spawns a body at its parent's sector's strength, and harmless if the parent is. Returns its index or NONE. */
export function hatch(world: World, parent: number, kind: SwarmKind, at: Point): number {
  const { power, flags } = world.bodies;
  const inherited = power[parent] / (flags[parent] & Flag.Elite ? ELITE.power : 1);
  const child = spawnSwarm(world, kind, at, { scale: inherited / world.enemy.enemyDamage || 1 });
  if (child !== NONE) power[child] = inherited;
  return child;
}

interface Split {
  into: SwarmKind;
  count: number;
  eliteCount: number;
  /** How fast the young fly apart. */
  speed: number;
}

/** Bursts into smaller bodies. They start inside the parent's hull, where there can be no rock. */
export const split = behaviour(
  'split',
  ({ into, count, eliteCount, speed }: Split): DeathAct =>
    (world, parent) => {
      const { x, y, velocityX, velocityY, radius, flags } = world.bodies;
      const young = flags[parent] & Flag.Elite ? eliteCount : count;
      const offset = Math.max(0, radius[parent] - into.radius);
      for (let born = 0; born < young; born++) {
        const outwards = rotate(headingOf(world, parent), ((born + 0.5) * FULL_TURN) / young);
        const at = { x: x[parent] + outwards.x * offset, y: y[parent] + outwards.y * offset };
        const child = hatch(world, parent, into, at);
        if (child === NONE) return;
        velocityX[child] = velocityX[parent] + outwards.x * speed;
        velocityY[child] = velocityY[parent] + outwards.y * speed;
      }
    },
);
