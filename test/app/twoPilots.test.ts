import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { changeHangar } from '../../src/app/actions';
import { Game } from '../../src/app/game';
import { CONTENT } from '../../src/content';
import { IDLE } from '../../src/sim';
import { CAMPAIGN, clearSector, fight, openBrowser } from './support';

function openForTwo(browser = openBrowser()) {
  const joined = signal(true);
  const pilots = (seat = 0) => ({ ...IDLE, moveX: seat === 0 ? -1 : 1 });
  const game = new Game(
    CONTENT,
    browser.openTab().store,
    pilots,
    () => 0,
    () => joined.value,
  );
  return { browser, game, joined };
}

test('two people are paid once, and their record stands beside the solo one', () => {
  const { browser, game, joined } = openForTwo();
  for (const [hasJoined, kills] of [
    [false, 100],
    [true, 400],
  ] as const) {
    joined.value = hasJoined;
    game.start(CAMPAIGN);
    fight(game, kills, 1000);
    game.endRun();
  }
  const { records, progress } = browser.save();
  expect(records.map(({ score, secondShip, assisted }) => [score, secondShip, assisted])).toEqual([
    [100, undefined, false],
    [400, 'vanguard', false],
  ]);
  expect(game.recorder.earnings.payments).toContainEqual({ label: 'Kills', salvage: 20 });
  expect(progress.ships.vanguard.score).toBe(100);
});

test('Daily and a link are flown alone, whoever has joined', () => {
  const { game } = openForTwo();
  for (const start of [() => game.start({ mode: 'daily' }), () => game.startBeside(CAMPAIGN)]) {
    start();
    expect([game.session.world.players.length, game.isSolo]).toEqual([1, true]);
  }
});

test('Continue comes back to the hand of the pilot whose turn it was, and waits for them', () => {
  const { browser, game } = openForTwo();
  game.start(CAMPAIGN);
  clearSector(game);
  game.choose(0);
  const builds = game.session.world.players.map(({ build }) => build);

  const later = openForTwo(browser);
  later.joined.value = false;
  later.game.continueRun();
  expect([later.game.chooser, later.game.lacksPartner]).toEqual([1, true]);
  expect(later.game.session.world.players.map(({ build }) => build)).toEqual(builds);

  later.game.callWingmate('expert');
  expect([later.game.lacksPartner, later.game.choice.seat]).toEqual([false, 0]);
  expect(browser.save().suspended.ticket).toMatchObject({ assisted: true, wingmate: 'expert' });
});

test('a wingmate flies, takes its own cards, leaves the supply alone and marks the run, after Continue too', () => {
  const { browser, game, joined } = openForTwo();
  joined.value = false;
  changeHangar(game, { wingmate: 'novice' });
  game.start(CAMPAIGN);
  const fired = Array.from({ length: 240 }, () => (game.stepOnce(), game.session.world.events)).flat();
  expect(
    fired.some(({ type, body }) => type === 'fire' && body === game.session.world.players[1].ship.body),
  ).toBe(true);
  expect(game.recorder.run.tally.squads).toBe(0);
  clearSector(game);

  const later = browser.openTab();
  later.continueRun();
  expect([later.partner, later.recorder.assisted]).toEqual(['novice', true]);
  while (later.choice.type !== 'route') {
    expect(later.choice.seat).toBe(0);
    later.choose(0);
  }
  expect(later.session.world.players[1].build.upgrades).not.toEqual({});
});
