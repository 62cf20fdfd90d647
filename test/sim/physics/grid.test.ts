import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Pair } from '../../../src/sim/modes/scenario/scenario';
import { PUSHING_MARGIN } from '../../../src/sim/physics/crowd';
import { Layer } from '../../../src/sim/state/layers';
import { stage } from '../../support/stage';

const FAR = 49_000;

function binned(crowds: { at: Pair; count: number }[]) {
  const { physics } = stage({
    arena: [100_000, 100_000],
    crowds: crowds.map((crowd) => ({ kind: 'chaser', radius: 3 * Math.sqrt(crowd.count), ...crowd })),
  }).world;
  physics.space.rebuild();
  return physics;
}

test.each([
  ['two strays', 1],
  ['two other crowds', 1000],
])("%s far away leave a crowd's cells as fine as they were", (_, count) => {
  const fullestCell = (crowds) => {
    const { cellStart, columns, down } = binned(crowds).space.crowd;
    return Math.max(
      ...Array.from({ length: columns * down.cells }, (_, cell) => cellStart[cell + 1] - cellStart[cell]),
    );
  };
  const crowd = { at: [0, 0], count: 2000 };
  const others = [FAR, -FAR].map((far) => ({ at: [far, far], count }));
  expect(fullestCell([crowd, ...others])).toBeLessThanOrEqual(2 * fullestCell([crowd]));
});

test('however crowds are strewn, the grid finds the pairs and the bodies that trying all would', () => {
  const place = fc.oneof(fc.integer({ min: -60, max: 60 }), fc.integer({ min: -FAR, max: FAR }));
  const crowd = fc.record({ at: fc.tuple(place, place), count: fc.integer({ min: 1, max: 12 }) });
  const property = fc.property(fc.array(crowd, { minLength: 1, maxLength: 30 }), (crowds) => {
    const physics = binned(crowds);
    const { bodies, pairs, space } = physics;
    const all = Array.from({ length: bodies.count }, (_, index) => index);
    const near = (x: number, y: number, reach: number) =>
      all.filter((index) => Math.hypot(bodies.x[index] - x, bodies.y[index] - y) < reach);

    physics.meetNeighbours();
    const touching = all.flatMap((index) => near(bodies.x[index], bodies.y[index], 3 + PUSHING_MARGIN));
    expect(2 * pairs.count).toBe(touching.length - all.length);
    for (const {
      at: [x, y],
    } of crowds) {
      const found = space.within({ x: x + 9, y }, 12, Layer.Swarm).sort((one, other) => one - other);
      expect(found).toEqual(near(x + 9, y, 12 + bodies.radius[0]));
    }
  });
  fc.assert(property, { seed: 13, numRuns: 40 });
});
