import { clamp } from '../../math/vector';
import { steer } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, face, positionOf } from '../../state/body';
import type { Mind } from '../../state/kinds';
import type { Actor } from '../../state/world';
import { vanish } from '../../systems/combat/death';
import { ticksIn } from '../../time';
import { type Turn, withQuarry } from './routine';

const CHOOSING = 0;
const RUNNING = 1;
/** Far above a chaser's, so that a crowd cannot turn it. */
const STEERING_LIMIT = 400;
/** It leaves this far short of the edge, which would otherwise stop it. */
const EDGE_MARGIN = 2;

/** How fast it edges back to its line for each unit off it, and at most. Gentle, so that it slides round rocks. */
const REALIGNING = 1;
const FASTEST_REALIGNING = 8;

/** Has a new sweeper go the way it faces instead of choosing its own, as a line of them needs. */
export function keepHeading(actor: Actor): void {
  actor.beat = RUNNING;
}

/** Flies along its heading from where it set out, which is kept in `actor.aim`. */
function holdCourse({ world: { bodies }, actor, index }: Turn): void {
  const headingX = bodies.headingX[index];
  const headingY = bodies.headingY[index];
  const offLine = (bodies.y[index] - actor.aim.y) * headingX - (bodies.x[index] - actor.aim.x) * headingY;
  const forward = bodies.speed[index];
  const sideways = clamp(-offLine * REALIGNING, -FASTEST_REALIGNING, FASTEST_REALIGNING);
  steer(
    bodies,
    index,
    headingX * forward - headingY * sideways,
    headingY * forward + headingX * sideways,
    STEERING_LIMIT,
  );
}

/** Crosses the field on one heading, and leaves at the edge or after `seconds`. */
export const sweep = behaviour('sweep', ({ seconds }: { seconds: number }): Mind =>
  withQuarry((turn) => {
    const { world, actor, index, quarry } = turn;
    const { bodies } = world;
    if (actor.beat === CHOOSING) face(world, index, directionTo(world, index, quarry));
    actor.beat = RUNNING;
    if (actor.count === 0 || actor.wasHeld) actor.aim = positionOf(world, index);

    const { x, y, headingX, headingY, radius } = bodies;
    // Only an edge that it is heading for counts, so that one spawned against an edge can set out.
    const ahead = {
      x: x[index] * headingX[index] > 0 ? x[index] + headingX[index] * EDGE_MARGIN : 0,
      y: y[index] * headingY[index] > 0 ? y[index] + headingY[index] * EDGE_MARGIN : 0,
    };
    if (++actor.count > ticksIn(seconds) || !world.terrain.contains(ahead.x, ahead.y, radius[index]))
      vanish(world, index);
    else if (bodies.stagger[index] === 0) holdCourse(turn);
  }),
);
