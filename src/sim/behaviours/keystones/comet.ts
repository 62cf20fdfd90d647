// A dash hauls along what it passes, and lets it fly on.
import { Firmness, type Handle, NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { livingIndex, positionOf, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { enemiesInSight } from '../../state/sight';
import { credit } from '../../systems/combat/knockback';
import { DASH_SPEED } from '../../systems/pilots/dash';
import { ticksIn } from '../../time';
import { whileFlying } from '../effects/common';
import { badges } from '../effects/recruits';

interface Tail {
  reach: number;
  most: number;
  /** On each body, so that a brute comes along more slowly than a chaser. */
  force: number;
}

const FLIGHT_TICKS = ticksIn(0.8);

export const dashHauls = behaviour(
  'dashHauls',
  ({ reach, most, force }: Tail): PlayerEffect<{ hauled: Handle[] }> => ({
    memory: { hauled: [] },
    tick: whileFlying((world, ship, { player, memory: { hauled } }) => {
      const { bodies } = world;
      const { dashTicks, dashDirection: way } = player.ship;
      if (dashTicks === 0) return void (hauled.length = 0);
      for (const index of enemiesInSight(world, positionOf(world, ship), reach)) {
        const isLoose =
          bodies.firmness[index] === Firmness.Ordinary && !hauled.includes(bodies.handle[index]);
        if (isLoose && hauled.length < most) hauled.push(bodies.handle[index]);
      }
      for (const handle of hauled) {
        const index = livingIndex(world, handle);
        if (index === NONE) continue;
        steer(bodies, index, way.x * DASH_SPEED, way.y * DASH_SPEED, force / bodies.mass[index]);
        bodies.stagger[index] = FLIGHT_TICKS;
        credit(world, index, 'dash');
      }
    }),
    signs(world, { player, memory }) {
      const { dashTicks, dashDirection: way } = player.ship;
      if (dashTicks === 0) return [];
      const at = positionOf(world, shipIndex(world, player));
      return [
        {
          ...at,
          look: 'bow-wave',
          body: player.ship.body,
          radius: reach,
          to: { x: at.x + way.x, y: at.y + way.y },
        },
        ...badges(world, 'tow', memory.hauled).map((sign) => ({ ...sign, to: at })),
      ];
    },
  }),
);
