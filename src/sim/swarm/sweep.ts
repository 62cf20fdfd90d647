import { directionTo, face } from '../body';
import { vanish } from '../combat/death';
import { steer } from '../physics/motion';
import { ticksIn } from '../time';
import type { Behaviour } from '../world';
import { isInArena } from './room';
import { withQuarry } from './routine';

/** Whoever spawns a sweeper may `face` it and move its actor on from this stage, as a line of them needs. */
const CHOOSING = 0;
const RUNNING = 1;
/** Far above a chaser's, so that a crowd cannot turn it. */
const STEERING_LIMIT = 400;
/** It leaves this far short of the edge, which would otherwise stop it. */
const EDGE_MARGIN = 2;

/** Crosses the field on one heading, and leaves at the edge or after `seconds`. */
export function sweep(seconds: number): Behaviour {
  return withQuarry(({ world, actor, index, quarry }) => {
    const { bodies } = world;
    if (actor.stage === CHOOSING) face(world, index, directionTo(world, index, quarry));
    actor.stage = RUNNING;

    const { x, y, headingX, headingY, speed, radius } = bodies;
    // Only an edge that it is heading for counts, so that one spawned against an edge can set out.
    const ahead = {
      x: x[index] * headingX[index] > 0 ? x[index] + headingX[index] * EDGE_MARGIN : 0,
      y: y[index] * headingY[index] > 0 ? y[index] + headingY[index] * EDGE_MARGIN : 0,
    };
    if (++actor.count > ticksIn(seconds) || !isInArena(world, ahead, radius[index])) vanish(world, index);
    else if (bodies.stagger[index] === 0)
      steer(bodies, index, headingX[index] * speed[index], headingY[index] * speed[index], STEERING_LIMIT);
  });
}
