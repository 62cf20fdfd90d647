// A nest's fangs, the heap that rises in it, and the keepers that are digging it out.
import { FULL_TURN, type Nest, NONE } from '../../sim/read';
import { placeOf } from '../drawContext';
import { ahead, angleTo, circle, TOP } from '../sprites/pen';
import type { Painter } from './painter';

/** How much of a nest's plug shows when it is all but full. */
const HEAP = 0.72;
const GAUGE_GAP = 5.5;
const SPOIL = 3;

export const NESTS: Painter<Nest[]> = {
  floor({ pen, time }, nests) {
    for (const nest of nests) {
      if (nest.fill === 1) pen.stamp('nest-wreck', nest);
      else {
        pen.glow('magenta', nest, 26, 0.22 + 0.08 * Math.sin(time * 2.5));
        if (nest.fill > 0) pen.stamp('nest-wreck', nest, HEAP * Math.sqrt(nest.fill));
        pen.stamp('nest-ring', nest, 1 + 0.04 * Math.sin(time * 2.5), 1, 0.12 * Math.sin(time * 1.3));
      }
    }
  },
  top(context, nests) {
    const { pen, world, time } = context;
    for (const nest of nests.filter(({ fill }) => fill < 1)) {
      const gauge = circle(nest, nest.radius + GAUGE_GAP);
      pen.arc('bar-dark', gauge, 1.9, 0.75);
      pen.arc('bar-cyan', gauge, 1.1, 0.2);
      if (nest.fill > 0) pen.arc('bar-cyan', gauge, 1.1, 1, TOP, FULL_TURN * nest.fill);
      for (const digger of nest.fill > 0 ? nest.diggers : []) {
        const index = world.bodies.indexOf(digger);
        if (index === NONE) continue;
        const at = placeOf(context, index);
        pen.line('beam-amber', nest, at, 0.5, 0.6);
        for (let clod = 0; clod < SPOIL; clod++) {
          const along = (time * 1.2 + clod / SPOIL) % 1;
          pen.stamp('debris-swarm-1', ahead(nest, angleTo(nest, at), along * gauge.radius), 1.6, 1, time * 6);
        }
      }
    }
  },
};
