// A section of the wall glows as it is strained, and the open gate beckons.
import { type Breach, FULL_TURN, NONE, positionOf, STRUCTURE_RADIUS } from '../../sim/read';
import { remaining } from '../easing';
import { circle } from '../sprites/pen';
import type { Painter } from './painter';

const GROAN_TICKS = 40;
const BECKONING = { rings: 3, reach: 26, perSecond: 0.5 };

export const BREACH: Painter<Breach> = {
  floor({ pen, time, run }, { stage }) {
    if (stage !== 'gate' || !run) return;
    for (let ring = 0; ring < BECKONING.rings; ring++) {
      const left = 1 - ((time * BECKONING.perSecond + ring / BECKONING.rings) % 1);
      const around = circle(run.sector.map.gate, STRUCTURE_RADIUS.gate + BECKONING.reach * left);
      pen.arc('bar-cyan', around, 0.7, 0.7 * Math.sin((FULL_TURN / 2) * left));
    }
  },
  top({ pen, world, tick }, { sections }) {
    for (const { pieces, strain, strainedTick } of sections) {
      const groan = strainedTick > 0 ? remaining(tick - strainedTick, GROAN_TICKS) : 0;
      for (const piece of pieces) {
        const index = world.bodies.indexOf(piece);
        if (index !== NONE)
          pen.glow('amber', positionOf(world, index), 5 + 4 * strain, 0.45 * strain + 0.3 * groan);
      }
    }
  },
};
