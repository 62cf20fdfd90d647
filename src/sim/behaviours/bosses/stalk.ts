// How a boss gets about. Nothing that moves can hinder it, so it minds only rocks, pits, structures and the edge.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import { clamp, type Disc, type Point, runBefore, sideOf } from '../../math/vector';
import { steer } from '../../physics/motion';
import { directionTo, discOf, distanceTo, face, headingOf, positionOf, velocityOf } from '../../state/body';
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
  return discOf(world, index);
}

/** How far it can go in a direction, up to `limit`, without meeting a wall or stepping over a pit. */
export function safeRun(turn: Turn, direction: Point, limit: number): number {
  const { world } = turn;
  const hull = hullOf(turn);
  const middle = { ...hull, radius: hull.radius / 2 };
  return world.terrain.pitGrid
    .near(hull.x, hull.y, limit + hull.radius)
    .reduce(
      (run, pit) => Math.min(run, runBefore(pit, middle, direction, limit)),
      clearRun(world, hull, direction, limit),
    );
}

/** The heading nearest to the wanted one along which there is room to go. */
export function openWay(turn: Turn, wanted: Point, lookAhead = LOOK_AHEAD): Point {
  const moving = velocityOf(turn.world, turn.index);
  // Swerving first to the side it is already drifting to keeps it from dithering in front of a pylon.
  const side = sideOf(wanted, moving);
  let heading = wanted;
  for (let swerve = 1; swerve < SWERVES && safeRun(turn, heading, lookAhead) < lookAhead; swerve++) {
    const turns = Math.ceil(swerve / 2) * (swerve % 2 === 1 ? side : -side);
    heading = rotate(wanted, (turns * FULL_TURN) / SWERVES);
  }
  return heading;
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

export interface Course {
  way: Point;
  speed: number;
}

/** For the quarry round the rocks, and in a circle at `standOff` once there is a clear line. It turns the body. */
export function stalkingCourse(turn: Turn, standOff: number): Course {
  const { world, index, quarry } = turn;
  const { bodies } = world;
  const distance = distanceTo(world, index, quarry);
  const circling = isInPosition(turn, standOff);
  if (circling) faceRound(turn, (distance - standOff) / LEEWAY);
  else {
    world.routes.boss.leadTo(positionOf(world, quarry), world.tick);
    world.routes.boss.turn(bodies, index);
  }
  const way = headingOf(world, index);
  if (circling) face(world, index, directionTo(world, index, quarry));
  const hurry = clamp((distance - standOff - LEEWAY) / SLOWING_STRETCH, 0, 1);
  return { way, speed: bodies.speed[index] + (HURRYING_SPEED - bodies.speed[index]) * hurry };
}

export function stalk(turn: Turn, standOff: number): void {
  const { way, speed } = stalkingCourse(turn, standOff);
  const { x, y } = openWay(turn, way);
  steer(turn.world.bodies, turn.index, x * speed, y * speed, STEERING_LIMIT);
}
