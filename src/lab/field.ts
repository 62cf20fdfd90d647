// What the Lab asks of a staged world. Nothing here changes one.
import {
  along,
  clamp,
  directionBetween,
  distanceBetween,
  FRIENDLY_GAP,
  friendlySpacing,
  Layer,
  LIVING,
  NONE,
  type Pair,
  type Point,
  positionOf,
  timeOfImpact,
  type World,
  PIECE_SPACING,
} from '../sim/read';

/** The ground that a disc covers as it moves in a straight line. */
export interface Sweep {
  from: Point;
  to: Point;
  radius: number;
}

/** Thousandths keep a file readable, and are far finer than a pixel. */
export const STEPS_PER_UNIT = 1000;
/** A painted crowd stands a little looser than it must, so that it starts at rest. */
const LOOSENESS = 1.08;
const ROW_HEIGHT = Math.sqrt(3) / 2;

export function rounded(value: number): number {
  // Adding zero turns a negative zero, which JSON cannot hold, into a plain one.
  return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0;
}

/** The nearest place that a scenario may name. */
export function placeIn({ terrain: { arena } }: World, { x, y }: Point): Pair {
  return [
    clamp(rounded(x), -arena.width / 2, arena.width / 2),
    clamp(rounded(y), -arena.height / 2, arena.height / 2),
  ];
}

/** Their indices, in the order that they were spawned. */
export function livingBodies({ bodies: { count, layer, serial } }: World): number[] {
  return Array.from({ length: count }, (_, index) => index)
    .filter((index) => layer[index] & LIVING)
    .sort((one, other) => serial[one] - serial[other]);
}

/** The index of the living body whose edge is nearest to a point and within `reach`, or NONE. */
export function bodyAt(world: World, at: Point, reach: number): number {
  let [least, nearest] = [reach, NONE];
  for (const index of livingBodies(world)) {
    const gap = distanceBetween(positionOf(world, index), at) - world.bodies.radius[index];
    if (gap <= least) [least, nearest] = [gap, index];
  }
  return nearest;
}

export function touches({ from, to, radius }: Sweep, { x, y }: Point, margin = 0): boolean {
  return timeOfImpact(from.x - x, from.y - y, to.x - from.x, to.y - from.y, radius + margin) <= 1;
}

/** One honeycomb covers the whole field, so that overlapping strokes join without a seam. */
function honeycombIn(sweep: Sweep, spacing: number): Point[] {
  const { from, to, radius } = sweep;
  const [left, right] = [Math.min(from.x, to.x) - radius, Math.max(from.x, to.x) + radius];
  const [top, bottom] = [Math.min(from.y, to.y) - radius, Math.max(from.y, to.y) + radius];
  const rise = spacing * ROW_HEIGHT;
  const places: Point[] = [];
  for (let row = Math.ceil(top / rise); row * rise <= bottom; row++) {
    for (let column = Math.floor(left / spacing) + (row % 2) / 2; column * spacing <= right; column++) {
      const place = { x: column * spacing, y: row * rise };
      if (touches(sweep, place)) places.push(place);
    }
  }
  return places;
}

function singleFile({ from, to }: Sweep, spacing: number): Point[] {
  const length = distanceBetween(from, to);
  return Array.from({ length: Math.floor(length / spacing) + 1 }, (_, step) => {
    const share = (step * spacing) / (length || 1);
    return { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share };
  });
}

/** Where the pieces of a wall go, on from one at `from`, as far towards `to` as whole steps reach. */
export function wallPlaces({ from, to, radius }: Sweep): Point[] {
  const spacing = radius * PIECE_SPACING;
  const way = directionBetween(from, to);
  const steps = Math.floor(distanceBetween(from, to) / spacing);
  return Array.from({ length: steps }, (_, step) => along(from, way, spacing * (step + 1)));
}

export function spacingOf({ tuning }: World, radius: number): number {
  return friendlySpacing(tuning, 2 * radius) * LOOSENESS;
}

/** Where bodies of a radius would fill the free ground of a sweep. A narrow sweep takes a single file. */
export function freePlaces(world: World, sweep: Sweep, radius: number): Point[] {
  const { physics, terrain } = world;
  const spacing = spacingOf(world, radius);
  return (sweep.radius < spacing ? singleFile : honeycombIn)(sweep, spacing).filter(
    ({ x, y }) =>
      terrain.contains(x, y, radius) &&
      physics.space.find(x, y, radius + FRIENDLY_GAP, LIVING | Layer.Rock | Layer.Pit) === 0,
  );
}
