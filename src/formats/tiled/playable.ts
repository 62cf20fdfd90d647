// Refuses a map on which a sector could not be fought to its end.
import {
  type Disc,
  distanceBetween,
  type LaneDefinition,
  type Point,
  STRUCTURE_RADIUS,
  unit,
  Layer,
  BRINK,
} from '../../sim/read';
import { distanceToPolyline } from '../polyline';
import { refuse } from '../schema';
import { figure } from '../wording';
import type { Layout } from './layout';
import { obstacleFinder } from './obstacleGrid';

/** How far from the centre of the Core or the gate a lane may end, with its troops still in reach of it. */
const LANE_END_REACH = 20;
const LONGEST_LANE = 10_000;
const SHORTEST_FIELD = 100;
/** The radius of the widest troop, with a little to spare. */
const TROOP_CLEARANCE = 3.5;
const NARROWEST_SUB_PATH = 4;
const PROBE_SPACING = 2;

type Labelled = Disc & { label: string };

function structuresOf({ map, labelOf }: Layout): Labelled[] {
  return [
    { ...map.core, radius: STRUCTURE_RADIUS.core, label: labelOf('core') },
    { ...map.gate, radius: STRUCTURE_RADIUS.gate, label: labelOf('gate') },
    ...map.pylons.map((at, index) => ({
      ...at,
      radius: STRUCTURE_RADIUS.pylon,
      label: labelOf('pylon', index),
    })),
  ];
}

/** What troops can neither cross nor clear. A boulder or a barricade gives way to them in the end. */
function obstaclesOf({ map, features, labelOf }: Layout): Labelled[] {
  return [
    ...map.rocks.map((rock, index) => ({ ...rock, label: labelOf('rock', index) })),
    ...features
      .filter(({ layer }) => layer === Layer.Pit)
      .map((pit) => ({ ...pit, radius: pit.radius + BRINK })),
  ];
}

function overlap(first: Disc, second: Disc): boolean {
  return distanceBetween(first, second) < first.radius + second.radius;
}

function checkBounds(layout: Layout): void {
  const { map, labelOf } = layout;
  const beyondEdge = ({ x, y }: Point): number =>
    Math.max(Math.abs(x) - map.arena.width / 2, Math.abs(y) - map.arena.height / 2);

  for (const structure of structuresOf(layout)) {
    if (beyondEdge(structure) > -structure.radius) {
      refuse(
        structure.label,
        `expected its centre inside the map, at least ${structure.radius} from the edge`,
      );
    }
  }
  map.lanes.forEach(({ points }, index) => {
    const stray = points.findIndex((point) => beyondEdge(point) > -TROOP_CLEARANCE);
    if (stray >= 0)
      refuse(labelOf('lane', index), `point ${stray + 1} from the Core is on or over the map's edge`);
  });
  map.rocks.forEach((rock, index) => {
    if (beyondEdge(rock) > rock.radius) refuse(labelOf('rock', index), 'lies outside the map');
  });
  map.spawnZones.forEach((zone, index) => {
    if (beyondEdge(zone) > 0) refuse(labelOf('spawn', index), 'expected its centre inside the map');
  });
}

function checkStructures(layout: Layout): void {
  const { map, labelOf } = layout;
  if (distanceBetween(map.core, map.gate) < SHORTEST_FIELD) {
    refuse(labelOf('gate'), `expected it at least ${SHORTEST_FIELD} from the Core`);
  }
  structuresOf(layout).forEach((structure, index, all) => {
    const neighbour = all.slice(0, index).find((other) => overlap(structure, other));
    if (neighbour) refuse(structure.label, `overlaps ${neighbour.label}`);
    const rock = map.rocks.findIndex((each) => overlap(structure, each));
    if (rock >= 0) refuse(labelOf('rock', rock), `overlaps ${structure.label}`);
    const feature = layout.features.find((each) => overlap(structure, each));
    if (feature) refuse(feature.label, `overlaps ${structure.label}`);
  });
}

function checkBoulders({ features }: Layout, obstacles: readonly Labelled[]): void {
  for (const boulder of features.filter(({ layer }) => layer === Layer.Boulder)) {
    // Drawn by eye against a rock, it may overlap a little, and is then pushed clear.
    const under = obstacles.find((obstacle) => distanceBetween(obstacle, boulder) < obstacle.radius);
    if (under) refuse(boulder.label, `expected its centre clear of ${under.label}`);
  }
}

function checkPylons({ map, labelOf }: Layout): void {
  if (map.pylons.length === 0)
    refuse('', 'the map has no pylon; expected an object of class "pylon" on a lane');
  map.pylons.forEach((pylon, index) => {
    const { points, width } = map.lanes[pylon.lane];
    const lane = labelOf('lane', pylon.lane);
    if (distanceToPolyline(pylon, points) > width / 2) {
      refuse(labelOf('pylon', index), `is not on ${lane}, so no troop could attack it`);
    }
    if (map.pylons.findIndex((other) => other.lane === pylon.lane) < index) {
      refuse(
        labelOf('pylon', index),
        `is a second pylon on ${lane}; move it, or name its lane in a "lane" property`,
      );
    }
  });
}

/** The points of every sub-path, side by side, at short steps along a lane. */
function* crossSections({ points, width, subPaths }: LaneDefinition): Generator<Point[]> {
  const offsets = Array.from({ length: subPaths }, (_, index) => ((index + 0.5) / subPaths - 0.5) * width);
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const ahead = unit(to.x - from.x, to.y - from.y);
    for (let along = 0; along < distanceBetween(from, to); along += PROBE_SPACING) {
      yield offsets.map((offset) => ({
        x: from.x + ahead.x * along - ahead.y * offset,
        y: from.y + ahead.y * along + ahead.x * offset,
      }));
    }
  }
}

/** Walks a lane with the set of sub-paths that a troop could be on, stepping sideways where there is room. */
function checkPassable(
  { map, labelOf }: Layout,
  index: number,
  obstacleAt: (at: Point) => Labelled | undefined,
): void {
  const lane = map.lanes[index];
  let reached = Array.from({ length: lane.subPaths }, () => true);
  for (const section of crossSections(lane)) {
    const blockers = section.map(obstacleAt);
    const onward = reached.map((isReached, path) => isReached && !blockers[path]);
    if (!onward.includes(true)) {
      refuse(
        blockers[reached.indexOf(true)]?.label ?? '',
        `blocks ${labelOf('lane', index)}; leave a sub-path open for troops`,
      );
    }
    for (let path = 1; path < onward.length; path++) onward[path] ||= onward[path - 1] && !blockers[path];
    for (let path = onward.length - 2; path >= 0; path--)
      onward[path] ||= onward[path + 1] && !blockers[path];
    reached = onward;
  }
}

function checkLane(layout: Layout, index: number): void {
  const { map, labelOf } = layout;
  const { points, width, subPaths } = map.lanes[index];
  const room = Math.floor(width / NARROWEST_SUB_PATH);
  if (subPaths > room) {
    refuse(
      labelOf('lane', index),
      `expected at most ${room} sub-paths in a width of ${width}, got ${subPaths}`,
    );
  }
  const ends = [
    { name: 'Core', gap: distanceBetween(points[0], map.core) },
    { name: 'gate', gap: distanceBetween(points[points.length - 1], map.gate) },
  ];
  for (const { name, gap } of ends.filter((end) => end.gap > LANE_END_REACH)) {
    refuse(
      labelOf('lane', index),
      `ends ${Math.ceil(gap)} from the ${name}; expected ${LANE_END_REACH} or less`,
    );
  }
  const length = points
    .slice(1)
    .reduce((sum, point, before) => sum + distanceBetween(points[before], point), 0);
  if (length > LONGEST_LANE)
    refuse(labelOf('lane', index), `is longer than the limit of ${figure(LONGEST_LANE)}`);
}

export function checkPlayable(layout: Layout): void {
  checkBounds(layout);
  checkStructures(layout);
  const obstacles = obstaclesOf(layout);
  checkBoulders(layout, obstacles);
  const obstacleAt = obstacleFinder(obstacles, TROOP_CLEARANCE);
  layout.map.lanes.forEach((_, index) => {
    checkLane(layout, index);
    checkPassable(layout, index, obstacleAt);
  });
  checkPylons(layout);
}
