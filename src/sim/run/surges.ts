// Every so often a telegraphed ring or wall of the swarm appears, to be shot or dashed through.
import { positionOf } from '../body';
import { telegraph } from '../combat/telegraphs';
import { directionAt, FULL_TURN } from '../math/trigonometry';
import { distanceBetween, type Point } from '../math/vector';
import { NONE } from '../physics/bodies';
import { ticksIn } from '../time';
import type { World } from '../world';
import { courseOf } from './arrivals';
import { enemyScale } from './clock';
import type { Run } from './state';
import { MOST_SWARM, release } from './waves';

const FIRST_TICK = ticksIn(22);
const INTERVAL_TICKS = ticksIn(30);
const WARNING_TICKS = ticksIn(1.5);
const ROWS = 3;
const GAP = 3.6;
const RING_RADIUS = 52;
const WALL = { distance: 58, length: 120 };
/** Nothing appears this near the ship, so that flying into a warning is not punished with a bite. */
const SAFE_DISTANCE = 9;

/** For each row: how far it stands from the middle one, and how far along it is shifted to pack tightly. */
const LAYOUT = Array.from({ length: ROWS }, (_, row) => ({
  depth: (row - (ROWS - 1) / 2) * GAP,
  shift: (row % 2) / 2,
}));

function warnOfRing(world: World, centre: Point): Point[] {
  telegraph(world, NONE, {
    shape: 'ring',
    at: centre,
    reach: RING_RADIUS,
    width: ROWS * GAP,
    ticks: WARNING_TICKS,
  });
  const files = Math.floor((FULL_TURN * RING_RADIUS) / GAP);
  return LAYOUT.flatMap(({ depth, shift }) =>
    Array.from({ length: files }, (_, file) => {
      const way = directionAt((FULL_TURN * (file + shift)) / files);
      return { x: centre.x + way.x * (RING_RADIUS + depth), y: centre.y + way.y * (RING_RADIUS + depth) };
    }),
  );
}

function warnOfWall(world: World, ship: Point, course: Point): Point[] {
  const direction = { x: -course.y, y: course.x };
  const place = (ahead: number, along: number): Point => ({
    x: ship.x + course.x * (WALL.distance + ahead) + direction.x * (along - WALL.length / 2),
    y: ship.y + course.y * (WALL.distance + ahead) + direction.y * (along - WALL.length / 2),
  });
  telegraph(world, NONE, {
    shape: 'line',
    at: place(0, 0),
    direction,
    reach: WALL.length,
    width: ROWS * GAP,
    ticks: WARNING_TICKS,
  });
  return LAYOUT.flatMap(({ depth, shift }) =>
    Array.from({ length: Math.floor(WALL.length / GAP) }, (_, file) => place(depth, (file + shift) * GAP)),
  );
}

export function sendSurges(run: Run, ship: number): void {
  const { world, sector } = run;
  const shipAt = positionOf(world, ship);
  if (world.tick % INTERVAL_TICKS === FIRST_TICK && sector.swarmCount < MOST_SWARM) {
    const shape = Math.floor(world.tick / INTERVAL_TICKS) % 2 === 0 ? 'wall' : 'ring';
    const places =
      shape === 'ring' ? warnOfRing(world, shipAt) : warnOfWall(world, shipAt, courseOf(world, ship));
    sector.surge = { tick: world.tick + WARNING_TICKS, places };
    world.events.push({ type: 'surge', shape });
  }
  if (sector.surge?.tick !== world.tick) return;
  for (const place of sector.surge.places) {
    if (distanceBetween(place, shipAt) > SAFE_DISTANCE)
      release(run, run.content.swarm[0], place, enemyScale(run));
  }
  sector.surge = null;
}
