// The grip eats what it holds, and the hull lives on that.
import { distanceBetween } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { directionTo, heal, kindOf, positionOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { kill } from '../../systems/combat/death';
import { ballOf, loadOf } from '../../systems/pilots/load';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../time';
import { whileFlying } from '../effects/common';
import { drain } from './harm';

interface Appetite {
  cause: string;
  perSecond: number;
  /** It repairs 1 hull for this many. */
  perHull: number;
  /** It stops at this fullness, so that there is always something left to throw. */
  leaves: number;
}

export const gripEats = behaviour(
  'gripEats',
  ({ cause, perSecond, perHull, leaves }: Appetite): PlayerEffect<{ eaten: number }> => ({
    memory: { eaten: 0 },
    tick: whileFlying((world, ship, { player, memory }) => {
      if (player.ship.grip.fullness <= leaves || world.tick % Math.round(TICKS_PER_SECOND / perSecond) !== 0)
        return;
      const ball = ballOf(world, player);
      const morsel = loadOf(world, player).find(
        (index) =>
          kindOf(world, index).role === 'swarm' &&
          distanceBetween(ball, positionOf(world, index)) <= ball.radius,
      );
      if (morsel === undefined) return;
      kill(world, morsel, { by: 'ship', cause, direction: directionTo(world, morsel, ship) });
      if (++memory.eaten % perHull === 0) heal(world, ship, 1);
    }),
    signs(world, { player }) {
      const { load, fullness } = player.ship.grip;
      return load.length > 0
        ? [{ ...ballOf(world, player), look: 'jaws', share: Number(fullness > leaves) }]
        : [];
    },
  }),
);

export const hullWastes = behaviour(
  'hullWastes',
  ({ perSecond, floorShare }: Record<'perSecond' | 'floorShare', number>): PlayerEffect => ({
    tick: whileFlying((world, ship) =>
      drain(world, ship, perSecond * TICK_SECONDS, world.bodies.maximumHealth[ship] * floorShare),
    ),
  }),
);
