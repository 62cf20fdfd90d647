// The aimed weapon is the engine, and the hull is a ram.
import { magnitude } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour, behaviourOf } from '../../state/behaviour';
import { positionOf, shipIndex, velocityOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { isSteering } from '../../state/input';
import { TICKS_PER_SECOND } from '../../time';
import { type Prow, ramming } from '../effects/flight';

interface Rocket {
  cause: string;
  fireRate: number;
  /** What steady fire gives any ship with any weapon. By their own recoil, some pairs would hardly move. */
  acceleration: number;
  prow: Omit<Prow, 'cause'>;
}

const BOW_WAVE_RADII = 3.4;

export const firesToFly = behaviour(
  'firesToFly',
  ({ cause, fireRate, acceleration, prow }: Rocket): PlayerEffect => ({
    ...behaviourOf(ramming({ ...prow, cause })),
    volley(world, volley, { player }) {
      if (volley.cause !== player.ship.weapons[0].id) return;
      volley.reloadSeconds /= fireRate;
      const gained = (acceleration * volley.reloadSeconds) / player.stats.fireRate;
      const force = gained * world.bodies.mass[shipIndex(world, player)] * TICKS_PER_SECOND;
      volley.muzzleForce = force / world.tuning.RECOIL_SHARE;
    },
    signs(world, { player }) {
      const ship = shipIndex(world, player);
      const { x, y } = positionOf(world, ship);
      const velocity = velocityOf(world, ship);
      const share = Math.min(1, magnitude(velocity.x, velocity.y) / prow.slowest - 1);
      const to = { x: x + velocity.x, y: y + velocity.y };
      return share > 0
        ? [
            {
              look: 'bow-wave',
              body: player.ship.body,
              x,
              y,
              radius: world.bodies.radius[ship] * BOW_WAVE_RADII,
              to,
              share,
            },
          ]
        : [];
    },
  }),
);

/** Steering fires the aimed weapon astern. It leans against the ship's drift by `trim`, or no turn would be tight. */
export const steersByGun = behaviour('steersByGun', ({ trim }: { trim: number }): PlayerEffect => ({
  command(world, command, { player }) {
    const ship = shipIndex(world, player);
    const needsAim =
      player.ship.grip.isOn || command.rally || (command.grab && player.ship.grip.charge === 1);
    if (ship === NONE || needsAim || !isSteering({ x: command.moveX, y: command.moveY })) return;
    const { x, y } = velocityOf(world, ship);
    const lean = trim / Math.max(world.bodies.speed[ship], magnitude(x, y));
    const length = magnitude(command.moveX, command.moveY);
    command.aimX = x * lean - command.moveX / length;
    command.aimY = y * lean - command.moveY / length;
    command.autoAim = false;
    command.fire = true;
  },
}));
