// Guns only shove, and slams do the killing.
import { removeWhere } from '../../lists';
import type { Disc } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES } from '../../state/layers';
import { ticksIn } from '../../time';
import { isOwnWeapon } from '../effects/common';

const SHOWN_TICKS = ticksIn(0.35);
const MOST_SHOWN = 30;

/** Rings the last few that a shoved body has killed. */
export const showsCannons = behaviour('showsCannons', (): PlayerEffect<(Disc & { tick: number })[]> => ({
  memory: [],
  tick: (world, { memory }) => removeWhere(memory, ({ tick }) => world.tick - tick >= SHOWN_TICKS),
  on: {
    death({ tick }, { x, y, radius, layer, cause }, { memory }) {
      if (cause === 'slam' && layer & ENEMIES && memory.length < MOST_SHOWN)
        memory.push({ x, y, radius, tick });
    },
  },
  signs: (world, { memory }) =>
    memory.map(({ x, y, radius, tick }) => ({
      look: 'cannon',
      x,
      y,
      radius,
      share: 1 - (world.tick - tick) / SHOWN_TICKS,
    })),
}));

/** What cannot be shoved keeps `firmShare` of the damage, or a boss or a fixed sniper might be beyond all harm. */
export const gunsOnlyShove = behaviour(
  'gunsOnlyShove',
  ({ firmShare }: { firmShare: number }): PlayerEffect => ({
    strike({ bodies }, blow, { player }) {
      if (!isOwnWeapon(player, blow)) return;
      blow.damage *= bodies.firmness[blow.victim] >= Firmness.Unyielding ? firmShare : 0;
    },
  }),
);
