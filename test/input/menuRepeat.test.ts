import { expect, test } from 'vitest';
import { PAD } from '../../src/input/bindings';
import { directionOf, MenuRepeat } from '../../src/input/menuRepeat';

test('the D-pad beats the stick, whose longer axis counts once it is well over', () => {
  expect(directionOf(new Set([PAD.left]), { x: 1, y: 0 })).toBe('left');
  expect(directionOf(new Set(), { x: 0.5, y: -0.7 })).toBe('up');
  expect(directionOf(new Set(), { x: 0.3, y: 0.3 })).toBeNull();
});

test('a held direction steps at once, waits, then repeats', () => {
  const repeat = new MenuRepeat();
  const times = Array.from({ length: 70 }, (_, frame) => frame * 10);
  expect(times.filter((now) => repeat.step('down', now))).toEqual([0, 380, 490, 600]);
  expect(repeat.step('up', 700)).toBe('up');
});

test('a stick held as a menu opens does nothing until it is let go', () => {
  const repeat = new MenuRepeat();
  repeat.muteUntilCentred();
  const steps = (['left', 'up', null, 'up'] as const).map((held, second) => repeat.step(held, second * 1000));
  expect(steps).toEqual([null, null, null, 'up']);
});
