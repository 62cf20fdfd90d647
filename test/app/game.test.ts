import { describe, expect, test } from 'vitest';
import { changeSettings, launch, offerToReplaceSave, restartWithTide } from '../../src/app/actions';
import { automationFor } from '../../src/app/automation';
import { CONTENT } from '../../src/content';
import { MAPS } from '../../src/content/maps';
import { newSave } from '../../src/formats/save';
import { validateScenario } from '../../src/formats/scenario';
import { skipTutorial } from '../../src/progress/tutorial';
import { stageScenario, stepStaging } from '../../src/sim/modes/scenario/staging';
import { hashWorld } from '../../src/sim/state/hash';
import { IDLE } from '../../src/sim/state/input';
import { NONE, shipIndex, ticksIn } from '../../src/sim/read';
import { kill } from '../../src/sim/systems/combat/death';
import { veteranSave } from '../browser/support/campaign';
import { CAMPAIGN, FRAME, openBrowser } from './support';

function open(save = null, command = IDLE) {
  const game = openBrowser(save).openTab(command);
  return { game, store: game.store, breakline: automationFor(game) };
}

function play(game, frames) {
  for (let frame = 0; frame < frames; frame++) game.frame(FRAME);
}

/** Loses the ship once the run is long enough to count, however long it could have lasted. */
function reachResult(game, move) {
  while (game.screen !== 'result') {
    if (game.choice) game.choose(0);
    const { world, ticks } = game.recorder.run;
    const ship = shipIndex(world);
    if (ticks > ticksIn(11) && ship !== NONE)
      kill(world, ship, { by: 'enemy', cause: 'chaser', direction: { x: 1, y: 0 } });
    move();
  }
}

const playToResult = (game) => reachResult(game, () => game.frame(4 * FRAME));
const advanceToResult = (game) => reachResult(game, () => game.advance(100));

describe('window.breakline', () => {
  test('has no frame on the title, though a battle plays behind it', () => {
    const { game, breakline } = open();
    const { tick } = game.session.world;
    breakline.advance(100);
    play(game, 10);
    expect(game.session.world.tick).toBe(tick + 10);
    expect(breakline.frame()).toBeNull();
  });

  test('advances with the held input, and time no longer moves the run', () => {
    const { game, breakline } = open(null, { ...IDLE, moveY: 1 });
    game.start(CAMPAIGN);
    breakline.advance(20);
    play(game, 10);
    const { tick, paused, bodies } = breakline.frame();
    expect({ tick, paused }).toEqual({ tick: 20, paused: false });
    expect(bodies.find(({ kind }) => kind === 'ship').vy).toBeGreaterThan(30);
  });

  test('stops at a choice for the player, but a bot makes its own', () => {
    const { game, breakline } = open();
    game.start(CAMPAIGN);
    game.recorder.run.owed.push({ type: 'level', seat: 0 });
    breakline.advance(100);
    expect(breakline.frame()).toMatchObject({ tick: 1, paused: true });
    expect(game.screen).toBe('cards');

    game.start({ ...CAMPAIGN, bot: 'novice' });
    game.recorder.run.owed.push({ type: 'level', seat: 0 });
    breakline.advance(100);
    expect(breakline.frame()).toMatchObject({ tick: 100, paused: false });
  });

  test('loads a scenario that runs as it does headless, whatever the idle devices say', () => {
    const { game, breakline } = open(null, { ...IDLE, fire: true, autoAim: true });
    const scenario = {
      format: 1,
      ticks: 60,
      bodies: [{ id: 'me', kind: 'ship', at: [0, 0] }],
      crowds: [{ kind: 'chaser', count: 30, at: [40, 0], radius: 15 }],
      script: [{ tick: 0, input: { move: [0, 1] } }],
    };
    const staging = stageScenario(CONTENT, validateScenario(scenario, CONTENT));
    for (let tick = 0; tick < 60; tick++) stepStaging(staging);
    breakline.load(scenario);
    play(game, 5);
    expect(breakline.frame().tick).toBe(0);
    breakline.advance(60);
    expect(breakline.frame().hash).toBe(hashWorld(staging.world));
  });

  test('refuses a bad scenario or tick count, and the run goes on', () => {
    const { game, breakline } = open();
    game.start(CAMPAIGN);
    expect(() => breakline.load({ format: 1 })).toThrow(/ticks/);
    for (const ticks of [-1, 0.5, NaN, Infinity, '3'])
      expect(() => breakline.advance(ticks)).toThrow(/whole number/);
    play(game, 5);
    expect(breakline.frame().tick).toBe(5);
  });
});

describe('progress', () => {
  test('a run is stored as it starts, and paid as it ends', () => {
    const { game, store } = open();
    game.start(CAMPAIGN);
    expect(store.save.suspended.checkpoint.sector).toBe(0);
    playToResult(game);
    expect(store.save.suspended).toBeNull();
    expect(store.save.progress.totals.runs).toBe(1);
    expect(game.recorder.earnings.feats.map(({ id }) => id)).toContain('first-sortie');
  });

  test.each([
    ['a bot', { ...CAMPAIGN, bot: 'idle' }, playToResult],
    ['a custom map', { ...CAMPAIGN, map: MAPS.causeway }, playToResult],
    ['a run that was advanced', CAMPAIGN, advanceToResult],
  ])('%s leaves the save as it was', (_, plan, finish) => {
    const { game, store } = open(veteranSave());
    const before = store.save;
    game.startBeside(plan);
    finish(game);
    game.showTitle();
    expect(store.save).toEqual(before);
  });

  test('a newcomer is spared most damage at first, unmarked, but not for long and not in Daily', () => {
    const shareAt = (seconds: number, plan = CAMPAIGN, save = newSave()) => {
      const { game } = open(save);
      game.start(plan);
      game.recorder.run.ticks = seconds * 60;
      play(game, 1);
      expect(game.recorder.assisted).toBe(false);
      return game.recorder.run.world.damageShare;
    };
    expect([shareAt(0), shareAt(45)]).toEqual([0.15, 1]);
    expect([shareAt(0, { mode: 'daily' }), shareAt(0, CAMPAIGN, skipTutorial(newSave()))]).toEqual([1, 1]);
  });

  test('an assist marks the run for good, even if it is turned off again', () => {
    const { game, store } = open(skipTutorial(newSave()));
    game.start(CAMPAIGN);
    changeSettings(game, { damageAssist: 0.5 });
    play(game, 1);
    expect(game.recorder.run.assist.damageShare).toBe(0.5);
    changeSettings(game, { damageAssist: 1 });
    game.showTitle();
    game.continueRun();
    play(game, 1);
    expect(store.save.suspended.ticket.assisted).toBe(true);
  });

  test('a new run asks before it replaces a waiting one, and Flood does not replace it', () => {
    const { game, store } = open(veteranSave());
    launch(game, CAMPAIGN);
    expect(game.screen).toBe('question');
    game.back();
    launch(game, { mode: 'flood' });
    expect(game.screen).toBe('play');
    expect(store.save.suspended.checkpoint.sector).toBe(1);
  });

  test('a run in progress writes nothing to a save that replaces its own', () => {
    const { game, store } = open(veteranSave());
    game.continueRun();
    offerToReplaceSave(game, newSave(), 'Erase');
    game.question.onProceed();
    expect(game.screen).toBe('title');
    expect(store.save).toEqual(newSave());
  });
});

test('a pause or a fault stops the run, and it comes back whole', () => {
  const { game, breakline } = open();
  game.start(CAMPAIGN);
  play(game, 30);
  const { hash } = breakline.frame();
  game.setFault({ kind: 'graphics', cause: '' });
  play(game, 30);
  game.setFault(null);
  play(game, 30);
  expect(game.screen).toBe('pause');
  expect(breakline.frame().hash).toBe(hash);
  game.back();
  play(game, 30);
  expect(breakline.frame().tick).toBeGreaterThan(30);
});

test.each([
  ['pauses', (game) => game.pause()],
  ['takes the smaller tide', (game) => restartWithTide(game, game.recorder.smallerTide)],
])('the notice of a slow Flood goes when the player %s', (_, answer) => {
  const { game } = open();
  game.start({ mode: 'flood', seed: 1 });
  for (let frame = 0; frame < 12; frame++) game.frame(200);
  game.recorder.run.sector.swarmCount = 6000;
  game.frame(0);
  expect([game.recorder.smallerTide, game.notices.shown.length]).toEqual([5000, 1]);
  answer(game);
  expect(game.notices.shown).toEqual([]);
});
