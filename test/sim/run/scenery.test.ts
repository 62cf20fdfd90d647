import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { outfit } from '../../../src/sim/run/outfit';
import { spawnFeature } from '../../../src/sim/systems/spawn';
import { strike } from '../../../src/sim/systems/combat/damage';
import { advance, becalm, begin } from './support';

test('breaking a barricade is neither damage dealt nor a slam kill', () => {
  const run = becalm(begin());
  const { world } = run;
  const [{ ship, build }] = world.players;
  Object.assign(build.upgrades, { volatile: 1, 'slam-battery': 1 });
  outfit(run);
  ship.rechargeTicks = 100;
  const barricade = CONTENT.features.find(({ id }) => id === 'barricade')!;
  const victim = spawnFeature(world, barricade, { x: 0, y: 0 });
  strike(world, { victim, damage: 1e9, direction: { x: 1, y: 0 }, by: 'slam', cause: 'throw' });

  const types = advance(run, 1).map(({ type }) => type);
  expect(types).toContain('death');
  expect(types).not.toContain('blast');
  expect([ship.rechargeTicks, run.tally.damageDealt]).toEqual([99, {}]);
});
