// The ship is the ball: the load packs round the hull, and a throw sends both.
import { behaviour } from '../../state/behaviour';
import { positionOf, shipIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { launchDash } from '../../systems/pilots/dash';
import { ticksIn } from '../../time';
import { type Shock, shock } from './harm';

export const ridesTheThrow = behaviour(
  'ridesTheThrow',
  (landing: Shock & { seconds: number }): PlayerEffect<{ fullness: number }> => ({
    /** Of the ball that it is riding, or 0. */
    memory: { fullness: 0 },
    ball(world, ball, { player }) {
      Object.assign(ball, positionOf(world, shipIndex(world, player)));
    },
    throw(world, direction, { player, memory }) {
      memory.fullness = player.ship.grip.fullness;
      launchDash(world, player, direction, ticksIn(landing.seconds));
    },
    on: {
      dashEnd(world, place, { memory }) {
        if (memory.fullness === 0) return;
        // By its area, the crater is in proportion to the ball.
        shock(world, place, { ...landing, radius: landing.radius * Math.sqrt(memory.fullness) });
        memory.fullness = 0;
      },
    },
    signs(world, { player, memory: { fullness } }) {
      if (fullness === 0) return [];
      const { x, y } = positionOf(world, shipIndex(world, player));
      const way = player.ship.dashDirection;
      return [
        {
          look: 'bow-wave',
          body: player.ship.body,
          x,
          y,
          radius: (landing.radius / 2) * Math.sqrt(fullness),
          to: { x: x + way.x, y: y + way.y },
        },
      ];
    },
  }),
);
