// The cases of "nothing earned is lost" that owed.test.ts does not model.
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { changeHangar, launch, offerToReplaceSave, quitToTitle } from '../../src/app/actions';
import { openFile } from '../../src/app/files';
import { newSave } from '../../src/formats/save';
import { summaryOfCheckpoint } from '../../src/progress/runSummary';
import { paymentsFor, sumOf } from '../../src/progress/salvage';
import { ticksIn } from '../../src/sim/time';
import { veteranSave } from '../browser/support/campaign';
import { agree, CAMPAIGN, clearSector, fight, FRAME, noticesOf, openBrowser } from './support';

const MINUTE = ticksIn(60);

function flying(plan = CAMPAIGN) {
  const browser = openBrowser();
  const game = browser.openTab();
  game.start(plan);
  return { browser, game };
}

describe('a cleared sector', () => {
  test('is continued at each card that it paid, and then at the same routes', () => {
    const { browser, game } = flying();
    clearSector(game);
    const { run } = game.recorder;
    const hands = run.owed.length + 1;
    let tab;
    for (let hand = 0; hand < hands; hand++) {
      tab = browser.openTab();
      tab.continueRun();
      expect(tab.screen).toBe('cards');
      expect(tab.recorder.run).toMatchObject({ level: run.level, score: run.score });
      tab.choose(0);
    }
    const last = browser.openTab();
    last.continueRun();
    expect(last.choice).toEqual({ ...tab.choice, type: 'route' });
    expect(last.session.world.players[0].build).toEqual(tab.session.world.players[0].build);
    const route = last.choice.routes[1];
    last.choose(1);
    expect(browser.save().suspended).toMatchObject({ checkpoint: { sector: 1, route }, crossroads: null });
  });

  test('counts though the player leaves as the boss explodes', () => {
    const { browser, game } = flying();
    game.recorder.run.sector.stage = 'cleared';
    game.pause();
    expect(browser.save().suspended.checkpoint.sector).toBe(1);
  });
});

describe('a waiting run', () => {
  test(
    'is not paid again for the same sector, however many runs pass meanwhile, and the result says so',
    { tags: 'soak' },
    () => {
      const { browser, game } = flying();
      fight(game, 400, MINUTE);
      const paid = browser.save().progress.salvage;
      changeHangar(game, { tide: 2000 });
      for (let flood = 0; flood < 34; flood++) {
        game.start({ mode: 'flood', seed: 1 });
        game.endRun();
      }
      game.continueRun();
      fight(game, 900, MINUTE);
      game.endRun();
      const { progress } = browser.save();
      expect(progress.totals).toMatchObject({ kills: 900, runs: 1 });
      expect(game.recorder.earnings).toMatchObject({ salvage: progress.salvage - paid, isRecord: true });
      expect(game.recorder.earnings.payments).toContainEqual({ label: 'Already paid', salvage: -paid });
    },
  );

  test.each([0, 30])('from version 1.0 is paid when replaced, less the %i in its ledger', (credited) => {
    const save = veteranSave();
    save.progress.ledger = [{ run: save.suspended.ticket.id, credited: { salvage: credited } }];
    const game = openBrowser(save).openTab();
    game.start(CAMPAIGN);
    const pay = sumOf(paymentsFor(summaryOfCheckpoint(save.suspended.checkpoint)));
    expect(game.store.save.progress.totals.salvage).toBe(save.progress.totals.salvage + pay - credited);
    expect(noticesOf(game)).toContain('Breakthrough (Ram unlocked)');
  });

  test('keeps the ids that a resumed sector had to skip', () => {
    const save = veteranSave();
    save.suspended.checkpoint.build.upgrades['from-a-later-version'] = 1;
    const game = openBrowser(save).openTab();
    game.continueRun();
    fight(game, 1, MINUTE);
    expect(game.store.save.suspended.checkpoint.build.upgrades).toHaveProperty('from-a-later-version');
  });

  test('is left alone by a link, whose run is paid and takes its place only when asked', () => {
    const save = veteranSave();
    const game = openBrowser(save).openTab();
    game.startBeside(CAMPAIGN);
    fight(game, 400, MINUTE);
    expect(game.store.save.suspended).toEqual(save.suspended);
    expect(game.store.save.progress.totals.kills).toBe(save.progress.totals.kills + 400);
    quitToTitle(game);
    agree(game);
    expect(game.store.save.suspended.checkpoint.options.seed).toBe(CAMPAIGN.seed);
  });

  test('is asked about again if another tab swaps it while the question is up', () => {
    const browser = openBrowser(veteranSave());
    const game = browser.openTab();
    launch(game, CAMPAIGN);
    browser.openTab().start({ mode: 'daily' });
    agree(game);
    expect(game.question.text).toContain('Daily · Sector 1');
  });
});

test.each([
  ['quit', (_, game) => (game.showTitle(), game)],
  ['replaced', (_, game) => (game.start(CAMPAIGN), game)],
  ['cut short', (browser) => browser.openTab()],
])('the feat of a run that was %s is announced', (_, leave) => {
  const { browser, game } = flying();
  fight(game, 1, MINUTE);
  expect(noticesOf(leave(browser, game))).toBe('Feat earned: First Sortie (Gravity Well unlocked).');
});

test('restoring over a damaged save says what became of it, and keeps what was played since', () => {
  const browser = openBrowser();
  browser.stored.set('breakline:save', '{').set('breakline:backup', JSON.stringify(veteranSave()));
  const game = browser.openTab();
  game.start(CAMPAIGN);
  fight(game, 400, 1);
  offerToReplaceSave(game, game.store.backups[0], 'Restore');
  agree(game);
  expect(noticesOf(game)).toContain('The save that could not be read was replaced');
  expect(game.store.setAside).toEqual(['{']);
  expect(game.store.backups[0].progress.totals.kills).toBe(400);
  expect(browser.save().progress.totals).toEqual(veteranSave().progress.totals);
});

test('a tab that hears of an Erase write by write adds nothing to the new save', () => {
  const browser = openBrowser(veteranSave());
  const [game, other] = [browser.openTab(), browser.openTab()];
  game.start({ mode: 'flood', seed: 1 });
  const { stored } = browser;
  vi.spyOn(stored, 'set').mockImplementation((key, text) => {
    Map.prototype.set.call(stored, key, text);
    if (key === 'breakline:save' && JSON.parse(text).progress.totals.kills === 0) fight(game, 400, MINUTE);
    return stored;
  });
  other.store.replace(newSave());
  expect(browser.save().progress.totals.kills).toBe(0);
  expect(noticesOf(game)).toContain('replaced in another tab');
});

test('a late Escape neither pauses over a dead ship nor dismisses the result', () => {
  const { game } = flying();
  game.recorder.run.outcome = 'lost';
  for (let frame = 0; frame < 200; frame++) {
    game.back();
    expect(game.screen).toMatch(/play|result/);
    game.frame(FRAME);
  }
  game.back();
  expect(game.screen).toBe('result');
});

test('playing a Daily again after midnight plays the new day', ({ onTestFinished }) => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2027-03-01T23:59Z');
  const { game } = flying({ mode: 'daily' });
  game.endRun();
  vi.setSystemTime('2027-03-02T00:01Z');
  launch(game, game.recorder.plan);
  expect(game.recorder.run.options.seed).toBe(20270302);
});

describe.each(['save', 'scenario', 'map'])('where a %s is expected', (expected) => {
  async function open(contents) {
    const game = openBrowser(newSave()).openTab();
    await openFile(game, new File([contents], 'file.json'), expected);
    return game;
  }
  const fixture = (name) => open(readFileSync(`test/fixtures/${name}`));

  test('each kind of file goes to its own place', async () => {
    expect((await fixture('save-format-1.json')).question.proceed).toBe('Import');
    expect((await fixture('scenario-format-1.json')).lab).not.toBeNull();
    for (const name of ['map-format-1.tmj', 'map-format-1.tmx']) {
      expect((await fixture(name)).recorder.plan.map).toBeDefined();
    }
  });

  test('a bad file is refused as what it is, and the player stays put', async () => {
    const game = await open('{"format": 1, "ticks": -1}');
    expect([game.screen, noticesOf(game)]).toEqual(['title', expect.stringMatching(/file.json: ticks/)]);
  });
});
