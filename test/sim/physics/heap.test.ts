import { expect, test } from 'vitest';
import { partnersEach } from '../../../src/sim/physics/effort';
import { stage } from '../../support/stage';

test.each(['chaser', 'brute'])(
  'a heap of 30,000 of kind %s on one point spreads, within the budget of pairs',
  (kind) => {
    const count = 30_000;
    const fight = stage({ crowds: [{ kind, count, at: [0, 0], radius: 0, passive: true }] });
    const { bodies, physics } = fight.world;
    for (let tick = 0; tick < 5; tick++) {
      fight.advance();
      expect(physics.pairs.count).toBeLessThanOrEqual(count * partnersEach(count));
    }
    const unmoved = bodies.x.subarray(0, count).filter((x, index) => x === 0 && bodies.y[index] === 0);
    expect(unmoved).toHaveLength(0);
  },
);
