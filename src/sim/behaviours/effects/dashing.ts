// Hooks that make a weapon of the dash.
import { opposite } from '../../math/vector';
import type { Handle } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { heal, isDashing, offsetFrom, positionOf } from '../../state/body';
import type { PlayerEffect, Running } from '../../state/effects';
import { Layer } from '../../state/layers';
import { enemiesInSight } from '../../state/sight';
import type { Player, World } from '../../state/world';
import { shield } from '../../systems/combat/damage';
import { locateOnLane, nearestLane } from '../../terrain/lane';
import { type Burst, burst, burstFromShip, whileFlying } from './common';
import { catapult, fling, looseInSight, showArc, showCone, showPull, sideways } from './forces';
import { type Front, sendFront } from './fronts';

/** A `tick` hook that acts on one tick in every `everyTicks` of a dash. */
function duringDash<Memory>(
  everyTicks: number,
  act: (world: World, ship: number, self: Running<Player, Memory>) => void,
): (world: World, self: Running<Player, Memory>) => void {
  return whileFlying<Memory>((world, ship, self) => {
    if (isDashing(world, ship) && self.player.ship.dashTicks % everyTicks === 0) act(world, ship, self);
  });
}

/** Whether a body is one that this dash has not met before. It has now. */
function isFirstMeeting({ bodies }: World, met: Handle[], index: number): boolean {
  if (met.includes(bodies.handle[index])) return false;
  met.push(bodies.handle[index]);
  return true;
}

export const dashWake = behaviour('dashWake', (numbers: Burst & { everyTicks: number }): PlayerEffect => ({
  tick: duringDash(numbers.everyTicks, (world, _, { player }) => {
    burstFromShip(world, player, { ...numbers, impetus: 'dash' });
  }),
}));

export const burstAfterDash = behaviour('burstAfterDash', (numbers: Burst): PlayerEffect => ({
  on: { dashEnd: (world, place, { player }) => burst(world, player, place, { ...numbers, impetus: 'dash' }) },
}));

/** Each enemy that a dash passes within `reach` of adds `points` to the ship's shield, up to `most`. */
export const dashSkims = behaviour(
  'dashSkims',
  ({
    reach,
    points,
    most,
  }: Record<'reach' | 'points' | 'most', number>): PlayerEffect<{ met: Handle[] }> => ({
    memory: { met: [] },
    tick: duringDash(2, (world, ship, { player, memory }) => {
      for (const victim of enemiesInSight(world, positionOf(world, ship), reach)) {
        const held = world.shields.get(player.ship.body) ?? 0;
        if (held >= most || !isFirstMeeting(world, memory.met, victim)) continue;
        shield(world, ship, Math.min(most, held + points));
        showArc(world, positionOf(world, victim), ship);
      }
    }),
    on: {
      dash(_, __, { memory }) {
        memory.met.length = 0;
      },
    },
  }),
);

/** What a dash has just passed, on either side, is sucked into its wake. */
export const dashSucks = behaviour(
  'dashSucks',
  ({ radius, speed, everyTicks }: Record<'radius' | 'speed' | 'everyTicks', number>): PlayerEffect => ({
    tick: duringDash(everyTicks, (world, ship, { player }) => {
      const { dashDirection } = player.ship;
      const wake = { ...positionOf(world, ship), radius: radius * player.stats.area };
      showPull(world, wake);
      for (const victim of looseInSight(world, wake, wake.radius)) {
        const { ahead, aside } = offsetFrom(world, victim, wake, dashDirection);
        if (ahead < 0) fling(world, victim, sideways(dashDirection, -aside), speed, 'dash');
      }
    }),
  }),
);

/** Where a dash ends, a front sets off back along it. */
export const dashEchoes = behaviour('dashEchoes', (front: Front): PlayerEffect => ({
  on: {
    dashEnd(world, end, { player }) {
      sendFront(world, player, end, opposite(player.ship.dashDirection), front);
    },
  },
}));

/** A front runs ahead of each dash. */
export const dashParts = behaviour('dashParts', (front: Front): PlayerEffect => ({
  on: { dash: (world, start, { player }) => sendFront(world, player, start, start.direction, front) },
}));

/** Of the cone that shows a body being sent on, in radians to either side. */
const CUE_SPREAD = 0.2;

/** A dash's end sends the `count` heaviest enemies within `reach` on along it. */
export const dashCues = behaviour(
  'dashCues',
  ({ count, reach, speed }: Record<'count' | 'reach' | 'speed', number>): PlayerEffect => ({
    on: {
      dashEnd(world, end, { player }) {
        const { mass, serial } = world.bodies;
        const { dashDirection } = player.ship;
        const heaviest = looseInSight(world, end, reach)
          .sort((one, other) => mass[other] - mass[one] || serial[one] - serial[other])
          .slice(0, count);
        for (const victim of heaviest) {
          catapult(world, victim, dashDirection, speed, 'dash');
          showCone(world, positionOf(world, victim), dashDirection, { radius: reach, spread: CUE_SPREAD });
        }
      },
    },
  }),
);

function isOnLane(world: World, ship: number): boolean {
  if (world.lanes.length === 0) return false;
  const at = positionOf(world, ship);
  const { lane } = nearestLane(world.lanes, at);
  return Math.abs(locateOnLane(lane, at).offset) <= lane.width / 2;
}

/** Over a lane the dash recharges `gain` faster. Troops within `reach` of its end regain `share`, and strike at once. */
export const dashRidesLanes = behaviour(
  'dashRidesLanes',
  ({ gain, reach, share }: Record<'gain' | 'reach' | 'share', number>): PlayerEffect => ({
    tick: whileFlying((world, index, { player: { ship } }) => {
      // The dash's own recharge takes the last tick, since that is what announces it.
      if (ship.rechargeTicks > 1 && isOnLane(world, index))
        ship.rechargeTicks = Math.max(1, ship.rechargeTicks - gain);
    }),
    on: {
      dashEnd(world, end) {
        for (const index of world.physics.space.within(end, reach, Layer.AllyTroop)) {
          const troop = world.troops.get(world.bodies.handle[index]);
          if (troop) troop.reloadTicks = 0;
          heal(world, index, world.bodies.maximumHealth[index] * share);
          showArc(world, end, index);
        }
      },
    },
  }),
);
