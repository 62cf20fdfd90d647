import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../src/sim/math/random';
import { cosine, sine } from '../../../src/sim/math/trigonometry';

test("sine and cosine agree with the engine's", () => {
  fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (angle) => {
      expect(sine(angle)).toBeCloseTo(Math.sin(angle), 11);
      expect(cosine(angle)).toBeCloseTo(Math.cos(angle), 11);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('neighbouring seeds and streams start far apart, and evenly', () => {
  const firsts = Array.from({ length: 4000 }, (_, at) => new Random(at >> 2, at & 3).next());
  expect(new Set(firsts).size).toBe(4000);
  expect(firsts.filter((value) => value < 0.25).length / 4000).toBeCloseTo(0.25, 1);
});

test('a weighted pick follows the weights', () => {
  const random = new Random(1);
  const picks = Array.from({ length: 4000 }, () => random.pickWeighted([0, 1, 3], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(picks.filter((pick) => pick === 3).length / 4000).toBeCloseTo(0.75, 1);
});
