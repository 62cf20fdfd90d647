import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { ATLAS_SIZES, atlasSizeFor } from '../../src/view/sprites/atlas';
import { PATCH, planPatch, segmentsOf, survey } from '../../src/view/scenery/floorPlan';
import { atlas } from './recorder';

function plan(lanes: Parameters<typeof segmentsOf>[0], reach: number) {
  const segments = segmentsOf(lanes);
  const span = Math.ceil(reach / PATCH.width);
  const range = Array.from({ length: 2 * span + 1 }, (_, index) => index - span);
  const patches = range.flatMap((row) => range.map((column) => planPatch(segments, column, row)));
  return {
    segments,
    rails: patches.flatMap(({ rails }) => rails),
    tiles: patches.flatMap(({ tiles }) => tiles),
  };
}

const lane = (...points: number[][]) => ({ width: 40, points: points.map(([x, y]) => ({ x, y })) });
const lengthOf = (rails: { length: number }[]) => rails.reduce((sum, { length }) => sum + length, 0);

describe('the floor', () => {
  it('is railed all the way round a bend, with one inside corner', () => {
    const { rails } = plan([lane([-100, 0], [0, 0], [0, 100])], 150);
    expect(lengthOf(rails)).toBeCloseTo(200 + 160 + 20 * Math.PI * 2.5, -0.5);
    expect(rails.filter(({ corner }) => corner)).toHaveLength(1);
  });

  it('is open at a crossing, with four corners', () => {
    const { rails } = plan([lane([-100, 0], [100, 0]), lane([0, -100], [0, 100])], 150);
    expect(lengthOf(rails)).toBeCloseTo(8 * 80 + 20 * Math.PI * 4, -0.5);
    expect(rails.filter(({ corner }) => corner)).toHaveLength(4);
  });

  const maps = [...CONTENT.sectors, CONTENT.flood].flatMap((sector) => sector.maps);
  it.each(maps.map((map) => [map.id, map] as const))('of %s has no rail across a lane', (_, map) => {
    const { segments, rails, tiles } = plan(map.lanes, map.arena.width / 2);
    expect(rails.length).toBeGreaterThan(100);
    expect(rails.filter((rail) => Math.abs(survey(segments, rail).depth) > 0.5)).toEqual([]);
    expect(tiles.filter((tile) => survey(segments, tile).depth < -1)).toEqual([]);
  });
});

describe('the atlas', () => {
  it.each(ATLAS_SIZES)('holds every sprite at $resolution pixels a unit', ({ resolution, width, height }) => {
    expect(atlas.pack(resolution, width)).toBeLessThanOrEqual(height);
    const sprites = [...atlas.sprites.values()];
    const overlapping = sprites.filter((one, index) =>
      sprites
        .slice(index + 1)
        .some(
          (other) =>
            one.left < other.right &&
            other.left < one.right &&
            one.top < other.bottom &&
            other.top < one.bottom,
        ),
    );
    expect(overlapping).toEqual([]);
    expect(Math.max(...sprites.map(({ right }) => right))).toBeLessThan(width);
  });

  it('is at least as fine as any screen up to 4K', () => {
    for (const height of [375, 720, 1080, 1440, 2160]) {
      expect(atlasSizeFor(height / 144).resolution).toBeGreaterThanOrEqual(height / 144);
    }
  });

  it('has a hull and a flash for every ship and troop', () => {
    const troops = CONTENT.troops.flatMap(({ id }) => [`${id}-ally`, `${id}-enemy`]);
    const wanted = [
      ...CONTENT.ships.flatMap(({ id }) => [`ship-${id}`, `ship-${id}-flash`, `ship-${id}-ghost`]),
      ...troops.flatMap((name) => [name, `${name}-flash`, `${name}-weapon`]),
    ];
    expect(wanted.filter((name) => !atlas.sprites.has(name))).toEqual([]);
  });
});
