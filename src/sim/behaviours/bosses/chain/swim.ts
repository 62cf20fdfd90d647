// How a head gets about. It always goes the way it faces and turns in arcs, so that its trail has no corners.
import { rotate, sine } from '../../../math/trigonometry';
import { clamp, dot } from '../../../math/vector';
import { steer } from '../../../physics/motion';
import { behaviour } from '../../../state/behaviour';
import { face, headingOf } from '../../../state/body';
import { TICK_SECONDS } from '../../../time';
import type { Gait, Turn } from '../../enemies/routine';
import { type Course, openWay, safeRun, stalkingCourse } from '../stalk';

/** Radians a second. */
const TURNING = 4.5;
const THRUST = 260;
const LOOK_AHEAD = 14;
/** It weaves this many radians to either side, at this many radians a second. */
const WEAVE = { swing: 0.45, rate: 3.2 };

export function swim(turn: Turn, { way, speed }: Course): void {
  const { world, index } = turn;
  const wanted = openWay(turn, way, LOOK_AHEAD);
  const facing = headingOf(world, index);
  const aside = facing.x * wanted.y - facing.y * wanted.x;
  const isBehind = dot(facing, wanted) < 0;
  const most = TURNING * TICK_SECONDS;
  const heading = rotate(facing, isBehind ? (aside < 0 ? -most : most) : clamp(aside, -most, most));
  const pace = (speed * safeRun(turn, heading, LOOK_AHEAD)) / LOOK_AHEAD;
  face(world, index, heading);
  steer(world.bodies, index, heading.x * pace, heading.y * pace, THRUST);
}

export const slither = behaviour('slither', ({ standOff }: { standOff: number }): Gait => (turn) => {
  const { world, actor, index } = turn;
  const facing = headingOf(world, index);
  const { way, speed } = stalkingCourse(turn, standOff);
  face(world, index, facing);
  swim(turn, { way: rotate(way, WEAVE.swing * sine(actor.age * TICK_SECONDS * WEAVE.rate)), speed });
});
