import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { MAPS } from '../../src/content/maps';
import { readMap } from '../../src/formats/map';
import { distanceToPolyline } from '../../src/formats/polyline';
import { distanceBetween, type Point } from '../../src/sim/math/vector';
import type { MapDefinition } from '../../src/sim/terrain/map';

const { basin, ...campaign } = MAPS;
const CELL = 2;

/** Floods the map from the Core with a body of this radius, and returns the free places that it missed. */
function placesCutOff({ arena, rocks, core }: MapDefinition, radius: number) {
  const free = new Map<number, Point>();
  const keyOf = (x: number, y: number) => Math.round(x / CELL) * 10_000 + Math.round(y / CELL);
  for (let x = radius - arena.width / 2; x <= arena.width / 2 - radius; x += CELL) {
    const near = rocks.filter((rock) => Math.abs(rock.x - x) < rock.radius + radius);
    for (let y = radius - arena.height / 2; y <= arena.height / 2 - radius; y += CELL) {
      if (near.every((rock) => distanceBetween(rock, { x, y }) >= rock.radius + radius)) {
        free.set(keyOf(x, y), { x, y });
      }
    }
  }
  const queue = [keyOf(core.x, core.y)];
  for (const key of queue) {
    if (free.delete(key)) queue.push(key - 1, key + 1, key - 10_000, key + 10_000);
  }
  return [...free.values()];
}

describe.each(Object.values(campaign))('$id', (map) => {
  it("passes the checks that a player's map must", () => {
    expect(readMap(readFileSync(`assets/maps/${map.id}.json`), `${map.id}.json`, CONTENT)).toEqual(map);
  });

  it('has a pylon on the centre line of each lane, well apart from the others', () => {
    expect(map.pylons.map(({ lane }) => lane)).toEqual(map.lanes.map((_, index) => index));
    for (const pylon of map.pylons) {
      expect(distanceToPolyline(pylon, map.lanes[pylon.lane].points)).toBeLessThan(0.5);
      expect(map.pylons.filter((other) => distanceBetween(pylon, other) < 70)).toEqual([pylon]);
    }
  });

  it('has every kind of feature, all clear of the lanes', () => {
    expect(new Set(map.features.map(({ kind }) => kind))).toEqual(
      new Set(CONTENT.features.map(({ id }) => id)),
    );
    const onALane = map.features.filter((feature) =>
      map.lanes.some(({ points, width }) => distanceToPolyline(feature, points) < width / 2 + feature.radius),
    );
    expect(onALane).toEqual([]);
  });

  it('lets the largest boss from the gate to the Core', () => {
    expect(placesCutOff(map, 14).filter((place) => distanceBetween(place, map.gate) < CELL * 2)).toEqual([]);
  });
});

it.each(Object.values(MAPS))('$id has no pocket that could hide a ship', (map) => {
  expect(placesCutOff(map, 3)).toEqual([]);
});

it('basin has its Core in the middle, with every lane starting there', () => {
  expect(basin.core).toEqual({ x: 0, y: 0 });
  expect(basin.lanes.map(({ points }) => points[0])).toEqual(Array(4).fill(basin.core));
});

it('basin is walled in but for a gap at the end of each lane', () => {
  const plugs = basin.lanes.map(({ points, width }) => ({
    ...points[points.length - 1],
    radius: width / 2 + 1,
  }));
  const cutOff = placesCutOff({ ...basin, rocks: [...basin.rocks, ...plugs] }, 1);
  expect(cutOff.some((place) => distanceBetween(place, basin.core) > 400)).toBe(true);
});
