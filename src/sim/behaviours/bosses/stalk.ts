// How a boss gets about. Nothing that moves can hinder it, so it minds only rocks, structures and the edge.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import { clamp, type Disc, magnitude, type Point } from '../../math/vector';
import { steer } from '../../physics/motion';
import { extentOf } from '../../physics/spacing';
import { directionTo, distanceTo, face, headingOf, positionOf, velocityOf } from '../../state/body';
import { ticksIn } from '../../time';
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

const GIVING_WAY_SPEED = 22;
const ASLANT = FULL_TURN / 3;
/** A gap looks open if most of its hull could go this far; it swerves to fit the rest. */
const THROUGH = 40;
const PROBE_SHARE = 0.6;
/** It asks itself whether it is plugging a gap during the last part of each such period. */
const PATIENCE_TICKS = ticksIn(10);
const ASKING_TICKS = ticksIn(2.4);
/** A passage beside it that is narrower than this is as good as shut. */
const PASSAGE = 4;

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

/** Makes for the quarry round the rocks, and circles it at `standOff` once it has a clear line. */
export function stalk(turn: Turn, standOff: number): void {
  const { world, index, quarry } = turn;
  const { bodies } = world;
  const distance = distanceTo(world, index, quarry);
  const towards = directionTo(world, index, quarry);
  const sightLine = Math.max(1, distance - bodies.radius[quarry] - 1);
  const inSight = clearRun(world, { ...hullOf(turn), radius: 0 }, towards, sightLine) === sightLine;
  const circling = inSight && distance < standOff + LEEWAY;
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

/** Whether it is time to leave a gap that it has stopped in, where its keep-out shuts both ways past. */
export function isInTheWay(turn: Turn): boolean {
  const { world, actor, index } = turn;
  const { bodies, terrain } = world;
  if (actor.age % PATIENCE_TICKS < PATIENCE_TICKS - ASKING_TICKS) return false;
  if (magnitude(bodies.velocityX[index], bodies.velocityY[index]) > GIVING_WAY_SPEED) return false;
  const at = positionOf(world, index);
  const shut = extentOf(bodies, world.tuning, index) + PASSAGE;
  const edges = +!terrain.contains(at.x, 0, shut) + +!terrain.contains(0, at.y, shut);
  return terrain.rocksUnder(at, shut).length + edges >= 2;
}

/** On through the gap if that looks open. Otherwise back, and aslant, so as not to drive the crowd before it. */
export function wayOut(turn: Turn): Point {
  const { world, index, quarry } = turn;
  const hull = hullOf(turn);
  const onwards = directionTo(world, index, quarry);
  const probe = { ...hull, radius: hull.radius * PROBE_SHARE };
  if (clearRun(world, probe, onwards, THROUGH) === THROUGH) return onwards;
  return rotate(onwards, world.random.pick([-ASLANT, ASLANT]));
}

/** Follows the way out, which is kept in `actor.aim`. */
export function giveWay(turn: Turn): void {
  advance(turn, turn.actor.aim, GIVING_WAY_SPEED);
}
