// Refuses a map that lacks what its objective needs. What it has for other objectives is never raised, so is not judged.
import {
  BRINK,
  buildLanes,
  distanceBetween,
  nearestLane,
  GATE_YARD,
  Layer,
  overlap,
  type Point,
  type Site,
  STRUCTURE_RADIUS,
  unit,
} from '../../sim/read';
import { MAP_LIMITS } from '../limits';
import { distanceToPolyline } from '../polyline';
import { refuse } from '../schema';
import type { MapObjective } from './heading';
import type { Layout } from './layout';
import { obstacleFinder } from './obstacleGrid';
import {
  crossSections,
  type Labelled,
  type ObstacleAt,
  obstaclesOf,
  PROBE_SPACING,
  TROOP_CLEARANCE,
  walk,
} from './passage';
import { checkFootings } from './footings';

/** How far a nest or a dam may be from ground that its lane's troops march over. */
const SITE_REACH = 30;
/** The least length of its lane before and after a site: a flood needs room to gather, and a bomb a way to go. */
const LEAST_RUN = { dam: { Core: 120, gate: 100 }, payload: { Core: 0, gate: 100 } };
/** The Core stands well outside the wall of a breach. */
const SHORTEST_SIEGE = 110;
/** The bomb keeps to no sub-path, so its way is probed at finer steps than a troop's. */
const BOMB_TRACKS = 21;

type LabelledSite = Site & Labelled;

function sitesOf({ map, labelOf }: Layout, kind: string, most: number): LabelledSite[] {
  const sites = map.sites
    .filter((site) => site.kind === kind)
    .map((site, index) => ({ ...site, label: labelOf(kind, index) }));
  if (sites.length === 0) {
    refuse('', `the map has no ${kind}; objective "${map.objective}" needs an object of class "${kind}"`);
  }
  if (sites.length > most)
    refuse(sites[most].label, `one too many; objective "${map.objective}" takes ${most}`);
  return sites;
}

function checkOnLane(
  { map, labelOf }: Layout,
  piece: Point & { lane: number; label: string },
  why: string,
): void {
  const { points, width } = map.lanes[piece.lane];
  if (distanceToPolyline(piece, points) > width / 2)
    refuse(piece.label, `is not on ${labelOf('lane', piece.lane)}, so ${why}`);
}

function checkRun(
  { map, labelOf }: Layout,
  site: LabelledSite,
  least: Record<'Core' | 'gate', number>,
): void {
  const { lane, distance } = nearestLane(buildLanes([map.lanes[site.lane]]), site);
  for (const [base, run] of [
    ['Core', distance],
    ['gate', lane.length - distance],
  ] as const) {
    if (run >= least[base]) continue;
    refuse(
      site.label,
      `is ${Math.floor(run)} along ${labelOf('lane', site.lane)} from the ${base}; expected ${least[base]} or more`,
    );
  }
}

function obstacleBetween(from: Point, to: Point, obstacleAt: ObstacleAt): Labelled | undefined {
  const way = unit(to.x - from.x, to.y - from.y);
  for (let along = 0; along < distanceBetween(from, to); along += PROBE_SPACING) {
    const obstacle = obstacleAt({ x: from.x + way.x * along, y: from.y + way.y * along });
    if (obstacle) return obstacle;
  }
  return undefined;
}

/** A troop, and so a ship, can go straight to the site from somewhere on its march. */
function checkInReach({ map, labelOf }: Layout, site: LabelledSite, obstacleAt: ObstacleAt): void {
  const lane = labelOf('lane', site.lane);
  const near = walk(crossSections(map.lanes[site.lane]), obstacleAt).reached.filter(
    (place) => distanceBetween(place, site) <= SITE_REACH,
  );
  if (near.length === 0)
    refuse(site.label, `is out of reach of ${lane}; expected it within ${SITE_REACH} of where troops march`);
  if (near.some((place) => !obstacleBetween(site, place, obstacleAt))) return;
  refuse(site.label, `is cut off from ${lane} by ${obstacleBetween(site, near[0], obstacleAt)?.label ?? ''}`);
}

function checkPylons(layout: Layout): void {
  const { map, labelOf } = layout;
  if (map.pylons.length === 0) {
    refuse(
      '',
      'the map has no pylon; expected an object of class "pylon" on a lane, or an "objective" property',
    );
  }
  const pylons = map.pylons.map((pylon, index) => ({
    ...pylon,
    radius: STRUCTURE_RADIUS.pylon,
    label: labelOf('pylon', index),
  }));
  checkFootings(layout, pylons);
  for (const pylon of pylons) {
    checkOnLane(layout, pylon, 'no troop could attack it');
    if (pylons.find(({ lane }) => lane === pylon.lane) !== pylon) {
      refuse(
        pylon.label,
        `is a second pylon on ${labelOf('lane', pylon.lane)}; move it, or name its lane in a "lane" property`,
      );
    }
  }
}

function checkBreach({ map, features, labelOf }: Layout): void {
  if (distanceBetween(map.core, map.gate) < SHORTEST_SIEGE) {
    refuse(
      labelOf('gate'),
      `expected it at least ${SHORTEST_SIEGE} from the Core, to leave room for Breach's barricades`,
    );
  }
  const pit = features.find(
    (feature) => feature.layer === Layer.Pit && overlap(feature, map.gate, GATE_YARD),
  );
  if (pit)
    refuse(pit.label, `is within ${GATE_YARD} of ${labelOf('gate')}, where Breach raises its barricades`);
}

function checkPayload(layout: Layout): void {
  const { map, labelOf } = layout;
  const [bomb] = sitesOf(layout, 'payload', 1);
  checkFootings(layout, [bomb]);
  checkOnLane(layout, bomb, 'no troop could push it');
  checkRun(layout, bomb, LEAST_RUN.payload);
  const sections = crossSections({ ...map.lanes[bomb.lane], subPaths: BOMB_TRACKS });
  const gaps = sections.map((section) => distanceBetween(section[BOMB_TRACKS >> 1], bomb));
  const start = gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap)));
  const obstacleAt = obstacleFinder(obstaclesOf(layout), bomb.radius);
  const between = sections[start].map((at) => obstacleBetween(bomb, at, obstacleAt));
  const blocker = between.every(Boolean)
    ? between[0]
    : walk(
        sections.slice(start),
        obstacleAt,
        between.map((obstacle) => !obstacle),
      ).blocker;
  if (blocker) {
    refuse(
      blocker.label,
      `leaves ${labelOf('lane', bomb.lane)} too tight for the bomb, which is ${2 * bomb.radius} wide`,
    );
  }
}

function checkDam(layout: Layout): void {
  const [dam] = sitesOf(layout, 'dam', 1);
  const obstacleAt = obstacleFinder(obstaclesOf(layout), TROOP_CLEARANCE);
  const under = obstacleAt(dam);
  if (under) refuse(dam.label, `expected its centre clear of ${under.label}`);
  checkOnLane(layout, dam, 'no wave would come to it');
  checkRun(layout, dam, LEAST_RUN.dam);
  checkInReach(layout, dam, obstacleAt);
}

function checkNests(layout: Layout): void {
  const { map, labelOf } = layout;
  const nests = sitesOf(layout, 'nest', MAP_LIMITS.sites);
  checkFootings(layout, nests);
  const obstacles = obstaclesOf(layout);
  const obstacleAt = obstacleFinder(obstacles, TROOP_CLEARANCE);
  for (const nest of nests) checkInReach(layout, nest, obstacleAt);
  const mouths = nests.map((nest) => ({ ...nest, radius: nest.radius + BRINK }));
  const amongNests = obstacleFinder([...mouths, ...obstacles], TROOP_CLEARANCE);
  map.lanes.forEach((lane, index) => {
    const { blocker, reached } = walk(crossSections(lane), amongNests);
    if (!blocker) return;
    // The lane is open without the nests, so the fault is a nest's even where a rock ends the walk.
    const end = reached.at(-1) ?? blocker;
    const [nest] = [...nests].sort((one, other) => distanceBetween(one, end) - distanceBetween(other, end));
    refuse(nest.label, `blocks ${labelOf('lane', index)}; move it to one side`);
  });
}

const CHECKS: Readonly<Record<MapObjective, (layout: Layout) => void>> = {
  pylons: checkPylons,
  breach: checkBreach,
  payload: checkPayload,
  dam: checkDam,
  nests: checkNests,
};

export function checkWinnable(layout: Layout): void {
  CHECKS[layout.objective](layout);
}
