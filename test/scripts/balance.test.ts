import { expect, test } from 'vitest';
import { gatherResults } from '../../scripts/balance/results';
import { NO_KEYSTONE, ROWS } from '../../scripts/balance/setups';
import { interval, median } from '../../scripts/balance/statistics';
import { judge } from '../../scripts/balance/targets';
import { isWallNear } from '../../scripts/balance/walls';
import type { Played } from '../../scripts/balance/worker';
import { CONTENT } from '../../src/content';
import { stage } from '../support/stage';

const SECTOR = {
  objective: 'pylons',
  boss: 'sentinel',
  seconds: { objective: 150, boss: 60, cleared: 3 },
  wall: { hits: 1, tries: 2 },
  impacts: { hits: 1, tries: 2 },
};

function measuredIn(trials: [name: string, trial: object][]) {
  const played = trials.map(([name, trial]) => ({
    ...{ row: ROWS.findIndex((row) => row.name === name), sectors: [], hands: [], kills: {}, faults: [] },
    ...trial,
  }));
  const results = gatherResults(played as unknown as Played[]).filter((row) => row.trials.length > 0);
  return Object.fromEntries(judge(results).map(({ measure, measured }) => [measure, measured]));
}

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
    cleared: 3,
    sectors: [],
    hands: [],
    kills: { pulse: 1 },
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
    'Fall in wins, expert without the grip, points': false,
    'Fall in wins, expert without the rally, points': false,
    'Fall in wins, expert with auto-aim and random cards, points': false,
    "Its median score, beside the expert's, %": false,
    'Auto-aim with sensible cards wins, %': true,
    'Weapons with which the novice wins 60%': false,
    'Troops no better than no squads': false,
  });
});

test('a target whose rows were not played has no verdict', () => {
  const trial = {
    row: 1,
    cleared: 3,
    sectors: [{ ...SECTOR, wall: { hits: 9, tries: 10 } }],
    hands: [],
    kills: {},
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

test("the novice's losses are shared out by the sector in which they came", () => {
  const fates = [0, 1, 1, 1, 3].map((cleared) => ({ cleared, lost: cleared < 3 ? 'ship' : null }));
  const measured = measuredIn(fates.map((fate) => ['novice', fate]));
  const shares = [1, 2, 3].map((sector) => parseInt(measured[`Novice's losses in sector ${sector}, %`]));
  expect(shares).toEqual([25, 75, 0]);
});

test('a loss to a boss counts against the boss, and for the objective that led to it', () => {
  const lost = { ...SECTOR, seconds: { objective: 150, boss: 20 }, impacts: { hits: 0, tries: 9 } };
  const sectors = [SECTOR, SECTOR, lost];
  expect(measuredIn(sectors.map((sector) => ['expert', { sectors: [sector] }]))).toMatchObject({
    'Objectives that the expert clears under 60% or over 97%': 'pylons',
    'Bosses that the expert clears under 60% or over 97%': 'none',
    'Bosses that lose under 35% to impacts': 'sentinel',
  });
});

test('a keystone is judged against no keystone, and against the others on the same seed', () => {
  const [dull, strong] = CONTENT.keystones.map(({ id }) => id);
  const measured = measuredIn([
    [NO_KEYSTONE, { seed: 1, seconds: 100, kills: { pulse: 50, throw: 50 } }],
    [dull, { seed: 1, seconds: 200, kills: { pulse: 90, throw: 110 } }],
    [strong, { seed: 1, seconds: 150, kills: { pulse: 1, throw: 4 } }],
  ]);
  expect(measured).toMatchObject({
    'Keystones that move under 10% of kills': dull,
    'Keystones that are always the best': strong,
  });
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
