// Whatever ends or replaces a run, the player keeps what it had earned, exactly once, and is asked before a
// waiting run is replaced. Two tabs do anything in any order, beside a model of what is owed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { launch, offerToReplaceSave, quitToTitle } from '../../src/app/actions';
import { RECORD_EVERY_TICKS } from '../../src/app/runRecorder';
import { firstSave } from '../../src/app/tides';
import { FEATS } from '../../src/content/feats';
import { summaryOfRun } from '../../src/progress/runSummary';
import { paymentsFor, sumOf } from '../../src/progress/salvage';
import { agree, CAMPAIGN, clearSector, fight, openBrowser } from './support';

/** With the smallest tide, which is the quickest to set up. */
const BLANK = firstSave();
const COUNTS = ['kills', 'sectors', 'salvage'];
const newRun = () => ({ kills: 0, sectors: 0, salvage: 0 });

/** A run is owed the most that it has ever reached. `flying` is the run that each tab may earn for. */
class Owed {
  runs = [];
  waiting = null;
  flying = [null, null];

  start(tab, waits) {
    const run = newRun();
    this.runs.push(run);
    if (waits) this.take(run);
    this.flying[tab] = run;
  }

  /** Whichever tab was flying the waiting run stops. */
  take(run) {
    this.flying = this.flying.map((other) => (other === this.waiting ? null : other));
    this.waiting = run;
  }

  earn(tab, { run }) {
    const owed = this.flying[tab];
    if (!owed) return;
    const salvage = sumOf(paymentsFor(summaryOfRun(run)));
    const reached = { kills: run.tally.kills, sectors: run.sectorsCleared, salvage };
    for (const name of COUNTS) owed[name] = Math.max(owed[name], reached[name]);
  }

  end(tab) {
    if (this.flying[tab] === this.waiting) this.waiting = null;
    this.flying[tab] = null;
  }

  copy() {
    return Object.assign(new Owed(), structuredClone({ runs: this.runs, waiting: this.waiting }));
  }

  total(name) {
    return this.runs.reduce((sum, run) => sum + run[name], 0);
  }
}

const isFlying = (game) => game.recorder && !game.recorder.ended;

function backToTheFight(game) {
  while (game.screen === 'pause' || game.choice) {
    if (game.screen === 'pause') game.back();
    else game.choose(0);
  }
  return isFlying(game);
}

function replaceSave(table, game, save, owed) {
  offerToReplaceSave(game, save, 'Replace');
  agree(game);
  table.owed = owed.copy();
}

/** Each is given the whole table, the tab that acts, and a number to vary it by. */
const MOVES = {
  play({ owed }, game, tab, amount) {
    if (!isFlying(game) || !backToTheFight(game)) return;
    const { recorder } = game;
    fight(game, amount, RECORD_EVERY_TICKS);
    owed.earn(tab, recorder);
  },
  playBrieflyAndReload(table, game, tab, amount) {
    const { recorder } = game;
    if (isFlying(game) && backToTheFight(game)) {
      fight(game, amount, 1);
      table.owed.earn(tab, recorder);
      recorder.secure();
    }
    MOVES.crash(table, game, tab);
  },
  clear({ owed }, game, tab) {
    if (!isFlying(game) || game.recorder.plan.mode === 'flood' || !backToTheFight(game)) return;
    const { recorder } = game;
    clearSector(game);
    owed.earn(tab, recorder);
    if (recorder.ended) owed.end(tab);
  },
  launch({ owed }, game, tab, amount) {
    launch(game, CAMPAIGN);
    expect(game.screen === 'question', 'asks').toBe(owed.waiting !== null);
    if (game.question && amount % 4 === 0) return game.back();
    if (game.question) agree(game);
    owed.start(tab, true);
  },
  flood({ owed }, game, tab) {
    launch(game, { mode: 'flood', seed: 1 });
    if (game.question) agree(game);
    owed.start(tab, false);
  },
  quitAndContinue(table, game, tab) {
    const { owed } = table;
    MOVES.quit(table, game, tab);
    game.continueRun();
    if (!owed.waiting) return;
    expect(game.recorder.run.sectorsCleared).toBe(owed.waiting.sectors);
    owed.take(owed.waiting);
    owed.flying[tab] = owed.waiting;
  },
  quit({ owed }, game, tab) {
    if (game.recorder?.resumable) quitToTitle(game);
    else game.showTitle();
    owed.flying[tab] = null;
  },
  end({ owed }, game, tab) {
    if (!isFlying(game)) return;
    game.endRun();
    owed.end(tab);
  },
  crash({ owed, tabs, browser }, _, tab) {
    tabs[tab] = browser.openTab();
    owed.flying[tab] = null;
  },
  hearOtherTab({ owed }, game, tab) {
    game.store.refresh();
    game.frame(0);
    expect(Boolean(isFlying(game)), 'still flying').toBe(owed.flying[tab] !== null);
  },
  export(table, game) {
    table.file = { save: JSON.parse(game.store.exportText()), owed: table.owed.copy() };
  },
  import: (table, game) => replaceSave(table, game, table.file.save, table.file.owed),
  erase: (table, game) => replaceSave(table, game, BLANK, new Owed()),
};

const COMMON = [
  'play',
  'play',
  'play',
  'play',
  'play',
  'clear',
  'launch',
  'launch',
  'quitAndContinue',
  'quitAndContinue',
];

test('two tabs are paid what is owed, whatever they do', { tags: 'soak' }, () => {
  const name = fc.constantFrom(...Object.keys(MOVES), ...COMMON);
  const move = fc.noBias(fc.tuple(name, fc.nat(1), fc.integer({ min: 1, max: 3000 })));
  let paidMoves = 0;
  const property = fc.property(fc.array(move, { minLength: 50, maxLength: 50 }), (moves) => {
    const browser = openBrowser(BLANK);
    const tabs = [browser.openTab(), browser.openTab()];
    const table = { browser, tabs, owed: new Owed(), file: { save: BLANK, owed: new Owed() } };
    for (const [name, tab, amount] of moves) {
      MOVES[name](table, tabs[tab], tab, amount);
      const { progress, suspended } = browser.save();
      for (const count of COUNTS) expect(progress.totals[count], count).toBe(table.owed.total(count));
      const forFeats = sumOf(FEATS.filter(({ id }) => progress.feats.includes(id)));
      expect(progress.salvage).toBe(table.owed.total('salvage') + forFeats);
      expect(suspended?.checkpoint.sector).toBe(table.owed.waiting?.sectors);
      if (progress.salvage > 0) paidMoves++;
    }
  });
  fc.assert(property, { seed: 11, numRuns: 16 });
  expect(paidMoves).toBeGreaterThan(200);
});
