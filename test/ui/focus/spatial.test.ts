import { expect, test } from 'vitest';
import { nextInDirection } from '../../../src/ui/focus/spatial';

const box = (left, top, width = 100, height = 40) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

test('moves to the neighbour in each direction of a grid', () => {
  const grid = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => box(column * 110, row * 50)));
  const steps = (['up', 'down', 'left', 'right'] as const).map((way) => nextInDirection(grid[4], grid, way));
  expect(steps).toEqual([1, 7, 3, 5]);
});

test('stays put at an edge', () => {
  expect(nextInDirection(box(0, 0), [box(0, 50), box(110, 0)], 'up')).toBe(-1);
});

test('prefers a farther control in line to a nearer one off to the side', () => {
  expect(nextInDirection(box(0, 0), [box(110, 100), box(200, 0)], 'right')).toBe(1);
});

test('reaches a control that is out of line when there is no other', () => {
  expect(nextInDirection(box(0, 0), [box(600, 300)], 'down')).toBe(0);
});

test('goes from a wide control to the one under its middle', () => {
  expect(nextInDirection(box(0, 0, 320), [box(0, 50), box(110, 50), box(220, 50)], 'down')).toBe(1);
});
