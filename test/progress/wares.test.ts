import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { FEATS, shipOf } from '../../src/content/feats';
import { PERKS } from '../../src/content/perks';
import { KEYSTONE_WARES, KIT_WARES } from '../../src/content/wares';
import { newSave, parseSave, validateSave, writeSave } from '../../src/formats/save';
import { runOptions } from '../../src/progress/options';
import { buyPerk, canBuyAnything, openKeystones, refundPerks } from '../../src/progress/perks';
import { shipRecord } from '../../src/progress/ships';
import { byId } from '../../src/sim/read';
import { endedRun, settleRun, ticket } from './runs';

const WARES = [...PERKS, ...KEYSTONE_WARES, ...KIT_WARES];
const rich = () => validateSave({ format: 1, progress: { salvage: 10_000 } });
const released = () => parseSave(readFileSync('test/fixtures/save-format-1.json', 'utf8'));

describe('the Workshop', () => {
  it('starts a player with one keystone of each family, and sells the rest', () => {
    const families = openKeystones(newSave(), CONTENT).map((id) => byId(CONTENT.keystones, id).family);
    expect([families.length, new Set(families).size]).toEqual([6, 6]);
    const { keystones } = runOptions(KEYSTONE_WARES.reduce(buyPerk, rich()), CONTENT, 'campaign', 1);
    expect(keystones).toEqual(CONTENT.keystones.map(({ id }) => id));
  });

  it('has something for a first run that killed a hundred, and the next run starts with it', () => {
    const { save } = settleRun(newSave(), ticket(1), endedRun({ tally: { kills: 100 } }));
    const bought = parseSave(writeSave(buyPerk(save, KIT_WARES[0])));
    expect(runOptions(bought, CONTENT, 'campaign', 1).kit).toBe(KIT_WARES[0].id);
    expect(runOptions(bought, CONTENT, 'flood', 1).kit).toBeNull();
  });

  it.each([
    ['nothing', 0, false],
    ['only a start', KIT_WARES[0].prices[0], true],
  ])('beckons, or not, to one who can afford %s', (_, salvage, beckons) => {
    expect(canBuyAnything(validateSave({ format: 1, progress: { salvage } }), CONTENT)).toBe(beckons);
  });

  it('sells only starts that exist, and takes back one that is refunded', () => {
    expect(CONTENT.rewards.map(({ id }) => id)).toEqual(
      expect.arrayContaining(KIT_WARES.map(({ id }) => id)),
    );
    const refunded = refundPerks(WARES.reduce(buyPerk, rich()), WARES);
    expect(refunded.progress.salvage).toBe(10_000);
    expect(runOptions(refunded, CONTENT, 'campaign', 1)).toEqual(
      runOptions(newSave(), CONTENT, 'campaign', 1),
    );
  });

  it('refunds all that a released save spent', () => {
    const { progress } = released();
    const spent = Object.values(progress.perks)
      .flat()
      .reduce((sum, price) => sum + price);
    expect(refundPerks(released(), WARES).progress.salvage).toBe(progress.salvage + spent);
  });
});

describe('a ship', () => {
  const flown = (run: object, assisted = false) =>
    settleRun(newSave(), ticket(1, assisted), endedRun(run)).save;

  it.each(CONTENT.ships)('$id has three challenges of three measures', ({ id }) => {
    expect(
      new Set(FEATS.filter((feat) => shipOf(feat) === id).map(({ measure }) => JSON.stringify(measure))).size,
    ).toBe(3);
  });

  it('keeps its own records, and meets only its own challenges', () => {
    const save = flown({
      options: { ship: 'anvil', curse: 1 },
      outcome: 'won',
      sectorsCleared: 3,
      tally: { bestThrow: 40 },
    });
    expect(shipRecord(save, 'anvil')).toEqual({ score: 100, sectors: 3, curses: 2, throw: 40 });
    expect(shipRecord(save, 'wisp')).toEqual({ score: 0, sectors: 0, curses: 0, throw: 0 });
    expect(save.progress.feats.filter((id) => id.endsWith('-victory'))).toEqual(['anvil-victory']);
  });

  it('takes no score from an assisted run, and nothing from a Flood', () => {
    expect(shipRecord(flown({}, true), 'vanguard').score).toBe(0);
    expect(flown({ options: { mode: 'flood' } }).progress.ships).toEqual({});
  });

  it('has the records that a released save holds for it', () => {
    const save = released();
    const record = save.records.find(({ mode, assisted }) => mode === 'campaign' && !assisted)!;
    expect(shipRecord(save, record.ship).score).toBeGreaterThanOrEqual(record.score);
  });

  it('is not taken to have never thrown, in a run whose causes were not counted', () => {
    const run = (killsByCause: object) =>
      flown({ options: { ship: 'shepherd' }, sectorsCleared: 1, tally: { kills: 50, killsByCause } });
    expect(
      [{}, { throw: 50 }, { mortar: 50 }].map((kills) => run(kills).progress.feats.includes('hands-off')),
    ).toEqual([false, false, true]);
  });
});
