// Hooks that make a weapon of the way the ship flies.
import { dot } from '../../math/vector';
import type { Handle } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, positionOf, velocityOf, isDashing } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { enemiesInSight } from '../../state/sight';
import { strike } from '../../systems/combat/damage';
import { shove, credit } from '../../systems/combat/knockback';
import { ticksIn } from '../../time';
import { FASTEST_THROW } from '../weapons/throws';
import { burstFromShip, countOrb, RESTED, takeTurn, whileFlying, type Burst, type Cooldown } from './common';

export const orbsShove = behaviour(
  'orbsShove',
  (
    numbers: Burst & { orbs: number; restSeconds: number },
  ): PlayerEffect<Cooldown & { collected: number }> => ({
    memory: { ...RESTED, collected: 0 },
    on: {
      orb(world, orb, { player, memory }) {
        if (countOrb(memory, orb, numbers.orbs) && takeTurn(world, memory, numbers.restSeconds))
          burstFromShip(world, player, numbers);
      },
    },
  }),
);

/** Nothing hurts the ship for a share of each reload of its aimed weapon, so no fire rate makes it safe for good. */
export const safeInRecoil = behaviour(
  'safeInRecoil',
  ({ reloadShare }: { reloadShare: number }): PlayerEffect => ({
    on: {
      fire(_, { body, weapon }, { player: { ship, stats } }) {
        if (body !== ship.body || weapon !== ship.weapons[0].id) return;
        const reloadTicks = ship.weapons[0].reloadTicks / stats.fireRate;
        ship.graceTicks = Math.max(ship.graceTicks, Math.round(reloadTicks * reloadShare));
      },
    },
  }),
);

export interface Prow {
  cause: string;
  /** The ship rams what it flies at faster than this. */
  slowest: number;
  damagePerSpeed: number;
  /** A chaser is thrown at this many times the ship's speed. */
  throwFactor: number;
  /** The force with which each body pushes back, so that a deep crowd still stops the ship. */
  resistance: number;
}

/** Far enough ahead to strike a body before it can bite. */
const PROW_REACH = 2.5;
const RAM_INTERVAL_TICKS = ticksIn(0.4);

export const ramming = behaviour(
  'ramming',
  ({
    cause,
    slowest,
    damagePerSpeed,
    throwFactor,
    resistance,
  }: Prow): PlayerEffect<{ rammed: Handle[] }> => ({
    memory: { rammed: [] },
    tick: whileFlying((world, ship, { player: { stats }, memory: { rammed } }) => {
      const { bodies } = world;
      if (world.tick % RAM_INTERVAL_TICKS === 0) rammed.length = 0;
      const velocity = velocityOf(world, ship);
      const reach = bodies.radius[ship] + PROW_REACH;
      for (const victim of enemiesInSight(world, positionOf(world, ship), reach)) {
        const direction = directionTo(world, ship, victim);
        const speed = dot(velocity, direction);
        if (speed < slowest || rammed.includes(bodies.handle[victim])) continue;
        rammed.push(bodies.handle[victim]);
        shove(world, victim, direction, Math.min(speed * throwFactor, FASTEST_THROW));
        if (isDashing(world, ship)) credit(world, victim, 'dash');
        const damage = speed * damagePerSpeed * stats.damage;
        strike(world, { victim, damage, direction, knockback: 0, by: 'ship', cause });
        applyForce(bodies, ship, -direction.x * resistance, -direction.y * resistance);
      }
    }),
  }),
);
