// What a throw kills gets up again on your side.
import { removeWhere } from '../../lists';
import { type Handle, NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { livingIndex } from '../../state/body';
import type { PlayerEffect } from '../../state/effects';
import { ENEMIES } from '../../state/layers';
import { badges, enlist } from '../effects/recruits';

interface Levy {
  troop: string;
  /** One rises for this many kills, while fewer than `most` of them live. */
  every: number;
  most: number;
}

export const throwsRecruit = behaviour(
  'throwsRecruit',
  ({ troop, every, most }: Levy): PlayerEffect<{ slain: number; recruits: Handle[] }> => ({
    memory: { slain: 0, recruits: [] },
    on: {
      death(world, death, { memory }) {
        if (death.cause !== 'throw' || (death.layer & ENEMIES) === 0 || ++memory.slain < every) return;
        removeWhere(memory.recruits, (handle) => livingIndex(world, handle) === NONE);
        const recruit = memory.recruits.length < most ? enlist(world, troop, death) : NONE;
        if (recruit === NONE) return;
        memory.slain = 0;
        memory.recruits.push(recruit);
      },
    },
    signs: (world, { memory }) => badges(world, 'pennant', memory.recruits),
  }),
);
