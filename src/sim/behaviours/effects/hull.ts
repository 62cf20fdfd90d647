// Hooks that keep the ship alive, or make hurting it costly.
import { NONE } from '../../physics/bodies';
import { directionTo, healthShare, positionOf, shipIndex } from '../../state/body';
import { ENEMIES, Layer } from '../../state/layers';
import type { Effect } from '../../state/world';
import { heal, shield, strike } from '../../systems/combat/damage';
import { shove } from '../../systems/combat/knockback';
import { ticksIn } from '../../time';
import { type Burst, burstFromShip, cooldown, everyOrbs, whileFlying } from './common';

/** Turns one fatal blow into a blast, and leaves the ship with `hullShare` of its hull. */
export function cheatDeath(numbers: Burst & { hullShare: number; graceSeconds: number }): Effect {
  let spent = false;
  return {
    strike(world, blow) {
      const { ship, bodies, shields } = world;
      if (spent || !ship || bodies.layer[blow.victim] !== Layer.Ship) return;
      const health = bodies.health[blow.victim];
      if (blow.damage < health + (shields.get(ship.body) ?? 0)) return;
      spent = true;
      blow.damage = 0;
      ship.graceTicks = ticksIn(numbers.graceSeconds);
      heal(world, blow.victim, bodies.maximumHealth[blow.victim] * numbers.hullShare - health);
      burstFromShip(world, numbers);
    },
  };
}

export function burstWhenHurt(numbers: Burst & { restSeconds: number }): Effect {
  const ready = cooldown(numbers.restSeconds);
  return {
    on: {
      hit(world, { layer }) {
        if (layer === Layer.Ship && ready(world)) burstFromShip(world, numbers);
      },
    },
  };
}

/** A shield that is whole again once the ship has gone `calmSeconds` without a blow. */
export function rechargingShield({ points, calmSeconds }: { points: number; calmSeconds: number }): Effect {
  return whileFlying((world, ship) => {
    const hurtTick = world.bodies.hurtTick[ship];
    if (hurtTick === 0 || world.tick - hurtTick >= ticksIn(calmSeconds)) shield(world, ship, points);
  });
}

export function orbsRepair({ orbs, hull }: { orbs: number; hull: number }): Effect {
  return everyOrbs(orbs, (world, ship) => heal(world, ship, hull));
}

export function fasterFireWhenLow({ hullShare, gain }: { hullShare: number; gain: number }): Effect {
  return {
    volley(world, volley) {
      const ship = shipIndex(world);
      if (ship !== NONE && healthShare(world, ship) < hullShare) volley.reloadSeconds /= 1 + gain;
    },
  };
}

/** A little longer than a bite's, so that nothing bites from outside the spikes. */
const SPIKE_REACH = 0.8;

export function spikes({
  cause,
  damage,
  speed,
  restSeconds,
}: Omit<Burst, 'radius'> & { restSeconds: number }): Effect {
  const ready = cooldown(restSeconds);
  return whileFlying((world, ship) => {
    const reach = world.bodies.radius[ship] + SPIKE_REACH;
    const touching = world.physics.space.within(positionOf(world, ship), reach, ENEMIES);
    if (touching.length === 0 || !ready(world)) return;
    for (const victim of touching) {
      const direction = directionTo(world, ship, victim);
      shove(world, victim, direction, speed);
      strike(world, {
        victim,
        damage: damage * world.stats.damage,
        direction,
        knockback: 0,
        by: 'ship',
        cause,
      });
    }
  });
}
