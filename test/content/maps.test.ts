import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { MAPS } from '../../src/content/maps';
import { readMap } from '../../src/formats/map';
import { distanceToPolyline } from '../../src/formats/polyline';
import { MAP_OBJECTIVES } from '../../src/formats/tiled/heading';
import { Random } from '../../src/sim/math/random';
import { type Disc, distanceBetween, type Point } from '../../src/sim/math/vector';
import { buildLanes, nearestLane, pointOnLane } from '../../src/sim/terrain/lane';
import { GATE_YARD, type MapDefinition, type Site } from '../../src/sim/terrain/map';
import { scatter } from '../../src/sim/terrain/scatter';
import { floodFrom } from '../support/reach';

const { basin, ...campaign } = MAPS;
const LARGEST_BOSS = Math.max(...CONTENT.bosses.map(({ radius }) => radius));

const pitsOf = (map: MapDefinition) => map.features.filter(({ kind }) => kind === 'pit');
const roomAt = (at: Point, discs: readonly Disc[]) =>
  Math.min(...discs.map((disc) => distanceBetween(disc, at) - disc.radius));

it('gives each sector four maps of its own', () => {
  expect(CONTENT.sectors.map(({ maps }) => maps.length)).toEqual([4, 4, 4]);
  expect(CONTENT.sectors.flatMap(({ maps }) => maps)).toEqual(Object.values(campaign));
});

it('has a form in Tiled for every objective', () => {
  expect(MAP_OBJECTIVES).toEqual(CONTENT.sectors[0].objectives.map(({ id }) => id));
});

describe.each(Object.values(campaign))('$id', (map) => {
  const lanes = buildLanes(map.lanes);
  const obstacles = [...map.rocks, ...pitsOf(map)];
  const sites = (kind: string) => map.sites.filter((site) => site.kind === kind);
  function placeOf(site: Site) {
    const { lane, distance, gap } = nearestLane([lanes[site.lane]], site);
    return { lane, distance, gap, share: distance / lane.length };
  }

  it.each(MAP_OBJECTIVES)("passes the checks that a player's map must for %s", (objective) => {
    const file = JSON.parse(readFileSync(`assets/maps/${map.id}.json`, 'utf8'));
    file.properties.push({ name: 'objective', value: objective });
    expect(readMap(Buffer.from(JSON.stringify(file)), `${map.id}.json`, CONTENT)).toEqual({
      ...map,
      objective,
    });
  });

  it('says what it is about in one whole line', () => {
    expect(map.summary).toMatch(/^.{30,85}\.$/);
  });

  it('has a pylon on the centre line of each lane, well apart from the others', () => {
    expect(map.pylons.map(({ lane }) => lane)).toEqual(map.lanes.map((_, index) => index));
    for (const pylon of map.pylons) {
      expect(distanceToPolyline(pylon, map.lanes[pylon.lane].points)).toBeLessThan(0.5);
      expect(map.pylons.filter((other) => distanceBetween(pylon, other) < 70)).toEqual([pylon]);
    }
  });

  it('starts the bomb about a third of the way along its lane', () => {
    const { share } = placeOf(sites('payload')[0]);
    expect([share > 0.28, share < 0.42]).toEqual([true, true]);
  });

  it("has a dam between rocks on the Core's side, and the way round it is long", () => {
    const [dam] = sites('dam');
    const { lane, distance, share } = placeOf(dam);
    expect(share).toBeLessThan(0.45);
    expect([dam.radius >= 14, dam.radius <= 26]).toEqual([true, true]);
    expect(Math.abs(roomAt(dam, map.rocks) - dam.radius)).toBeLessThan(1.5);
    const [behind, before] = [-1, 1].map((side) => pointOnLane(lane, distance + side * 35, 0));
    const plugged = [...obstacles, { ...dam, radius: dam.radius + 1 }];
    expect(floodFrom(before, 1, map.arena, plugged).distanceTo(behind)).toBeGreaterThan(170);
  });

  it("has three nests in the enemy's half, each beside its lane with room round it", () => {
    const nests = sites('nest');
    expect(nests).toHaveLength(3);
    for (const nest of nests) {
      const { gap, share } = placeOf(nest);
      expect([share > 0.5, gap >= 30, gap <= 40]).toEqual([true, true, true]);
      expect(roomAt(nest, [...map.rocks, ...map.features])).toBeGreaterThanOrEqual(24);
      expect(nests.filter((other) => distanceBetween(nest, other) < 60)).toEqual([nest]);
    }
  });

  it('leaves the ground round the gate open', () => {
    expect(roomAt(map.gate, [...map.rocks, ...map.features])).toBeGreaterThan(GATE_YARD);
  });

  it('lets the largest boss from the gate to the Core', () => {
    expect(floodFrom(map.gate, LARGEST_BOSS, map.arena, obstacles).distanceTo(map.core)).toBeLessThan(
      Infinity,
    );
  });

  it("has a pit and a rock for a charge to be led into, and room for a chain to turn, in the enemy's half", () => {
    const ground = lanes.flatMap((lane) =>
      [0.5, 0.6, 0.7, 0.8, 0.9].map((share) => pointOnLane(lane, share * lane.length, 0)),
    );
    const nearest = (discs: Disc[]) => Math.min(...ground.map((place) => roomAt(place, discs)));
    expect(nearest(pitsOf(map).filter(({ radius }) => radius >= 12))).toBeLessThan(45);
    expect(nearest(map.rocks)).toBeLessThan(70);
    expect(Math.max(...ground.map((place) => roomAt(place, obstacles)))).toBeGreaterThan(45);
  });

  it.each([1, 2, 3, 4, 5])(
    'has every kind of feature clear of the lanes, and stone near each site, seed %i',
    (seed) => {
      const { features } = scatter(map, new Random(seed));
      expect(new Set(features.map(({ kind }) => kind))).toEqual(
        new Set(CONTENT.features.map(({ id }) => id)),
      );
      const onALane = features.filter((feature) =>
        map.lanes.some(
          ({ points, width }) => distanceToPolyline(feature, points) < width / 2 + feature.radius,
        ),
      );
      expect(onALane).toEqual([]);
      // One boulder may take the room of another in a tight scree.
      const wanted = map.screes.reduce((sum, { count }) => sum + count, 0);
      expect(features.length - map.features.length).toBeGreaterThanOrEqual(wanted - 1);
      const boulders = features.filter(({ kind }) => kind === 'boulder');
      expect([...sites('dam'), ...sites('nest')].filter((site) => roomAt(site, boulders) > 100)).toEqual([]);
    },
  );

  it('has six lairs on open ground', () => {
    expect(map.lairs.filter((lair) => roomAt(lair, obstacles) > 12)).toHaveLength(6);
  });
});

it.each(Object.values(MAPS))('$id has no pocket that could hide a ship', ({ core, arena, rocks }) => {
  expect(floodFrom(core, 3, arena, rocks).missed).toEqual([]);
});

it('basin has its Core in the middle, with every lane starting there', () => {
  expect(basin.core).toEqual({ x: 0, y: 0 });
  expect(basin.lanes.map(({ points }) => points[0])).toEqual(Array(8).fill(basin.core));
});
