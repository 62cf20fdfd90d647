import { expect, test } from 'vitest';
import { readAddress } from '../../src/app/address';
import { dailySeed } from '../../src/app/plan';
import { dateOfSeed } from '../../src/ui/words';

test("no parameters, or only a host's own, ask for the title", () => {
  expect(readAddress('')).toEqual({});
  expect(readAddress('?v=1732313791')).toEqual({});
});

test('reads the mode, the tide, the seed and the bot', () => {
  expect(readAddress('?mode=flood').plan).toEqual({ mode: 'flood' });
  expect(readAddress('?mode=flood&tide=100000').plan).toEqual({ mode: 'flood', tide: 100_000 });
  expect(readAddress('?mode=campaign&seed=0&bot=expert').plan).toEqual({
    mode: 'campaign',
    seed: 0,
    bot: 'expert',
  });
});

test('reads the Lab and its seed', () => {
  expect(readAddress('?mode=lab&seed=9')).toEqual({ lab: { seed: 9 } });
});

test.each([
  ['?mode=lab&bot=expert', /no bot flies in the Lab/],
  ['?mode=arcade', /mode="arcade".*campaign, daily, flood/],
  ['?mode=', /mode=""/],
  ['?mode=campaign&seed=', /seed=""/],
  ['?mode=campaign&seed=1.5', /seed="1.5".*whole number/],
  ['?mode=campaign&seed=-1', /seed="-1"/],
  ['?mode=campaign&seed=9007199254740992', /seed="9007199254740992"/],
  ['?mode=campaign&bot=ace', /bot="ace".*expert/],
  ['?mode=flood&tide=3000', /tide="3000".*2000, 5000, 20000, 100000/],
  ['?mode=campaign&tide=2000', /only a Flood/],
  ['?tide=2000', /only a Flood/],
  ['?seed=3', /no mode/],
  [`?mode=${'x'.repeat(500)}`, /mode="x{24}…"/],
])('refuses %s', (search, problem) => {
  expect(readAddress(search)).toEqual({ problem: expect.stringMatching(problem) });
});

test("a Daily's seed is the UTC date, and reads back as that date", () => {
  const seed = dailySeed(new Date('2031-01-31T23:30:00-02:00'));
  expect(seed).toBe(20310201);
  expect(dateOfSeed(seed)).toBe('1 February 2031');
  expect([5, 20311399].map(dateOfSeed)).toEqual(['Seed 5', 'Seed 20311399']);
});
