// Hooks that make a weapon of the way the ship flies.
import { applyForce } from '../../physics/motion';
import { directionTo, positionOf, velocityOf } from '../../state/body';
import { ENEMIES, Layer } from '../../state/layers';
import type { Effect } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { shove } from '../../systems/combat/knockback';
import { ticksIn } from '../../time';
import { FASTEST_THROW } from '../weapons/throws';
import { type Burst, burst, burstFromShip, cooldown, everyOrbs, whileFlying } from './common';

export function dashWake(numbers: Burst & { everyTicks: number }): Effect {
  return {
    tick(world) {
      const ticksLeft = world.ship?.dashTicks ?? 0;
      if (ticksLeft > 0 && ticksLeft % numbers.everyTicks === 0) burstFromShip(world, numbers);
    },
  };
}

export function burstAfterDash(numbers: Burst): Effect {
  return { on: { dashEnd: (world, place) => burst(world, place, numbers) } };
}

export function orbsShove(numbers: Burst & { orbs: number; restSeconds: number }): Effect {
  const ready = cooldown(numbers.restSeconds);
  return everyOrbs(numbers.orbs, (world) => {
    if (ready(world)) burstFromShip(world, numbers);
  });
}

/** Nothing hurts the ship for a share of each reload of its aimed weapon, so no fire rate makes it safe for good. */
export function safeInRecoil({ reloadShare }: { reloadShare: number }): Effect {
  return {
    on: {
      fire({ ship, stats }, { layer, weapon }) {
        if (layer !== Layer.Ship || weapon !== ship?.weapons[0].id) return;
        const reloadTicks = ship.weapons[0].reloadTicks / stats.fireRate;
        ship.graceTicks = Math.max(ship.graceTicks, Math.round(reloadTicks * reloadShare));
      },
    },
  };
}

interface Prow {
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

export function ramming({ cause, slowest, damagePerSpeed, throwFactor, resistance }: Prow): Effect {
  const rammed = new Set<number>();
  return whileFlying((world, ship) => {
    const { bodies, stats } = world;
    if (world.tick % RAM_INTERVAL_TICKS === 0) rammed.clear();
    const velocity = velocityOf(world, ship);
    const reach = bodies.radius[ship] + PROW_REACH;
    for (const victim of world.physics.space.within(positionOf(world, ship), reach, ENEMIES)) {
      const direction = directionTo(world, ship, victim);
      const speed = velocity.x * direction.x + velocity.y * direction.y;
      if (speed < slowest || rammed.has(bodies.handle[victim])) continue;
      rammed.add(bodies.handle[victim]);
      shove(world, victim, direction, Math.min(speed * throwFactor, FASTEST_THROW));
      const damage = speed * damagePerSpeed * stats.damage;
      strike(world, { victim, damage, direction, knockback: 0, by: 'ship', cause });
      applyForce(bodies, ship, -direction.x * resistance, -direction.y * resistance);
    }
  });
}
