import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTIONS, BINDINGS_PER_ACTION, DEFAULT_BUTTONS, DEFAULT_KEYS } from '../../src/input/bindings';
import { isReservedKey, overridesOf, rebind, resolveBindings, unbind } from '../../src/input/bindings';

describe('rebinding', () => {
  test('a free key replaces the one in its slot', () => {
    expect(overridesOf(DEFAULT_KEYS, rebind(DEFAULT_KEYS, 'dash', 0, 'ShiftLeft'))).toEqual({
      dash: ['ShiftLeft', 'Mouse2'],
    });
  });

  test('a key in use is swapped, so that neither action is left without one', () => {
    expect(overridesOf(DEFAULT_KEYS, rebind(DEFAULT_KEYS, 'dash', 0, 'KeyE'))).toEqual({
      dash: ['KeyE', 'Mouse2'],
      drop: ['Space'],
    });
  });

  test('a button put in an empty slot leaves its old action', () => {
    expect(overridesOf(DEFAULT_BUTTONS, rebind(DEFAULT_BUTTONS, 'fire', 1, 7))).toEqual({
      fire: [7],
      dash: [5],
    });
  });

  test("binding an action's own key changes nothing or reorders its slots", () => {
    expect(rebind(DEFAULT_KEYS, 'up', 0, 'KeyW')).toEqual(DEFAULT_KEYS);
    expect(rebind(DEFAULT_KEYS, 'drop', 1, 'KeyE')).toEqual(DEFAULT_KEYS);
    expect(rebind(DEFAULT_KEYS, 'up', 0, 'ArrowUp').up).toEqual(['ArrowUp', 'KeyW']);
  });

  test('a cleared key stays cleared in the save, even if it was the last', () => {
    const keys = unbind(unbind(DEFAULT_KEYS, 'dash', 0), 'drop', 0);
    const overrides = overridesOf(DEFAULT_KEYS, keys);
    expect(overrides).toEqual({ dash: ['Mouse2'], drop: [] });
    expect(resolveBindings(DEFAULT_KEYS, overrides)).toEqual(keys);
  });

  test('after any changes a button serves one action, and the save gives the same bindings back', () => {
    const change = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(BINDINGS_PER_ACTION - 1), fc.nat(15));
    const property = fc.property(fc.array(change, { maxLength: 40 }), (changes) => {
      let bindings = DEFAULT_BUTTONS;
      for (const [action, slot, button] of changes) {
        bindings = rebind(bindings, action, slot, button);
        expect(bindings[action]).toContain(button);
        expect(bindings[action].length).toBeLessThanOrEqual(BINDINGS_PER_ACTION);
      }
      const bound = Object.values(bindings).flat();
      expect(new Set(bound).size).toBe(bound.length);
      expect(resolveBindings(DEFAULT_BUTTONS, overridesOf(DEFAULT_BUTTONS, bindings))).toEqual(bindings);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('a saved key beats a default, and unknown actions are ignored', () => {
  const keys = resolveBindings(DEFAULT_KEYS, { dash: ['KeyW', 'KeyW'], warp: ['KeyA'] });
  expect(keys).toEqual({ ...DEFAULT_KEYS, dash: ['KeyW'], up: ['ArrowUp'] });
});

test("the browser's own keys cannot be bound", () => {
  expect(['Escape', 'Tab', 'F11', 'ControlLeft', 'MetaRight', ''].every(isReservedKey)).toBe(true);
  expect(['KeyF', 'ShiftLeft', 'Enter', 'Mouse1'].some(isReservedKey)).toBe(false);
});
