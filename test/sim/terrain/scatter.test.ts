import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { MAPS } from '../../../src/content/maps';
import { readMap } from '../../../src/formats/map';
import { Random } from '../../../src/sim/math/random';
import { overlap } from '../../../src/sim/math/vector';
import { defaultOptions, resumeRun, startRun } from '../../../src/sim/run/start';
import { GATE_YARD } from '../../../src/sim/terrain/map';
import { scatter } from '../../../src/sim/terrain/scatter';
import { fixture, utf8 } from '../../formats/support';

const { causeway } = MAPS;

function sectorOn(seed: number) {
  const { checkpoint } = startRun(CONTENT, { ...defaultOptions(CONTENT), seed });
  return resumeRun(CONTENT, { ...checkpoint, route: { ...checkpoint.route, map: causeway.id } });
}

test('one map has its boulders and lairs elsewhere in another run', () => {
  const runs = [1, 2, 3, 4].map(sectorOn);
  const kinds = (values: unknown[]) => new Set(values.map((value) => JSON.stringify(value))).size;
  expect(kinds(runs.map(({ world }) => world.standing.boulders.all))).toBe(4);
  expect(kinds(runs.map(({ sector }) => sector.map.lairs.map(({ x }) => x).sort()))).toBeGreaterThan(1);
  expect(runs[0].sector.map.lairs).toHaveLength(causeway.lairs.length / 2);
});

test('a continued sector has them where it had', () => {
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), seed: 5 });
  expect(resumeRun(CONTENT, JSON.parse(JSON.stringify(run.checkpoint))).sector.map).toEqual(run.sector.map);
});

test('a map from the first release is played as it was drawn', () => {
  const map = readMap(utf8(fixture('map-format-1.tmj')), 'ford.tmj', CONTENT);
  expect(startRun(CONTENT, defaultOptions(CONTENT), map).sector.map).toBe(map);
});

test('a scree over the whole map puts no boulder on anything else, or outside', () => {
  const screes = [{ kind: 'boulder', x: 0, y: 0, radius: 400, count: 150 }];
  const { features } = scatter({ ...causeway, screes }, new Random(1));
  const taken = [...causeway.rocks, ...causeway.sites, ...features, { ...causeway.gate, radius: GATE_YARD }];
  const boulders = features.slice(causeway.features.length);
  expect(boulders).toHaveLength(150);
  for (const boulder of boulders) {
    expect(taken.filter((other) => overlap(other, boulder, boulder.radius))).toEqual([boulder]);
    expect([Math.abs(boulder.x) + boulder.radius < 320, Math.abs(boulder.y) + boulder.radius < 170]).toEqual([
      true,
      true,
    ]);
  }
});

test('a scree with no room lays nothing', () => {
  const screes = [{ kind: 'boulder', ...causeway.pylons[0], radius: 10, count: 3 }];
  expect(scatter({ ...causeway, screes }, new Random(1)).features).toEqual(causeway.features);
});
