import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { History, LOSS_TICKS, WIND_UP_TICKS } from '../../src/history/history';
import { fork, IDLE, stepRun } from '../../src/sim';
import { hashRun, kindOf, Layer, NONE, positionOf, shipIndex, ticksIn } from '../../src/sim/read';
import { oweHand } from '../../src/sim/run/levels';
import { begin, clearSector, hit } from '../sim/run/support';
import { playedOut, recorded } from './support';

const UNHURT = { type: 'assist', damageShare: 0, mercy: false };

function idle(history, ticks) {
  for (let tick = 0; tick < ticks; tick++) history.step({ commands: [IDLE] });
}

function towardsSwarm(world, player = world.players[0]) {
  if (shipIndex(world, player) === NONE) return IDLE;
  const ship = positionOf(world, shipIndex(world, player));
  const prey = positionOf(world, world.physics.space.nearest(ship, 2000, Layer.Swarm));
  return { ...IDLE, moveX: prey.x - ship.x, moveY: prey.y - ship.y };
}

function loseCore(run, history) {
  history.step({ actions: [{ ...UNHURT, damageShare: 1 }] });
  hit(run, run.sector.core, 'enemy');
  idle(history, 1);
}

describe('an expert’s first 20 s', () => {
  const TICKS = ticksIn(20);
  const run = begin({ seed: 1 });
  let afterThrow;
  const { history, play } = recorded(run);
  test('has the same hashes with a history as without', () => {
    const [plain, bot] = [begin({ seed: 1 }), createBot('expert', 1)];
    let best = null;
    while (run.ticks < TICKS) {
      play(1);
      playTick(plain, bot);
      if (history.bestThrow !== best) afterThrow = fork(run);
      best = history.bestThrow;
      if (run.ticks % 60 === 0) expect(hashRun(run)).toBe(hashRun(plain));
    }
  });

  test('keeps the throw that killed most, from its wind-up, and replays it bit for bit', () => {
    const { kills, from, releaseTick, impact } = history.bestThrow;
    expect(kills).toBeGreaterThan(0);
    expect(kills).toBe(run.tally.bestThrow);
    expect(from).toBe(Math.max(0, releaseTick - WIND_UP_TICKS));
    expect(impact.tick).toBeGreaterThanOrEqual(releaseTick);
    expect(hashRun(playedOut(history.bestThrow))).toBe(hashRun(afterThrow));
    expect(history.moments).toEqual([history.bestThrow]);
  });
});

test('a loss is replayed bit for bit from 10 s before, through rerolls, cards and a change of assist', () => {
  const run = begin({ seed: 2 });
  const history = new History(run);
  run.world.bodies.health[shipIndex(run.world)] = 0.01;
  history.step({ actions: [UNHURT] });
  for (let hand = 0; hand < 3; hand++) oweHand(run, 'level');
  run.sector.quietTick = ticksIn(10);
  run.rerolls = 1;
  while (!run.outcome) {
    while (run.choice) history.step({ actions: [{ type: 'reroll' }, { type: 'choose', index: 1 }] });
    if (run.ticks === ticksIn(11)) history.step({ actions: [{ ...UNHURT, damageShare: 1 }] });
    history.step({ commands: [towardsSwarm(run.world)] });
  }
  const { loss } = history;
  expect(loss).toMatchObject({ from: run.world.tick - LOSS_TICKS, to: run.world.tick });
  expect(loss.blow.cause).toBe(run.loss.cause);
  expect(loss.inputs.flatMap(({ actions }) => actions.map(({ type }) => type))).toEqual(
    expect.arrayContaining(['reroll', 'choose', 'assist']),
  );
  expect(hashRun(playedOut(loss))).toBe(hashRun(run));
});

test('a long run lets its early past go, and replays across a fork', () => {
  const run = begin({ seed: 2 });
  const history = new History(run);
  run.world.bodies.health[shipIndex(run.world)] = 0.01;
  run.sector.quietTick = Infinity;
  history.step({ actions: [UNHURT] });
  idle(history, ticksIn(40));
  history.step({ actions: [{ ...UNHURT, damageShare: 1 }] });
  while (!run.outcome) history.step({ commands: [towardsSwarm(run.world)] });
  expect(history.loss.start.world.tick).toBeGreaterThan(0);
  expect(hashRun(playedOut(history.loss))).toBe(hashRun(run));
});

test('two pilots’ commands are replayed, up to the fall of the second', () => {
  const run = begin({ seed: 2, secondShip: 'wisp' });
  const history = new History(run);
  const { world } = run;
  for (const player of world.players) world.bodies.health[shipIndex(world, player)] = 0.01;
  run.sector.quietTick = Infinity;
  while (!run.outcome) history.step({ commands: world.players.map((player) => towardsSwarm(world, player)) });
  expect(world.players).toHaveLength(2);
  expect(world.events).toContain(history.loss.blow);
  expect(hashRun(playedOut(history.loss))).toBe(hashRun(run));
});

test('a bite names the body that bit', () => {
  const run = begin({ seed: 2 });
  const history = new History(run);
  const { bodies } = run.world;
  const biter = bodies.kind.findIndex(
    (kind, index) => index < bodies.count && run.world.kinds[kind].id === 'chaser',
  );
  const [handle, ship] = [bodies.handle[biter], shipIndex(run.world)];
  bodies.place(biter, bodies.x[ship] + 1, bodies.y[ship]);
  bodies.health[ship] = 0.01;
  run.world.players[0].ship.graceTicks = 0;
  idle(history, 5);
  expect(history.loss.blow).toMatchObject({ cause: 'chaser', killer: handle });
  expect(kindOf(run.world, bodies.indexOf(handle)).id).toBe('chaser');
});

test('ticks taken behind its back cut the past off', () => {
  const run = begin();
  const history = new History(run);
  idle(history, 20);
  stepRun(run, { commands: [IDLE] });
  loseCore(run, history);
  expect(history.loss).toMatchObject({ from: 21, to: 22, blow: { body: run.sector.core, killer: NONE } });
  expect(hashRun(playedOut(history.loss))).toBe(hashRun(run));
});

test('a replay begins no earlier than its sector', () => {
  const run = begin();
  const history = new History(run);
  clearSector(run);
  idle(history, 1);
  while (run.choice) history.step({ actions: [{ type: 'choose', index: 0 }] });
  idle(history, 20);
  loseCore(run, history);
  const { start } = history.loss;
  expect([start.sector.index, start.world.tick]).toEqual([1, 0]);
});

test.each([
  [20_000, 1],
  [100_000, 0],
])('a tide of %i keeps %i replay of its loss', (tide, count) => {
  const run = begin({ mode: 'flood', tide });
  const history = new History(run);
  idle(history, 3);
  loseCore(run, history);
  expect(run.outcome).toBe('lost');
  expect(history.moments).toHaveLength(count);
});
