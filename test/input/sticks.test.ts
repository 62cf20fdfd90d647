import { expect, test } from 'vitest';
import {
  applyDeadZone,
  CENTRED,
  dragStick,
  STICK_RADIUS,
  THRUST_DEAD_ZONE,
  tiltOf,
} from '../../src/input/sticks';

test.each([
  [0.15, 0],
  [-0.15, 0.15],
  [NaN, 0],
])('a stick at %d, %d is centred', (x, y) => {
  expect(applyDeadZone(x, y, THRUST_DEAD_ZONE)).toEqual(CENTRED);
});

test('thrust rises from nothing at the edge of the dead zone to exactly 1 in a corner', () => {
  expect(applyDeadZone(THRUST_DEAD_ZONE + 0.001, 0, THRUST_DEAD_ZONE).x).toBeCloseTo(0, 2);
  const corner = applyDeadZone(1, -1, THRUST_DEAD_ZONE);
  expect(Math.hypot(corner.x, corner.y)).toBeCloseTo(1, 12);
});

test('the dead zone is round: it does not snap a shallow angle to an axis', () => {
  const { x, y } = applyDeadZone(0.8, 0.1, THRUST_DEAD_ZONE);
  expect(y / x).toBeCloseTo(0.125, 12);
});

test('a floating stick stays put within its radius and trails a thumb beyond it', () => {
  const landed = { pointerId: 1, base: { x: 100, y: 100 }, thumb: { x: 100, y: 100 } };
  expect(tiltOf(dragStick(landed, landed.thumb))).toEqual(CENTRED);
  expect(dragStick(landed, { x: 120, y: 100 }).base).toEqual(landed.base);

  const overshot = dragStick(landed, { x: 400, y: 100 });
  expect(tiltOf(overshot)).toEqual({ x: 1, y: 0 });
  expect(tiltOf(dragStick(overshot, { x: 400 - 2 * STICK_RADIUS, y: 100 }))).toEqual({ x: -1, y: 0 });
});
