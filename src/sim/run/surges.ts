// Every so often a telegraphed ring or wall of the swarm appears, to be shot or dashed through.
import { directionAt, FULL_TURN } from '../math/trigonometry';
import { distanceBetween, type Point } from '../math/vector';
import { NONE } from '../physics/bodies';
import { positionOf } from '../state/body';
import { byId } from '../state/content';
import type { SwarmKind } from '../state/kinds';
import type { Run } from '../state/run';
import type { World } from '../state/world';
import { telegraph } from '../systems/combat/telegraphs';
import { ticksIn } from '../time';
import { courseOf } from './arrivals';
import { enemyScale } from './clock';
import { MOST_SWARM, release } from './waves';

const FIRST_TICK = ticksIn(22);
const INTERVAL_TICKS = ticksIn(30);
const WARNING_TICKS = ticksIn(1.5);
/** The clear space between neighbours. */
const GAP = 1.1;
const RING_RADIUS = 52;
const WALL = { distance: 58, length: 120 };
/** Nothing appears this near the ship, so that flying into a warning is not punished with a bite. */
const SAFE_DISTANCE = 9;

interface Formation {
  length: number;
  /** The place at `depth` from the middle row, and `share` of the way along. */
  place: (depth: number, share: number) => Point;
}

function roomFor({ radius }: SwarmKind): number {
  return 2 * radius + GAP;
}

function warnOfRing(world: World, centre: Point, width: number): Formation {
  telegraph(world, NONE, { shape: 'ring', at: centre, reach: RING_RADIUS, width, ticks: WARNING_TICKS });
  return {
    length: FULL_TURN * RING_RADIUS,
    place(depth, share) {
      const way = directionAt(FULL_TURN * share);
      return { x: centre.x + way.x * (RING_RADIUS + depth), y: centre.y + way.y * (RING_RADIUS + depth) };
    },
  };
}

function warnOfWall(world: World, ship: Point, course: Point, width: number): Formation {
  const direction = { x: -course.y, y: course.x };
  const place = (depth: number, share: number): Point => ({
    x: ship.x + course.x * (WALL.distance + depth) + direction.x * (share - 0.5) * WALL.length,
    y: ship.y + course.y * (WALL.distance + depth) + direction.y * (share - 0.5) * WALL.length,
  });
  const reach = WALL.length;
  telegraph(world, NONE, { shape: 'line', at: place(0, 0), direction, reach, width, ticks: WARNING_TICKS });
  return { length: WALL.length, place };
}

function warnOfSurge(run: Run, ship: number): void {
  const { world, sector } = run;
  const rows = (sector.plan.surgeRows ?? []).map((id) => byId(run.content.swarm, id));
  const width = rows.reduce((sum, kind) => sum + roomFor(kind), 0);
  const shipAt = positionOf(world, ship);
  const shape = Math.floor(world.tick / INTERVAL_TICKS) % 2 === 0 ? 'wall' : 'ring';
  const { length, place } =
    shape === 'ring'
      ? warnOfRing(world, shipAt, width)
      : warnOfWall(world, shipAt, courseOf(world, ship), width);

  let edge = -width / 2;
  const members = rows.flatMap((kind, row) => {
    const depth = edge + roomFor(kind) / 2;
    edge += roomFor(kind);
    const files = Math.floor(length / roomFor(kind));
    // Every other row is shifted half a place, to close the gaps in the row before.
    const shift = (row % 2) / 2;
    return Array.from({ length: files }, (_, file) => ({ kind, at: place(depth, (file + shift) / files) }));
  });
  sector.surge = { tick: world.tick + WARNING_TICKS, members };
  world.raised.push({ type: 'surge', shape });
}

export function sendSurges(run: Run, ship: number): void {
  const { world, sector } = run;
  if (world.tick % INTERVAL_TICKS === FIRST_TICK && sector.swarmCount < MOST_SWARM) warnOfSurge(run, ship);
  if (sector.surge?.tick !== world.tick) return;
  const shipAt = positionOf(world, ship);
  for (const { kind, at } of sector.surge.members) {
    if (distanceBetween(at, shipAt) > SAFE_DISTANCE) release(run, kind, at, enemyScale(run));
  }
  sector.surge = null;
}
