// Hooks that make more of slams.
import { dot } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionTo, velocityOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import type { EventOf } from '../../state/events';
import { ENEMIES, Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { shove } from '../../systems/combat/knockback';
import { ticksIn } from '../../time';
import { type Burst, burst, type Cooldown, RESTED, takeTurn } from './common';

/** Longer than any stagger, so that a chain has died out before its bodies can begin another. */
const CHAIN_MEMORY_TICKS = ticksIn(1);

/** Of two bodies that have just collided, the one in front and then the one behind. */
function inOrderOfTravel(world: World, one: number, other: number): [number, number] {
  const line = directionTo(world, one, other);
  const velocity = velocityOf(world, one);
  return dot(velocity, line) >= 0 ? [other, one] : [one, other];
}

/** A slammed body is thrown on at `speed`, and so is the one that it slams, for `links` bodies in a row. */
export const chainSlams = behaviour(
  'chainSlams',
  ({
    links,
    speed,
  }: {
    links: number;
    speed: number;
  }): PlayerEffect<Map<Handle, { link: number; tick: number }>> => ({
    memory: new Map(),
    tick(world, { memory: chained }) {
      // A map keeps its entries in the order they came, so the stale ones are first.
      for (const [handle, { tick }] of chained) {
        if (world.tick - tick < CHAIN_MEMORY_TICKS) break;
        chained.delete(handle);
      }
    },
    on: {
      slam(world, { first, second }, { memory: chained }) {
        if (second === NONE) return;
        const { bodies, tick } = world;
        const [ahead, behind] = inOrderOfTravel(world, bodies.indexOf(first), bodies.indexOf(second));
        if ((bodies.layer[ahead] & (ENEMIES | Layer.Corpse)) === 0 || chained.has(bodies.handle[ahead]))
          return;
        const link = (chained.get(bodies.handle[behind])?.link ?? 0) + 1;
        chained.set(bodies.handle[ahead], { link, tick });
        if (link <= links) shove(world, ahead, directionTo(world, behind, ahead), speed);
      },
    },
  }),
);

/** A broken barricade, or an ally that falls into a pit, also dies by a slam. */
function isSlamKill({ by, layer }: EventOf<'death'>): boolean {
  return by === 'slam' && (layer & ENEMIES) !== 0;
}

/** Keep `speed` under the slam speed, or each burst would raise the next. */
export const slamKillsBurst = behaviour(
  'slamKillsBurst',
  (numbers: Burst & { restSeconds: number }): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    on: {
      death(world, death, { player, memory }) {
        if (isSlamKill(death) && takeTurn(world, memory, numbers.restSeconds))
          burst(world, player, death, numbers);
      },
    },
  }),
);

/** The dead keep their speed, but grow heavier and glide. */
export const heavyCorpses = behaviour(
  'heavyCorpses',
  ({ massGain, drag }: { massGain: number; drag: number }): PlayerEffect => ({
    on: {
      death({ bodies }, { body, layer }) {
        if ((layer & ENEMIES) === 0) return;
        const corpse = bodies.indexOf(body);
        bodies.mass[corpse] *= 1 + massGain;
        bodies.drag[corpse] = drag;
      },
    },
  }),
);

/** A dashing ship cannot be hurt, so the last `shortestSeconds` of the recharge are never skipped. */
export const slamKillsRechargeDash = behaviour(
  'slamKillsRechargeDash',
  ({ seconds, shortestSeconds }: Record<'seconds' | 'shortestSeconds', number>): PlayerEffect => ({
    on: {
      death(_, death, { player: { ship, stats } }) {
        const shortest = ticksIn(shortestSeconds) * stats.dashRecharge;
        if (!isSlamKill(death) || ship.rechargeTicks <= shortest) return;
        ship.rechargeTicks = Math.max(shortest, ship.rechargeTicks - ticksIn(seconds));
      },
    },
  }),
);
