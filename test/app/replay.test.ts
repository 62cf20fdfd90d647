import { beforeAll, expect, test } from 'vitest';
import { clipSize } from '../../src/app/replay/filming';
import { Replay } from '../../src/app/replay/replay';
import { History } from '../../src/history/history';
import { IDLE } from '../../src/sim';
import { distanceBetween, hashRun, positionOf, shipIndex, ticksIn } from '../../src/sim/read';
import { advance, becalm, begin, hit } from '../sim/run/support';
import { CAMPAIGN, FRAME, openBrowser } from './support';

let browser, game, loss;

beforeAll(() => {
  browser = openBrowser();
  game = browser.openTab({ ...IDLE, moveX: 1 });
  game.start(CAMPAIGN);
  const { world } = game.recorder.run;
  // The first blow after these few seconds is the last.
  world.bodies.health[shipIndex(world)] = 0.01;
  world.players[0].ship.graceTicks = ticksIn(3);
  while (game.screen !== 'result') {
    if (game.choice) game.choose(0);
    else game.frame(4 * FRAME);
  }
  loss = game.recorder.history.loss;
}, 120_000);

function playToEnd(replay) {
  const pictures = [];
  while (!replay.isOver) pictures.push(replay.frame(FRAME));
  return pictures;
}

test('a lost run is replayed to the same end, and neither it nor the save changes', () => {
  const [hash, stored] = [hashRun(game.recorder.run), [...browser.stored]];
  const replay = new Replay(loss, () => 0);
  const pictures = playToEnd(replay);
  expect(hashRun(pictures.at(-1).run)).toBe(hash);
  expect(pictures.flatMap(({ events }) => events)).toContainEqual(loss.blow);
  expect(pictures.at(-1).focus).toEqual({ x: loss.blow.x, y: loss.blow.y });
  expect(replay.paused.value).toBe(true);
  expect([hashRun(game.recorder.run), [...browser.stored]]).toEqual([hash, stored]);

  replay.togglePause();
  expect(replay.frame(FRAME).world.tick).toBe(loss.from + 1);
});

test('a pilot who was mended in the last moments is followed from the wreck on', () => {
  const run = becalm(begin({ secondShip: 'wisp' }));
  const { world } = run;
  const { core } = run.sector.map;
  const second = world.players[1];
  world.bodies.place(shipIndex(world, second), core.x + 10, core.y);
  hit(run, Object.assign(second.ship, { graceTicks: 0 }).body, 'enemy');
  advance(run, 1);
  Object.assign(second.wreck, { wasLifted: true, mended: 0.9 });
  const lying = positionOf(world, world.bodies.indexOf(second.wreck.body));
  const history = new History(run);
  const fly = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) history.step({ commands: [IDLE, { ...IDLE, moveX: 1 }] });
  };
  fly(ticksIn(2));
  for (const { ship } of world.players) {
    hit(run, Object.assign(ship, { graceTicks: 0 }).body, 'enemy');
    fly(1);
  }
  expect(distanceBetween(history.loss.blow, lying)).toBeGreaterThan(30);
  expect(distanceBetween(new Replay(history.loss, () => 0).frame(FRAME).focus, lying)).toBeLessThan(1);
});

test('it pauses, and slows down', () => {
  const replay = new Replay(loss, () => 0);
  const ticksOver = (frames) => {
    const before = replay.tick.value;
    for (let frame = 0; frame < frames; frame++) replay.frame(FRAME);
    return replay.tick.value - before;
  };
  expect(ticksOver(4)).toBe(4);
  replay.pace.value = 0.25;
  expect(ticksOver(8)).toBe(2);
  replay.togglePause();
  expect(ticksOver(8)).toBe(0);
});

test('a tick is the same whether it is reached forwards or backwards', () => {
  const replay = new Replay(loss, () => 0);
  replay.togglePause();
  const hashAt = (tick) => {
    replay.seek(tick);
    return hashRun(replay.frame(FRAME).run);
  };
  const middle = loss.from + 47;
  const first = hashAt(middle);
  expect(hashAt(middle + ticksIn(1))).not.toBe(first);
  expect(hashAt(middle)).toBe(first);
});

test('a long way is hurried over several frames, with no picture until it is there', () => {
  let clock = 0;
  const replay = new Replay(loss, () => clock++);
  replay.seek(loss.from + 100);
  replay.togglePause();
  expect(replay.frame(FRAME)).toBeNull();
  while (!replay.frame(FRAME));
  expect(replay.picture.value.world.tick).toBe(loss.from + 100);
});

test('going back from the replay returns to the result', () => {
  game.open('replay');
  game.frame(FRAME);
  expect(game.screen).toBe('replay');
  game.back();
  expect(game.screen).toBe('result');
});

test.each([
  [960, 540, 960, 540],
  [667, 375, 668, 376],
  [3840, 2160, 1280, 720],
  [780, 1688, 652, 1412],
])('a canvas of %i by %i is filmed at %i by %i', (width, height, ...size) => {
  expect(Object.values(clipSize({ width, height }))).toEqual(size);
});
