// Refuses a map on which a sector could not be fought to its end.
import { distanceBetween, Layer } from '../../sim/read';
import { refuse } from '../schema';
import { figure } from '../wording';
import { beyondEdge, checkFootings } from './footings';
import type { Layout } from './layout';
import { obstacleFinder } from './obstacleGrid';
import { crossSections, type Labelled, obstaclesOf, TROOP_CLEARANCE, walk } from './passage';
import { checkWinnable } from './winnable';

/** How far from the centre of the Core or the gate a lane may end, with its troops still in reach of it. */
const LANE_END_REACH = 20;
const LONGEST_LANE = 10_000;
const SHORTEST_FIELD = 100;
const NARROWEST_SUB_PATH = 4;

function checkBounds({ map, labelOf }: Layout): void {
  const { arena } = map;
  map.lanes.forEach(({ points }, index) => {
    const stray = points.findIndex((point) => beyondEdge(arena, point) > -TROOP_CLEARANCE);
    if (stray >= 0)
      refuse(labelOf('lane', index), `point ${stray + 1} from the Core is on or over the map's edge`);
  });
  map.rocks.forEach((rock, index) => {
    if (beyondEdge(arena, rock) > rock.radius) refuse(labelOf('rock', index), 'lies outside the map');
  });
  for (const [role, zones] of Object.entries({ spawn: map.spawnZones, scree: map.screes, lair: map.lairs })) {
    const stray = zones.findIndex((zone) => beyondEdge(arena, zone) > 0);
    if (stray >= 0) refuse(labelOf(role, stray), 'expected its centre inside the map');
  }
}

function checkBases(layout: Layout): void {
  const { map, labelOf } = layout;
  if (distanceBetween(map.core, map.gate) < SHORTEST_FIELD) {
    refuse(labelOf('gate'), `expected it at least ${SHORTEST_FIELD} from the Core`);
  }
  checkFootings(layout);
}

function checkBoulders({ features }: Layout, obstacles: readonly Labelled[]): void {
  for (const boulder of features.filter(({ layer }) => layer === Layer.Boulder)) {
    // Drawn by eye against a rock, it may overlap a little, and is then pushed clear.
    const under = obstacles.find((obstacle) => distanceBetween(obstacle, boulder) < obstacle.radius);
    if (under) refuse(boulder.label, `expected its centre clear of ${under.label}`);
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
  checkBases(layout);
  checkBounds(layout);
  const obstacles = obstaclesOf(layout);
  checkBoulders(layout, obstacles);
  const obstacleAt = obstacleFinder(obstacles, TROOP_CLEARANCE);
  layout.map.lanes.forEach((lane, index) => {
    checkLane(layout, index);
    const { blocker } = walk(crossSections(lane), obstacleAt);
    if (blocker)
      refuse(blocker.label, `blocks ${layout.labelOf('lane', index)}; leave a sub-path open for troops`);
  });
  checkWinnable(layout);
}
