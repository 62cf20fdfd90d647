import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSave } from '../../src/formats/save';
import { ACTIONS, BINDINGS_PER_ACTION, DEFAULT_BUTTONS, DEFAULT_KEYS } from '../../src/input/bindings';
import {
  isReservedKey,
  overridesOf,
  rebind,
  resolveButtons,
  leftHalfOf,
  resolveKeys,
  unbind,
} from '../../src/input/bindings';

describe('rebinding', () => {
  test('a free key replaces the one in its slot', () => {
    expect(overridesOf(DEFAULT_KEYS, rebind(DEFAULT_KEYS, 'dash', 0, 'KeyJ'))).toEqual({ dash: ['KeyJ'] });
  });

  test('a key in use is swapped, so that neither action is left without one', () => {
    expect(overridesOf(DEFAULT_KEYS, rebind(DEFAULT_KEYS, 'dash', 0, 'KeyE'))).toEqual({
      dash: ['KeyE'],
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
    const keys = unbind(unbind(DEFAULT_KEYS, 'grip', 1), 'rally', 0);
    const overrides = overridesOf(DEFAULT_KEYS, keys);
    expect(overrides).toEqual({ grip: ['Mouse2'], rally: [] });
    expect(resolveKeys(overrides)).toEqual(keys);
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
      expect(resolveButtons(overridesOf(DEFAULT_BUTTONS, bindings))).toEqual(bindings);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('a saved key beats a default, and unknown actions are ignored', () => {
  const keys = resolveKeys({ dash: ['KeyW', 'KeyW'], warp: ['KeyA'] });
  expect(keys).toEqual({ ...DEFAULT_KEYS, dash: ['KeyW'], up: ['ArrowUp'] });
});

test("the browser's own keys cannot be bound", () => {
  expect(['Escape', 'Tab', 'F11', 'ControlLeft', 'MetaRight', ''].every(isReservedKey)).toBe(true);
  expect(['KeyF', 'ShiftLeft', 'Enter', 'Mouse1'].some(isReservedKey)).toBe(false);
});

describe('a save from before the grip and the rally', () => {
  test('gets the new defaults in full if nothing was rebound', () => {
    const { settings } = parseSave(
      '{ "format": 1, "progress": {}, "settings": { "keys": {}, "buttons": {} } }',
    );
    expect(resolveKeys(settings.keys)).toMatchObject({
      dash: ['Space'],
      grip: ['Mouse2', 'ShiftLeft'],
      rally: ['KeyQ'],
    });
    expect(resolveButtons(settings.buttons)).toMatchObject({ dash: [5, 7], grip: [6], rally: [2] });
  });

  test('keeps every stored binding, and the new actions take free ones', () => {
    const { keys, buttons } = parseSave(readFileSync('test/fixtures/save-format-1.json', 'utf8')).settings;
    expect(resolveKeys(keys)).toEqual({ ...DEFAULT_KEYS, ...keys, grip: ['KeyG'], rally: ['KeyC'] });
    expect(resolveButtons(buttons)).toEqual({ ...DEFAULT_BUTTONS, ...buttons, grip: [4], rally: [2] });
  });

  test('can grip with the keyboard alone, though the right button is free', () => {
    expect(resolveKeys({ dash: ['ShiftLeft'] }).grip).toEqual(['Mouse2', 'KeyG']);
  });

  test('has a key for each new action, whatever else was bound', () => {
    const older = ACTIONS.filter((action) => !['grip', 'rally', 'build'].includes(action));
    const codes = [
      'Mouse2',
      'ShiftLeft',
      ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
    ];
    const property = fc.property(fc.shuffledSubarray(codes, { minLength: 20 }), (taken) => {
      const stored = Object.fromEntries(
        older.map((action, row) => [action, taken.slice(2 * row, 2 * row + 2)]),
      );
      const { grip, rally, build, ...others } = resolveKeys(stored);
      expect(others).toEqual(stored);
      for (const keys of [grip, rally, build]) expect(keys.at(-1)).toMatch(/^(Key|Digit|Shift)/);
      expect(new Set([...taken, ...grip, ...rally, ...build]).size).toBe(
        taken.length + grip.length + rally.length + build.length,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

test('the left half of a shared keyboard gives up the keys of the right, and is left no action short', () => {
  const half = leftHalfOf(resolveKeys({ up: ['ArrowUp'], dash: ['KeyM'], rally: ['KeyZ'] }));
  expect([half.up, half.left, half.dash, half.rally]).toEqual([['KeyW'], ['KeyA'], ['Space'], ['KeyZ']]);
});
