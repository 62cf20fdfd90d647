import { afterEach, expect, test, vi } from 'vitest';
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

test('a page that denies gamepads simply has none', () => {
  vi.stubGlobal('navigator', {
    getGamepads() {
      throw new DOMException('Denied', 'SecurityError');
    },
  });
  expect(new Gamepads().poll()).toEqual({ pressed: [], used: false, lost: false });
});
