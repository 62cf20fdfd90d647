import { afterEach, describe, expect, test, vi } from 'vitest';
import { Gamepads } from '../../src/input/gamepad';
import { CENTRED } from '../../src/input/sticks';

function pad({ index = 0, id = 'pad', mapping = 'standard', axes = [0, 0, 0, 0], down = [] } = {}) {
  const buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) }));
  return { index, id, mapping, axes, buttons, connected: true };
}

function poll(gamepads, ...pads) {
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  return gamepads.poll();
}

afterEach(() => vi.unstubAllGlobals());

test('a press is reported once', () => {
  const gamepads = new Gamepads();
  expect(poll(gamepads, null, pad({ index: 1, down: [5] })).pressed).toEqual([5]);
  expect(poll(gamepads, null, pad({ index: 1, down: [5] })).pressed).toEqual([]);
});

test('unplugging is reported once and centres the sticks', () => {
  const gamepads = new Gamepads();
  poll(gamepads, pad({ axes: [1, 0, 0, 0] }));
  expect(gamepads.state.thrust.x).toBe(1);
  expect([poll(gamepads, null).lost, poll(gamepads, null).lost]).toEqual([true, false]);
  expect(gamepads.state.thrust).toEqual(CENTRED);
});

test('the pad last used is followed, and unplugging another is no loss', () => {
  const gamepads = new Gamepads();
  poll(gamepads, pad({ id: 'first', down: [0] }), pad({ index: 1, id: 'second' }));
  poll(gamepads, pad({ id: 'first' }), pad({ index: 1, id: 'second', down: [0] }));
  expect(poll(gamepads, null, pad({ index: 1, id: 'second' })).lost).toBe(false);
  expect(gamepads.id).toBe('second');
});

test('neither a worn stick nor a set of pedals counts as use', () => {
  const pedals = pad({ index: 1, mapping: '', axes: [-1, -1] });
  expect(poll(new Gamepads(), pad({ axes: [0.15, 0.15, -0.15, 0.15] }), pedals).used).toBe(false);
});

describe('a pad without the standard mapping', () => {
  afterEach(() => vi.useRealTimers());

  /** Wakes such a pad, and returns a function that gives its sticks for some readings. */
  function wake(axes) {
    const gamepads = new Gamepads();
    poll(gamepads, pad({ mapping: '', axes, down: [0] }));
    return (readings) => {
      poll(gamepads, pad({ mapping: '', axes: readings }));
      return [gamepads.state.thrust, gamepads.state.aim].flatMap(({ x, y }) => [x, y]);
    };
  }

  test.each([[[0, 0, -1, 0]], [[0, 0, -1, -1]], [[-1, 1, 0, 0]], [[0, 0, 0, 0.6]]])(
    'neither flies nor fires while it rests at %j',
    (axes) => expect(wake(axes)(axes)).toEqual([0, 0, 0, 0]),
  );

  test('has its sticks found among its triggers, which do nothing as they are pulled and let go', () => {
    const sticksAt = wake([0, 0, -1, 0, 0, -1]);
    for (const pull of [0, 1, 0, -1]) expect(sticksAt([0, 0, pull, 0, 0, pull])).toEqual([0, 0, 0, 0]);
    expect(sticksAt([-1, 0, -1, 0, 1, -1])).toEqual([-1, 0, 0, 1]);
  });

  test('does not fire for a trigger that reads 0 until it is first touched', () => {
    const sticksAt = wake([0, 0, 0, 0, 0, 0]);
    for (const pull of [-0.97, 1, -1]) expect(sticksAt([0, 0, pull, 0, 0, 0])).toEqual([0, 0, 0, 0]);
  });

  test('regains a stick that was held over as it woke', () => {
    vi.useFakeTimers();
    const sticksAt = wake([1, 0, 0, 0]);
    vi.advanceTimersByTime(2000);
    sticksAt([0, 0, 0, 0]);
    expect(sticksAt([1, 0, 0, 0])).toEqual([1, 0, 0, 0]);
  });
});

test('a page that denies gamepads simply has none', () => {
  vi.stubGlobal('navigator', {
    getGamepads() {
      throw new DOMException('Denied', 'SecurityError');
    },
  });
  expect(new Gamepads().poll()).toEqual({ pressed: [], used: false, lost: false });
});

test('a weak rumble does not cut a strong one short', () => {
  const gamepads = new Gamepads();
  const playEffect = vi.fn(async () => 'complete');
  poll(gamepads, { ...pad({ down: [0] }), vibrationActuator: { playEffect } });
  gamepads.rumble({ strength: 1, milliseconds: 300 }, 0);
  gamepads.rumble({ strength: 0.2, milliseconds: 50 }, 100);
  gamepads.rumble({ strength: 0.3, milliseconds: 50 }, 300);
  expect(playEffect.mock.calls.map(([, effect]) => effect.weakMagnitude)).toEqual([1, 0.3]);
});

test('a pad that is not admitted is not followed, and what it holds is no news once it is', () => {
  const gamepads = new Gamepads();
  vi.stubGlobal('navigator', { getGamepads: () => [pad({ down: [1] })] });
  expect([gamepads.poll(() => false).used, gamepads.poll().used, gamepads.key]).toEqual([false, false, null]);
});
