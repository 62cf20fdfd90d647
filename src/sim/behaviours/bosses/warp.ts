// A boss is wider than many gaps, and fills most others. One that is held up, or holds up the crowd, marks open
// ground near its quarry and warps there.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import {
  along,
  clamp,
  directionBetween,
  type Disc,
  distanceBetween,
  overlap,
  type Point,
} from '../../math/vector';
import { Flag } from '../../physics/bodies';
import { extentOf } from '../../physics/spacing';
import { directionTo, distanceTo, kindOf, positionOf } from '../../state/body';
import { Layer } from '../../state/layers';
import { isInSight } from '../../state/sight';
import type { World } from '../../state/world';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import { teleport } from '../enemies/blink';
import { clearRun } from '../enemies/room';
import { holdStill, type Turn, Beat } from '../enemies/routine';
import { hullOf, isInPosition } from './stalk';

/** It warps once it has spent this much longer hindered than free. */
const PATIENCE_TICKS = ticksIn(2.5);
const WARNING_TICKS = ticksIn(1);
/** Long enough for the pilot to turn and face it. */
const RECOVERY_TICKS = ticksIn(0.8);
/** A rock this near ahead hinders it. */
const AHEAD = 24;
/** It hampers a crowd this many times as far off as it keeps it out. */
const HAMPERING = 1.8;
/** Half the width of the narrowest opening that counts as a gap. */
const PASSAGE = 4;
/** Fewer than this are no crowd. */
const CROWD = 6;
const LANDINGS_TRIED = 16;
/** How far from the quarry it would land, best first, as shares of the distance it likes. */
const LANDING_SHARES = [1, 1.4, 0.7, 2];

function hamperingReach({ world, index }: Turn): number {
  const kind = kindOf(world, index);
  const girth = ('girth' in kind && kind.girth) || 0;
  return Math.max(extentOf(world.bodies, world.tuning, index) * HAMPERING, girth + 3 * PASSAGE);
}

/** The nearest point of each rock and edge that is within `reach` of a place. */
function wallsNear({ terrain }: World, at: Point, reach: number): Point[] {
  const faceOf = (rock: Disc): Point => {
    const outwards = directionBetween(rock, at);
    return along(rock, outwards, rock.radius);
  };
  const edges = [
    { x: ((at.x < 0 ? -1 : 1) * terrain.arena.width) / 2, y: at.y },
    { x: at.x, y: ((at.y < 0 ? -1 : 1) * terrain.arena.height) / 2 },
  ];
  return [
    ...terrain.rocksUnder(at, reach).map(faceOf),
    ...edges.filter((edge) => distanceBetween(edge, at) < reach),
  ];
}

/** Whether it would shut a gap from a place: two walls are in reach, with room for a body between them. */
function shutsGap(turn: Turn, at: Point): boolean {
  const [first, ...others] = wallsNear(turn.world, at, hamperingReach(turn));
  return others.some(({ x, y }) =>
    turn.world.terrain.isOpen({ x: (first.x + x) / 2, y: (first.y + y) / 2 }, PASSAGE),
  );
}

function isHindered(turn: Turn, standOff: number): boolean {
  const { world, index, quarry } = turn;
  const hull = hullOf(turn);
  const ahead = Math.min(AHEAD, distanceTo(world, index, quarry));
  if (
    !isInPosition(turn, standOff) &&
    clearRun(world, hull, directionTo(world, index, quarry), ahead) < ahead
  )
    return true;
  if (!shutsGap(turn, hull)) return false;
  const near = world.physics.space.within(hull, hamperingReach(turn), Layer.Swarm);
  return near.filter((body) => world.bodies.flags[body] & Flag.Hunts).length >= CROWD;
}

/** Call on every tick. */
export function noteHindrance(turn: Turn, standOff: number): void {
  const { actor } = turn;
  actor.hinderedTicks = clamp(
    actor.hinderedTicks + (isHindered(turn, standOff) ? 1 : -1),
    0,
    2 * PATIENCE_TICKS,
  );
}

export function isOutOfPatience({ actor }: Turn): boolean {
  return actor.hinderedTicks >= PATIENCE_TICKS;
}

/** The places round the quarry that its hull fits, those on its own side first. */
function landings(turn: Turn, standOff: number): Point[] {
  const { world, index, quarry } = turn;
  const radius = world.bodies.radius[index];
  const centre = positionOf(world, quarry);
  const ownSide = directionTo(world, quarry, index);
  const ways = Array.from({ length: LANDINGS_TRIED }, (_, tried) =>
    rotate(ownSide, (Math.ceil(tried / 2) * (tried % 2 === 0 ? FULL_TURN : -FULL_TURN)) / LANDINGS_TRIED),
  );
  return LANDING_SHARES.flatMap((share) =>
    ways.map(({ x, y }) => ({ x: centre.x + x * standOff * share, y: centre.y + y * standOff * share })),
  ).filter(
    (at) =>
      world.terrain.isOpen(at, radius) &&
      !world.structures.some((structure) => !structure.fallen && overlap(structure, at, radius)),
  );
}

/** Marks the best landing, if there is any. Sight of the quarry matters most, and then leaving the gaps free. */
export function beginWarp(turn: Turn, standOff: number): void {
  const { world, actor, index, quarry } = turn;
  const flaws = (at: Point): number => 2 * +!isInSight(world, at, quarry) + +shutsGap(turn, at);
  const places = landings(turn, standOff);
  actor.hinderedTicks = 0;
  if (places.length === 0) return;
  actor.aim = places.reduce((best, at) => (flaws(at) < flaws(best) ? at : best));
  actor.beat = Beat.Warping;
  actor.timer = WARNING_TICKS;
  telegraph(world, index, {
    shape: 'disc',
    at: actor.aim,
    reach: world.bodies.radius[index],
    ticks: actor.timer,
  });
}

export function carryOnWarp({ world, actor, index }: Turn): void {
  if (actor.timer > 0) return holdStill(world, index);
  teleport(world, index, actor.aim);
  actor.beat = Beat.Resting;
  actor.timer = RECOVERY_TICKS;
  actor.hinderedTicks = 0;
}
