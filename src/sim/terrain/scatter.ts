// What the seed decides of a map: where the boulders of its screes lie, and which of its lairs are in use.
import type { Random } from '../math/random';
import { type Disc, overlap } from '../math/vector';
import { buildLanes, nearestLane } from './lane';
import { GATE_YARD, type MapDefinition, type Placement, STRUCTURE_RADIUS } from './map';

/** From 4 to 6, so that some are quicker to throw and others plug a wider gap. */
const BOULDER_RADII = [4, 5, 5, 6];
/** A boulder lies this far from everything else, which lets the swarm pass and keeps it back from a brink. */
const BERTH = 4;
/** A boulder that has found no room in this many places is left out. */
const TRIES = 24;
/** Kept clear, for a crowd to pour from a site or through it. */
const ROUND_SITES = 10;
const SHARE_OF_LAIRS = 0.5;

function groundTaken(map: MapDefinition): Disc[] {
  return [
    { ...map.core, radius: STRUCTURE_RADIUS.core },
    { ...map.gate, radius: GATE_YARD },
    ...map.pylons.map((pylon) => ({ ...pylon, radius: STRUCTURE_RADIUS.pylon })),
    ...map.sites.map((site) => ({ ...site, radius: site.radius + ROUND_SITES })),
    ...map.rocks,
    ...map.features,
  ];
}

function bouldersOf(map: MapDefinition, random: Random): Placement[] {
  const lanes = buildLanes(map.lanes);
  const taken = groundTaken(map);
  const hasRoom = (boulder: Disc): boolean =>
    Math.abs(boulder.x) + boulder.radius + BERTH <= map.arena.width / 2 &&
    Math.abs(boulder.y) + boulder.radius + BERTH <= map.arena.height / 2 &&
    !taken.some((other) => overlap(other, boulder, boulder.radius + BERTH)) &&
    lanes.every((lane) => nearestLane([lane], boulder).gap >= lane.width / 2 + boulder.radius);

  const boulders: Placement[] = [];
  for (const scree of map.screes) {
    const wanted = boulders.length + scree.count;
    for (let tries = scree.count * TRIES; tries > 0 && boulders.length < wanted; tries--) {
      const boulder = { kind: scree.kind, ...random.pointIn(scree), radius: random.pick(BOULDER_RADII) };
      if (!hasRoom(boulder)) continue;
      boulders.push(boulder);
      taken.push(boulder);
    }
  }
  return boulders;
}

/** The map as one sector finds it. One that leaves nothing to the seed is returned as it is. */
export function scatter(map: MapDefinition, random: Random): MapDefinition {
  if (map.screes.length + map.lairs.length === 0) return map;
  const lairs = random.shuffled(map.lairs).slice(0, Math.ceil(map.lairs.length * SHARE_OF_LAIRS));
  return { ...map, lairs, screes: [], features: [...map.features, ...bouldersOf(map, random)] };
}
