// How each ship grips or rallies in a way of its own, where stats alone cannot say it.
import { along, directionBetween, distanceBetween } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { livingIndex, positionOf } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { blast } from '../../systems/combat/blast';
import { vanish } from '../../systems/combat/death';
import { retireTroop } from '../../systems/lanes/engagement';
import { roomAhead } from '../../systems/lanes/obstacles';
import { assignPosts } from '../../systems/lanes/posts';
import { LINE_LEAD, troopsInLine } from '../../systems/lanes/rally';
import { TICK_SECONDS, ticksIn } from '../../time';
import { whileFlying } from './common';
import { badges, enlist } from './recruits';

export const chargeRefillsGrip = behaviour('chargeRefillsGrip', (): PlayerEffect => ({
  on: {
    charge(_, __, { player }) {
      const { grip } = player.ship;
      // The last of it comes in by itself, which is what sounds the signal that it is ready.
      if (!grip.isOn && grip.charge < 1) grip.charge = 1 - Number.EPSILON;
    },
  },
}));

export const throwBursts = behaviour(
  'throwBursts',
  ({ radius, speed }: Record<'radius' | 'speed', number>): PlayerEffect => ({
    on: {
      throwImpact(world, { x, y, direction, fullness }) {
        // It is centred short of the impact, or it would throw the ball itself back.
        const at = { x: x - (direction.x * radius) / 2, y: y - (direction.y * radius) / 2 };
        blast(world, {
          at,
          radius: radius * Math.sqrt(fullness),
          by: 'ship',
          cause: 'throw',
          damage: 0,
          speed,
          impetus: 'throw',
        });
      },
    },
  }),
);

const STEP_TICKS = ticksIn(0.2);
const ELBOW_ROOM = 4;

/** A holding line keeps its facing, and marches to stay ahead of the ship. */
export const lineFollows = behaviour('lineFollows', ({ speed }: { speed: number }): PlayerEffect => ({
  tick: whileFlying((world, ship, { player }) => {
    const { line } = player.rally;
    if (line?.stage !== 'hold' || world.tick % STEP_TICKS !== 0) return;
    const wanted = along(positionOf(world, ship), line.direction, LINE_LEAD);
    const gap = distanceBetween(line, wanted);
    if (gap < ELBOW_ROOM) return;
    const way = directionBetween(line, wanted);
    const most = Math.min(gap, speed * STEP_TICKS * TICK_SECONDS);
    const step = Math.max(0, roomAhead(world, { x: line.x, y: line.y, radius: ELBOW_ROOM }, way, most));
    line.x += way.x * step;
    line.y += way.y * step;
    assignPosts(world, line, troopsInLine(world, line));
  }),
}));

const GUARD_GAP = 8;

/** The ship's `guards` land in each line that it calls, and leave when that ends. */
export const bringsGuards = behaviour(
  'bringsGuards',
  ({ troop }: { troop: string }): PlayerEffect<Handle[]> => ({
    memory: [],
    line(world, { x, y, direction }, { player, memory: guards }) {
      const count = player.stats.guards;
      for (let place = 0; place < count; place++) {
        const aside = (place - (count - 1) / 2) * GUARD_GAP;
        const at = { x: x - direction.y * aside, y: y + direction.x * aside };
        const guard = world.terrain.canSee(x, y, at.x, at.y) ? enlist(world, troop, at) : NONE;
        if (guard !== NONE) guards.push(guard);
      }
    },
    tick(world, { player, memory: guards }) {
      if (player.rally.line) return;
      for (const handle of guards.splice(0)) {
        const [guard, index] = [world.troops.get(handle), livingIndex(world, handle)];
        if (!guard || index === NONE) continue;
        world.raised.push({ type: 'enlist', ...positionOf(world, index) });
        retireTroop(world, guard);
        vanish(world, index);
      }
    },
    signs: (world, { memory: guards }) => badges(world, 'pennant', guards),
  }),
);
