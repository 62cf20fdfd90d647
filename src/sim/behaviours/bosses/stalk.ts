// How a boss gets about. Nothing that moves can hinder it, so it minds only rocks, structures and the edge.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import { clamp, type Disc, type Point } from '../../math/vector';
import { steer } from '../../physics/motion';
import { directionTo, distanceTo, face, headingOf, positionOf, velocityOf } from '../../state/body';
import { clearRun } from '../enemies/room';
import type { Turn } from '../enemies/routine';
import { faceRound } from '../enemies/skirmish';

/** Out of the fight it hurries, and it slows to its own pace over this last stretch. */
const HURRYING_SPEED = 48;
const SLOWING_STRETCH = 45;
/** It circles when it is within this of the distance it likes. */
const LEEWAY = 10;
/** Low enough for knockback to show. */
const STEERING_LIMIT = 80;

const LOOK_AHEAD = 8;
const SWERVES = 16;

export function hullOf({ world, index }: Turn): Disc {
  return { ...positionOf(world, index), radius: world.bodies.radius[index] };
}

/** Goes as nearly along a heading as there is room to. */
function advance(turn: Turn, wanted: Point, speed: number): void {
  const { world, index } = turn;
  const hull = hullOf(turn);
  const moving = velocityOf(world, index);
  // Swerving first to the side it is already drifting to keeps it from dithering in front of a pylon.
  const side = wanted.x * moving.y - wanted.y * moving.x >= 0 ? 1 : -1;
  let heading = wanted;
  for (
    let swerve = 1;
    swerve < SWERVES && clearRun(world, hull, heading, LOOK_AHEAD) < LOOK_AHEAD;
    swerve++
  ) {
    const turns = Math.ceil(swerve / 2) * (swerve % 2 === 1 ? side : -side);
    heading = rotate(wanted, (turns * FULL_TURN) / SWERVES);
  }
  steer(world.bodies, index, heading.x * speed, heading.y * speed, STEERING_LIMIT);
}

/** Whether it is near enough to fight, with no rock or structure in the way. */
export function isInPosition(turn: Turn, standOff: number): boolean {
  const { world, index, quarry } = turn;
  const distance = distanceTo(world, index, quarry);
  if (distance >= standOff + LEEWAY) return false;
  const sightLine = Math.max(1, distance - world.bodies.radius[quarry] - 1);
  const towards = directionTo(world, index, quarry);
  return clearRun(world, { ...hullOf(turn), radius: 0 }, towards, sightLine) === sightLine;
}

/** Makes for the quarry round the rocks, and circles it at `standOff` once it has a clear line. */
export function stalk(turn: Turn, standOff: number): void {
  const { world, index, quarry } = turn;
  const { bodies } = world;
  const distance = distanceTo(world, index, quarry);
  const towards = directionTo(world, index, quarry);
  const circling = isInPosition(turn, standOff);
  if (circling) faceRound(turn, (distance - standOff) / LEEWAY);
  else {
    world.routes.boss.leadTo(positionOf(world, quarry), world.tick);
    world.routes.boss.turn(bodies, index);
  }
  const hurry = clamp((distance - standOff - LEEWAY) / SLOWING_STRETCH, 0, 1);
  advance(
    turn,
    headingOf(world, index),
    bodies.speed[index] + (HURRYING_SPEED - bodies.speed[index]) * hurry,
  );
  if (circling) face(world, index, towards);
}
