// A ship that is not steered digs in, and its recoil goes into the ground.
import { steer } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { positionOf, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { isSteering } from '../../state/input';
import { ticksIn } from '../../time';
import { type Cooldown, RESTED, takeTurn, whileFlying } from '../effects/common';
import { groundRecoil } from '../effects/recoil';
import { type Shock, shock } from './harm';

interface Digging extends Shock {
  digSeconds: number;
  /** Between two quakes. */
  restSeconds: number;
  fireRate: number;
}

const BRAKING = 500;

export const digsIn = behaviour(
  'digsIn',
  (digging: Digging): PlayerEffect<Cooldown & { dugTicks: number }> => {
    const digTicks = ticksIn(digging.digSeconds);
    return {
      memory: { ...RESTED, dugTicks: 0 },
      tick: whileFlying((world, index, { player: { ship }, memory }) => {
        const isStill = !isSteering(ship.thrust) && ship.dashTicks === 0;
        memory.dugTicks = isStill ? Math.min(digTicks, memory.dugTicks + 1) : 0;
        if (memory.dugTicks === digTicks) steer(world.bodies, index, 0, 0, BRAKING);
      }),
      volley(world, volley, { player, memory }) {
        if (memory.dugTicks < digTicks) return;
        volley.reloadSeconds /= digging.fireRate;
        // An automatic weapon may fire at nothing, and an idle ship should not shake the ground.
        if (volley.cause === player.ship.weapons[0].id && takeTurn(world, memory, digging.restSeconds))
          shock(world, volley.origin, digging);
        groundRecoil(world, volley);
      },
      signs(world, { player, memory: { dugTicks } }) {
        const at = positionOf(world, shipIndex(world, player));
        return dugTicks > 0
          ? [
              {
                ...at,
                look: 'stakes',
                body: player.ship.body,
                radius: digging.radius,
                share: dugTicks / digTicks,
              },
            ]
          : [];
      },
    };
  },
);

export const slowFireUnderWay = behaviour('slowFireUnderWay', ({ loss }: { loss: number }): PlayerEffect => ({
  volley(_, volley, { player }) {
    if (isSteering(player.ship.thrust)) volley.reloadSeconds /= 1 - loss;
  },
}));
