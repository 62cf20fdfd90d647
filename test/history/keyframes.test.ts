import { expect, test } from 'vitest';
import { Keyframes } from '../../src/history/keyframes';

const stateAt = (tick, capacity = 1000) => ({ world: { tick, bodies: { capacity } } });

/** The ticks that are kept of a stretch. */
function keptOf(ticks, capacity, origin = 0) {
  const keyframes = new Keyframes(origin);
  for (let tick = 0; tick <= ticks; tick++) keyframes.offer(stateAt(tick, capacity));
  const found = Array.from({ length: ticks + 1 }, (_, tick) => keyframes.nearest(tick, stateAt(Infinity)));
  return [...new Set(found.flatMap((state) => state?.world.tick ?? []))];
}

test('they begin at the origin', () => {
  expect(keptOf(100, 1000, 25)).toEqual([25, 55, 85]);
});

test('a long stretch keeps few, evenly spread', () => {
  const kept = keptOf(10_000, 1000);
  expect(kept.length).toBeLessThanOrEqual(32);
  expect(kept).toEqual(Array.from({ length: 21 }, (_, index) => index * 480));
});

test('roomier worlds keep fewer, and the roomiest none', () => {
  expect([50_000, 150_000, 750_000].map((capacity) => keptOf(1000, capacity).length)).toEqual([3, 1, 0]);
});

test('the present state is preferred unless it lies beyond the tick, or before a keyframe', () => {
  const keyframes = new Keyframes();
  for (const tick of [0, 30, 60]) keyframes.offer(stateAt(tick));
  const present = stateAt(40);
  expect([35, 45, 70].map((tick) => keyframes.nearest(tick, present).world.tick)).toEqual([30, 40, 60]);
});
