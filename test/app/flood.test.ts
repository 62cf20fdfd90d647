import { describe, expect, it } from 'vitest';
import { SaveStore } from '../../src/app/storage';
import { firstSave, preselectTide } from '../../src/app/tides';
import { CONTENT } from '../../src/content';
import { newSave } from '../../src/formats/save';
import { clearSector, fight, FRAME, openBrowser } from './support';

/** The tide after a measurement in which every tick takes this long. */
function preselected(tickMilliseconds: number, blank = firstSave()) {
  const store = new SaveStore(() => ({ getItem: () => null, setItem() {}, removeItem() {} }), blank);
  let time = 0;
  preselectTide(store, CONTENT, () => (time += tickMilliseconds));
  return store.save.hangar.tide;
}

describe('a tide is preselected', () => {
  it.each([
    [300, 2000],
    [2, 5000],
    [0.5, 20_000],
    [0.1, 100_000],
  ])('for a device on which a tick of 2,000 takes %d ms: %i', (milliseconds, tide) => {
    expect(preselected(milliseconds)).toBe(tide);
  });

  it('only for a save that has none', () => {
    expect(preselected(300, newSave())).toBe(20_000);
  });
});

it("the address's tide is played, and leaves the hangar's alone", () => {
  const game = openBrowser().openTab();
  game.startBeside({ mode: 'flood', tide: 5000 });
  expect(game.recorder.run.options.tide).toBe(5000);
  expect(game.store.save.hangar.tide).toBe(20_000);
});

it('a Flood that is won stays won when it is held on and lost, and is paid for once', () => {
  const game = openBrowser().openTab();
  const showResult = () => {
    for (let frame = 0; frame < 200 && game.screen !== 'result'; frame++) game.frame(FRAME);
    expect(game.screen).toBe('result');
    return game.recorder.earnings.payments;
  };
  game.start({ mode: 'flood', tide: 2000, seed: 1 });
  fight(game, 100, 40_000);
  clearSector(game);
  expect(showResult()).toContainEqual({ label: 'Victory', salvage: 50 });
  const { salvage, totals } = game.store.save.progress;
  expect(totals).toMatchObject({ runs: 1, wins: 0, sectors: 0 });

  game.playOn();
  expect(game.screen).toBe('play');
  fight(game, 0, 3600);
  game.recorder.run.loss = { of: 'core', cause: 'chaser' };
  showResult();
  expect(game.store.save.progress.salvage - salvage).toBe(8);
  expect(game.store.save.records).toMatchObject([{ mode: 'flood', won: true, lost: false, ticks: 43_602 }]);
});
