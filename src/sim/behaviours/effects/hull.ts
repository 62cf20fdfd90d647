// Hooks that keep the ship alive, or make hurting it costly.
import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { directionTo, heal, healthShare, positionOf, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { enemiesInSight } from '../../state/sight';
import { shield, strike } from '../../systems/combat/damage';
import { shove } from '../../systems/combat/knockback';
import { nearestLane } from '../../terrain/lane';
import { ticksIn } from '../../time';
import { burstFromShip, countOrb, RESTED, takeTurn, whileFlying, type Burst, type Cooldown } from './common';

/** Turns one fatal blow into a blast, and leaves the ship with `hullShare` of its hull. */
export const cheatDeath = behaviour(
  'cheatDeath',
  (numbers: Burst & { hullShare: number; graceSeconds: number }): PlayerEffect<{ spent: boolean }> => ({
    memory: { spent: false },
    strike(world, blow, { player, memory }) {
      const { bodies, shields } = world;
      const { ship } = player;
      if (memory.spent || bodies.handle[blow.victim] !== ship.body) return;
      const health = bodies.health[blow.victim];
      if (blow.damage < health + (shields.get(ship.body) ?? 0)) return;
      memory.spent = true;
      blow.damage = 0;
      ship.graceTicks = ticksIn(numbers.graceSeconds);
      heal(world, blow.victim, bodies.maximumHealth[blow.victim] * numbers.hullShare - health);
      burstFromShip(world, player, numbers);
    },
  }),
);

export const burstWhenHurt = behaviour(
  'burstWhenHurt',
  (numbers: Burst & { restSeconds: number }): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    on: {
      hit(world, { body }, { player, memory }) {
        if (body === player.ship.body && takeTurn(world, memory, numbers.restSeconds))
          burstFromShip(world, player, numbers);
      },
    },
  }),
);

/** A shield that is whole again once the ship has gone `calmSeconds` without a blow. */
export const rechargingShield = behaviour(
  'rechargingShield',
  ({ points, calmSeconds }: { points: number; calmSeconds: number }): PlayerEffect => ({
    tick: whileFlying((world, ship) => {
      const hurtTick = world.bodies.hurtTick[ship];
      if (hurtTick === 0 || world.tick - hurtTick >= ticksIn(calmSeconds)) shield(world, ship, points);
    }),
  }),
);

/** Once a second the ship regains `hull`, if it is behind the front line of the nearest lane. */
export const repairsBehindTheFront = behaviour(
  'repairsBehindTheFront',
  ({ hull }: { hull: number }): PlayerEffect => ({
    tick: whileFlying((world, ship) => {
      if (world.tick % ticksIn(1) !== 0 || world.lanes.length === 0) return;
      const { lane, distance } = nearestLane(world.lanes, positionOf(world, ship));
      if (distance < world.fronts[lane.index]) heal(world, ship, hull);
    }),
  }),
);

export const orbsRepair = behaviour(
  'orbsRepair',
  ({ orbs, hull }: { orbs: number; hull: number }): PlayerEffect<{ collected: number }> => ({
    memory: { collected: 0 },
    on: {
      orb(world, orb, { player, memory }) {
        const ship = shipIndex(world, player);
        if (ship !== NONE && countOrb(memory, orb, orbs)) heal(world, ship, hull);
      },
    },
  }),
);

export const fasterFireWhenLow = behaviour(
  'fasterFireWhenLow',
  ({ hullShare, gain }: { hullShare: number; gain: number }): PlayerEffect => ({
    volley(world, volley) {
      const ship = shipIndex(world, volley.player);
      if (ship !== NONE && healthShare(world, ship) < hullShare) volley.reloadSeconds /= 1 + gain;
    },
  }),
);

/** A little longer than a bite's, so that nothing bites from outside the spikes. */
const SPIKE_REACH = 0.8;

export const spikes = behaviour(
  'spikes',
  ({
    cause,
    damage,
    speed,
    restSeconds,
  }: Omit<Burst, 'radius'> & { restSeconds: number }): PlayerEffect<Cooldown> => ({
    memory: RESTED,
    tick: whileFlying((world, ship, { player, memory }) => {
      const reach = world.bodies.radius[ship] + SPIKE_REACH;
      const touching = enemiesInSight(world, positionOf(world, ship), reach);
      if (touching.length === 0 || !takeTurn(world, memory, restSeconds)) return;
      for (const victim of touching) {
        const direction = directionTo(world, ship, victim);
        shove(world, victim, direction, speed);
        strike(world, {
          victim,
          damage: damage * player.stats.damage,
          direction,
          knockback: 0,
          by: 'ship',
          cause,
        });
      }
    }),
  }),
);
