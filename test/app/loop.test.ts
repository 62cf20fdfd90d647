import { describe, expect, test } from 'vitest';
import { Loop } from '../../src/app/loop/loop';
import { RunSession } from '../../src/app/sessions/runSession';
import { smallerTideFor } from '../../src/app/tides';
import { CONTENT } from '../../src/content';
import { Pilot } from '../../src/input/pilot';
import { choose } from '../../src/sim/run/choices';
import { stepRun } from '../../src/sim/run/run';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { hashRun } from '../../src/sim/state/hash';
import { IDLE } from '../../src/sim/state/input';

const FRAME = 1000 / 60;
const frozenClock = () => 0;

function newRun(options = {}) {
  return startRun(CONTENT, { ...defaultOptions(CONTENT), seed: 3, ...options });
}

/** A session that only counts its ticks, each of which takes `cost` milliseconds and raises `events`. */
function counter(cost = 0, pilot = () => IDLE) {
  const state = { ticks: 0, now: 0, events: [], commands: [] };
  const session = {
    world: state,
    step(command) {
      state.commands.push(command());
      state.ticks++;
      state.now += cost;
      return true;
    },
  };
  return { state, loop: new Loop(session, pilot, () => state.now) };
}

function pass(loop, frames, milliseconds, speed = 1) {
  return Array.from({ length: frames }, () => loop.frame(milliseconds, speed));
}

describe('the same commands give the same hash', () => {
  const TICKS = 900;
  const commandAt = (tick) => ({
    ...IDLE,
    moveX: Math.cos(tick / 50),
    moveY: Math.sin(tick / 31),
    aimX: 1,
    aimY: Math.sin(tick / 9),
    fire: true,
    dash: tick % 200 === 0,
    drop: tick % 300 === 299 ? 0 : IDLE.drop,
  });

  const reference = newRun();
  while (reference.ticks < TICKS) {
    if (reference.choice) choose(reference, 0);
    else stepRun(reference, { commands: [commandAt(reference.ticks)] });
  }

  test.each([
    ['at 30 Hz', () => 1000 / 30],
    ['at 60 Hz', () => FRAME],
    ['at 144 Hz', () => 1000 / 144],
    ['with uneven frames', (frame) => 3 + ((frame * 37) % 50)],
    ['after a 5 s stall', (frame) => (frame === 100 ? 5000 : FRAME)],
  ])('%s', (_, lengthOf) => {
    const run = newRun();
    const session = new RunSession(run, null);
    const step = session.step.bind(session);
    session.step = (pilot) => run.ticks < TICKS && step(pilot);
    const loop = new Loop(session, () => commandAt(run.ticks), frozenClock);
    for (let frame = 0; run.ticks < TICKS; frame++) {
      loop.frame(lengthOf(frame), 1);
      if (run.choice && run.ticks < TICKS) choose(run, 0);
    }
    expect(hashRun(run)).toBe(hashRun(reference));
  });
});

test.each([20, 30, 60, 75, 144, 240])('ten seconds at %i Hz are 600 ticks', (rate) => {
  const { state, loop } = counter();
  pass(loop, rate * 10, 1000 / rate);
  expect(state.ticks).toBe(600);
  expect(loop.keepingUp).toBeCloseTo(1);
});

test('a stall is one tick, and is never made up', () => {
  const { state, loop } = counter();
  loop.frame(5000, 1);
  expect(state.ticks).toBe(1);
  pass(loop, 60, FRAME);
  expect(state.ticks).toBe(61);
  expect(loop.keepingUp).toBeGreaterThan(0.9);
});

test('game speed scales the ticks, and a pause stops them and the effects', () => {
  const { state, loop } = counter();
  pass(loop, 120, FRAME, 0.5);
  expect(state.ticks).toBe(60);
  expect(pass(loop, 60, FRAME, 0).map(({ seconds }) => seconds)).toEqual(Array(60).fill(0));
  expect(state.ticks).toBe(60);
});

test('the picture moves evenly between ticks', () => {
  const { state, loop } = counter();
  for (let frame = 1; frame <= 144; frame++) {
    const { blend } = loop.frame(1000 / 144, 1);
    expect(state.ticks + blend).toBeCloseTo((frame * 60) / 144, 4);
  }
});

test('a device that cannot keep up takes one tick a frame, and knows how slow it is', () => {
  const { state, loop } = counter(30);
  pass(loop, 600, 2 * FRAME);
  expect(state.ticks).toBe(600);
  expect(loop.keepingUp).toBeCloseTo(0.5, 1);
});

test('only a Flood that is slowed by its crowd offers a smaller tide', () => {
  const offer = (mode, swarmCount, keepingUp) => {
    const run = newRun({ mode, tide: 20_000 });
    run.sector.swarmCount = swarmCount;
    return smallerTideFor(run, keepingUp);
  };
  expect(offer('flood', 12_000, 0.5)).toBe(5000);
  expect(offer('flood', 4000, 0.5)).toBe(2000);
  expect(offer('flood', 300, 0.5)).toBeNull();
  expect(offer('flood', 12_000, 0.95)).toBeNull();
  expect(offer('campaign', 12_000, 0.5)).toBeNull();
});

test('a press on a frame without a tick reaches the next tick, once', () => {
  const pilot = new Pilot();
  const still = { x: 0, y: 0 };
  const hands = { device: 'mouse', isHeld: () => false, thrustStick: still, aimStick: still, pointer: still };
  const { state, loop } = counter(0, () => pilot.command(hands, { autoAim: false, autoFire: false }));
  pilot.press('dash');
  loop.frame(1000 / 240, 1);
  expect(state.ticks).toBe(0);
  pass(loop, 11, 1000 / 240);
  expect(state.commands.map(({ dash }) => dash)).toEqual([true, false, false]);
});

test("every tick's events reach exactly one picture", () => {
  const { state, loop } = counter();
  state.events = [{ type: 'dashReady' }];
  const pictures = [...pass(loop, 10, 3 * FRAME), ...pass(loop, 40, FRAME / 4)];
  expect(pictures.flatMap(({ events }) => events)).toHaveLength(40);
});

test('a falling pylon slows time for a moment only', () => {
  const { state, loop } = counter();
  state.events = [{ type: 'milestone' }];
  loop.frame(FRAME, 1);
  state.events = [];
  pass(loop, 60, FRAME);
  const slowed = state.ticks;
  expect(slowed).toBeLessThan(45);
  pass(loop, 60, FRAME);
  expect(state.ticks).toBe(slowed + 60);
});

test('once advanced, it moves only by advance', () => {
  const { state, loop } = counter();
  loop.advance(25);
  expect(pass(loop, 30, FRAME).at(-1).blend).toBe(1);
  expect(state.ticks).toBe(25);
});
