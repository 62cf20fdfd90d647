import { bearingOf, BEARINGS } from '../../math/bearing';
import { clamp, type Point } from '../../math/vector';
import { isHunting } from '../../physics/bodies';
import type { World } from '../../state/world';

// Hunters that all head straight for their quarry jam into a block on one side of it. So those near it make for
// its empty sides. They are counted by bearing, and each turns by the share of them that would have to pass its
// bearing for the ring to be even. That serves any number of herds, and comes to nothing once the ring has closed.

/** Hunters turn only in a band round the quarry, so that a herd keeps its shape until it arrives. Each edge is eased. */
const BAND = { from: 7, until: 45, easeIn: 8, easeOut: 20 };
/** The band widens by this times the root of how many are in it, to take in the whole of a jam. */
const WIDENING = 4.5;
/** A ring this nearly even is left alone, or it would never settle. */
const TOLERANCE = 0.02;
const GAIN = 8;
/** The tangent of the sharpest turn. */
const SHARPEST = 2.2;
/** A few hunters do not block each other, and come straight on. The turn is full from this many. */
const CROWD = 120;
/** A hunter whose route leaves the straight line by more than this is finding its way round a rock. */
const LEAST_DIRECTNESS = 0.98;

// Working space, which holds nothing between ticks.
const counts = new Float64Array(BEARINGS);
/** At the start of each bearing. The last repeats the first. */
const turns = new Float64Array(BEARINGS + 1);
const band = { until: 0 };

function countByBearing({ bodies }: World, quarry: Point, range: number): number {
  const { count, x, y, flags } = bodies;
  let total = 0;
  counts.fill(0);
  for (let index = 0; index < count; index++) {
    const offsetX = x[index] - quarry.x;
    const offsetY = y[index] - quarry.y;
    if (offsetX * offsetX + offsetY * offsetY > range * range || !isHunting(flags[index])) continue;
    counts[bearingOf(offsetX, offsetY) | 0]++;
    total++;
  }
  return total;
}

/** Call before `flank`, in the same tick. */
export function surveyRing(world: World, quarry: Point): void {
  band.until = BAND.until + WIDENING * Math.sqrt(countByBearing(world, quarry, BAND.until));
  const total = countByBearing(world, quarry, band.until);

  let surplus = 0;
  let mean = 0;
  for (let bearing = 0; bearing < BEARINGS; bearing++) {
    turns[bearing] = surplus;
    mean += surplus / BEARINGS;
    surplus += counts[bearing] - total / BEARINGS;
  }
  for (let bearing = 0; bearing < BEARINGS; bearing++) {
    const share = (turns[bearing] - mean) / Math.max(CROWD, total);
    turns[bearing] = Math.sign(share) * clamp((Math.abs(share) - TOLERANCE) * GAIN, 0, SHARPEST);
  }
  turns[BEARINGS] = turns[0];
}

/** Turns a hunter's heading aside from the quarry. */
export function flank(world: World, index: number, quarry: Point): void {
  const { bodies } = world;
  const offsetX = bodies.x[index] - quarry.x;
  const offsetY = bodies.y[index] - quarry.y;
  const distanceSquared = offsetX * offsetX + offsetY * offsetY;
  if (distanceSquared > band.until * band.until || distanceSquared < BAND.from * BAND.from) return;

  const distance = Math.sqrt(distanceSquared);
  const bearing = bearingOf(offsetX, offsetY);
  const slice = bearing | 0;
  const ease = Math.min(1, (distance - BAND.from) / BAND.easeIn, (band.until - distance) / BAND.easeOut);
  const turn = ease * (turns[slice] + (turns[slice + 1] - turns[slice]) * (bearing - slice));
  const headingX = bodies.headingX[index];
  const headingY = bodies.headingY[index];
  if (turn === 0 || headingX * offsetX + headingY * offsetY > -LEAST_DIRECTNESS * distance) return;

  const perUnit = 1 / Math.sqrt(1 + turn * turn);
  const turnedX = (headingX + headingY * turn) * perUnit;
  const turnedY = (headingY - headingX * turn) * perUnit;
  if (!isWayOpen(world, bodies.x[index], bodies.y[index], turnedX, turnedY)) return;
  bodies.headingX[index] = turnedX;
  bodies.headingY[index] = turnedY;
}

const LOOK_AHEAD = 5;
const CLEARANCE = 1.5;

function isWayOpen(
  { terrain, standing }: World,
  x: number,
  y: number,
  headingX: number,
  headingY: number,
): boolean {
  const aheadX = x + headingX * LOOK_AHEAD;
  const aheadY = y + headingY * LOOK_AHEAD;
  return (
    terrain.contains(aheadX, aheadY, CLEARANCE) &&
    terrain.rocksNear(aheadX, aheadY, CLEARANCE).length === 0 &&
    terrain.pitGrid.near(aheadX, aheadY, CLEARANCE).length === 0 &&
    standing.barricades.near(aheadX, aheadY, CLEARANCE).length === 0
  );
}
