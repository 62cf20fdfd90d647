import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Terrain } from '../../../src/sim/terrain/terrain';

const ARENA = { width: 200, height: 120 };
const number = (min: number, max: number) =>
  fc.integer({ min: 16 * min, max: 16 * max }).map((at) => at / 16);
const discs = (radius: number, maxLength: number) =>
  fc.array(fc.record({ x: number(-120, 120), y: number(-80, 80), radius: number(0, radius) }), {
    maxLength,
    size: 'max',
  });

test('leeway clears no disc that touches a rock or the edge, and every small one well away from both', () => {
  const property = fc.property(discs(25, 12), discs(8, 200), (rocks, bodies) => {
    const terrain = new Terrain(ARENA, rocks);
    for (const body of bodies) {
      if (terrain.leeway.clears(body.x, body.y, body.radius))
        expect(terrain.isOpen(body, body.radius)).toBe(true);
      else if (body.radius < 5) expect(terrain.isOpen(body, body.radius + 3)).toBe(false);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});
