import { expect, test } from 'vitest';
import { gatherResults } from '../../scripts/balance/results';
import { ROWS } from '../../scripts/balance/setups';
import { interval, median } from '../../scripts/balance/statistics';
import { judge } from '../../scripts/balance/targets';
import { isWallNear } from '../../scripts/balance/walls';
import type { Played } from '../../scripts/balance/worker';
import { stage } from '../support/stage';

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
  const walkover = {
    walls: [],
    peaks: [],
    cleared: 3,
    maps: [],
    lost: null,
    seconds: 720,
    score: 1,
    damage: {},
    faults: [],
  };
  const played = ROWS.map((_, row) => ({ ...walkover, row }) as unknown as Played);
  const verdicts = Object.fromEntries(judge(gatherResults(played)).map(({ measure, met }) => [measure, met]));
  expect(verdicts).toMatchObject({
    'Novice clears sector 1, %': true,
    'Novice wins, %': false,
    'Expert wins, %': false,
    "Expert's median win, minutes": true,
    'Idle and kiter win, %': false,
    'Fall in wins, expert without dash, points': false,
    'Weapons with which the novice wins 60%': false,
    'Troops no better than no squads': false,
  });
});

test('a target whose rows were not played has no verdict', () => {
  const trial = {
    row: 1,
    cleared: 3,
    maps: [],
    peaks: [],
    walls: [{ hits: 9, tries: 10 }],
    faults: [],
    seconds: 720,
  };
  const verdicts = judge(
    gatherResults([trial as unknown as Played]).filter(({ trials }) => trials.length > 0),
  );
  const met = Object.fromEntries(verdicts.map(({ measure, met }) => [measure, met]));
  expect(met).toMatchObject({ 'Expert wins, %': false, 'Seconds with a wall near, sector 1, %': false });
  expect(Object.keys(met).filter((measure) => /Novice|curse|Weapons|Troops|ship over/.test(measure))).toEqual(
    [],
  );
});

test.each([
  [50, 4.4, 30, true],
  [49, 4.4, 30, false],
  [50, 4.6, 30, false],
  [50, 4.4, 43, false],
])('%d chasers %d apart, from %d off, are a wall near the ship: %s', (count, gap, from, isWall) => {
  const row = Array.from({ length: count }, (_, order) => ({
    kind: 'chaser',
    at: [from + order * gap, 0],
    passive: true,
  }));
  const fight = stage({ bodies: [{ id: 'ship', kind: 'ship', at: [0, 0] }, ...row] }).advance();
  expect(isWallNear(fight.world, fight.index('ship'))).toBe(isWall);
});
