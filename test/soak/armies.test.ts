// MAPS=1000 npm run test:soak -- armies tries more maps than the usual sample.
// @module-tag soak
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { Random } from '../../src/sim/math/random';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { scatter } from '../../src/sim/terrain/scatter';
import { randomMap, stuckTroopsOn } from '../support/randomMaps';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed + 1);

test('no troop is stuck on a random map that the map check accepts', () => {
  expect(
    seeds(Number(process.env.MAPS ?? 40)).flatMap((seed) => stuckTroopsOn(randomMap(seed), seed)),
  ).toEqual([]);
});

test.each(CONTENT.sectors.flatMap(({ maps }) => maps))('no troop is stuck on $id', (map) => {
  expect(stuckTroopsOn(scatter(map, new Random(1)), 1)).toEqual([]);
});

test.each(seeds(2))('the expert breaks a pylon on random map %d', (seed) => {
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), seed }, randomMap(seed));
  // Whether it survives is a matter of balance, and not of the map.
  run.world.damageShare = 0;
  const bot = createBot('expert', seed);
  while (!run.outcome && !run.sector.overtime && run.tally.pylons === 0) playTick(run, bot);
  expect(run.tally.pylons).toBeGreaterThan(0);
});
