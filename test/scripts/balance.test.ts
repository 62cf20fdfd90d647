import { expect, test } from 'vitest';
import { gatherResults } from '../../scripts/balance/results';
import { ROWS } from '../../scripts/balance/setups';
import { interval, median } from '../../scripts/balance/statistics';
import { judge } from '../../scripts/balance/targets';
import type { Played } from '../../scripts/balance/worker';

test.each([
  [0, 12, 0, 24.25],
  [45, 60, 62.77, 84.22],
  [8, 8, 67.56, 100],
])('%d of %d has the Wilson interval %d to %d', (hits, tries, low, high) => {
  expect(interval({ hits, tries })).toEqual([expect.closeTo(low, 1), expect.closeTo(high, 1)]);
});

test('a median takes the middle value, or the mean of the middle two', () => {
  expect([median([9, 1, 5]), median([10, 2, 4, 1])]).toEqual([5, 3]);
});

test('a game that anyone wins, however they play, misses the targets of skill', () => {
  const walkover = { cleared: 3, maps: [], lost: null, seconds: 720, score: 1, damage: {}, faults: [] };
  const played = ROWS.map((_, row) => ({ ...walkover, row }) as unknown as Played);
  const verdicts = Object.fromEntries(judge(gatherResults(played)).map(({ measure, met }) => [measure, met]));
  expect(verdicts).toMatchObject({
    'Novice clears sector 1, %': true,
    'Novice wins, %': false,
    'Expert wins, %': false,
    "Expert's median win, minutes": true,
    'Idle and kiter, wins': false,
    'Fall in wins, expert without dash, points': false,
    'Weapons with which the novice wins 60%': false,
    'Troops no better than no squads': false,
  });
});
