import { expect, test } from 'vitest';
import { styleOf } from '../../src/bots';
import { pilot, type Style } from '../../src/bots/pilot';
import { begin } from '../sim/run/support';

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Every answer that an expert with this change gives to a choice. */
function answers(change: Partial<Style>, choice: object) {
  const run = Object.assign(begin(), { choice });
  return new Set(SEEDS.map((seed) => pilot({ ...styleOf('expert'), ...change }, seed).choose(run)));
}

const hand = (...ids: string[]) => ({
  type: 'rare',
  seat: 0,
  offers: ids.map((id) => ({ type: 'upgrade', id, rank: 1 })),
});
const routes = (...ids: string[]) => ({ type: 'route', routes: ids.map((objective) => ({ objective })) });

test.each([
  ['grip', { gripping: 0 }, hand('sling', 'press-gang', 'glutton', 'ossuary')],
  ['rally', { rallying: 0 }, hand('pikes', 'landfall', 'magnet')],
  ['dash', { dashing: 0 }, hand('comet', 'live-wire', 'ossuary')],
  ['grip', { gripping: 0 }, routes('nests', 'breach')],
  ['rally', { rallying: 0 }, routes('dam', 'breach')],
])('a pilot without the %s passes over what needs it', (_, change, choice) => {
  const last = (choice.offers ?? choice.routes).length - 1;
  expect(answers({}, choice)).toContain(0);
  expect(answers(change, choice)).toEqual(new Set([last]));
});

test('it takes either route when both need what it lacks', () => {
  expect(answers({ gripping: 0 }, routes('nests', 'payload'))).toEqual(new Set([0, 1]));
});
