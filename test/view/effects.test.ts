import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Budget, MOST_PARTICLES } from '../../src/view/effects/budget';
import { FlashLimiter, LARGE_AREA } from '../../src/view/effects/flashLimiter';
import { Particles } from '../../src/view/effects/particles';
import { MOST_SHAKE, Shake } from '../../src/view/effects/shake';
import { Waves } from '../../src/view/effects/waves';
import { stage } from '../support/stage';
import { atlas, recorder } from './recorder';

const ORIGIN = { x: 0, y: 0 };

describe('shake', () => {
  function peak(shake: Shake, seconds = 0.15) {
    let most = 0;
    for (let step = 0; step < seconds * 240; step++) {
      shake.advance(1 / 240);
      most = Math.max(most, Math.abs(shake.offset(1).x));
    }
    return most;
  }
  function jolted(times: number, ceiling?: number) {
    const shake = new Shake();
    for (let jolt = 0; jolt < times; jolt++) shake.add(0.3, ceiling);
    return shake;
  }

  it('adds up, to a limit', () => {
    expect(peak(jolted(2))).toBeGreaterThan(2 * peak(jolted(1)));
    expect(peak(jolted(500))).toBeLessThanOrEqual(MOST_SHAKE);
    expect(peak(jolted(500, 0.3))).toBe(peak(jolted(1)));
  });

  it('decays within a second', () => {
    const shake = jolted(500);
    shake.kick({ x: 1, y: 0 }, 100);
    expect(shake.offset(1).x).toBeGreaterThan(1);
    shake.advance(1);
    expect(peak(shake)).toBeLessThan(0.001);
  });
});

describe('the budget', () => {
  it('grants everything when quiet, less under load, and nothing when full', () => {
    const grantedAt = (load: number) => new Budget().grant(10, ORIGIN, load * MOST_PARTICLES, 0.5);
    expect([0, 0.3, 0.6, 0.9].map(grantedAt)).toEqual([10, 10, 4, 0]);
  });

  it('thins a pile on one spot, but not elsewhere or later', () => {
    const budget = new Budget();
    let piled = 0;
    for (let effect = 0; effect < 100; effect++) piled += budget.grant(4, ORIGIN, 0, 0.5);
    expect(piled).toBeLessThan(20);
    expect(budget.grant(4, { x: -40, y: 25 }, 0, 0.5)).toBe(4);
    budget.advance(1);
    expect(budget.grant(4, ORIGIN, 0, 0.5)).toBe(4);
  });

  it('caps the pool, and empties it as particles end', () => {
    const particles = new Particles();
    for (let count = 0; count < 2 * MOST_PARTICLES; count++) {
      particles.emit(atlas.sprite('slam'), ORIGIN, { life: 1 + (count % 2), from: 1, to: 0 });
    }
    expect(particles.count).toBe(MOST_PARTICLES);
    particles.advance(1.5);
    expect(particles.count).toBe(MOST_PARTICLES / 2);
  });
});

describe('the flash limiter', () => {
  it('lets no second hold more than three large flashes, however they are made up', () => {
    const areas = fc.array(fc.oneof(fc.constant(1), fc.double({ min: 0, max: 0.03, noNaN: true })), {
      maxLength: 8,
    });
    const frame = fc.record({ milliseconds: fc.integer({ min: 4, max: 50 }), areas });
    fc.assert(
      fc.property(fc.array(frame, { minLength: 200, maxLength: 300 }), (frames) => {
        const limiter = new FlashLimiter();
        const large: number[] = [];
        let now = 0;
        for (const { milliseconds, areas } of frames) {
          now += milliseconds;
          limiter.advance(milliseconds / 1000);
          const lit = areas.filter((area) => limiter.allow(area)).reduce((sum, area) => sum + area, 0);
          if (lit > LARGE_AREA) large.push(now);
        }
        expect(large.length).toBeGreaterThan(3);
        expect(large.filter((time, order) => time - large[order - 3] <= 1000)).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('never holds back a lone small flash', () => {
    const limiter = new FlashLimiter();
    for (let frame = 0; frame < 200; frame++) {
      limiter.advance(1 / 60);
      limiter.allow(1);
      expect(limiter.allow(0.001)).toBe(true);
    }
  });

  it('keeps a crowd that is struck six times a second from flashing with every blow', () => {
    const blast = { at: [0, 0] as [number, number], radius: 80, speed: 0, damage: 0.01 };
    const fight = stage({
      crowds: [{ kind: 'chaser', count: 900, at: [0, 0], radius: 60, passive: true }],
      script: Array.from({ length: 18 }, (_, order) => ({ tick: order * 10, blast })),
    });
    const { show } = recorder(fight.world);
    const whiteness = Array.from({ length: 180 }, () => {
      const marks = show({ events: fight.advance().world.events });
      return (
        marks.reduce((sum, { name, alpha }) => sum + (name === 'chaser-flash' ? Math.min(1, alpha) : 0), 0) /
        900
      );
    });
    const flashes = whiteness.filter((white, frame) => white > 0.4 && !(whiteness[frame - 1] > 0.4));
    expect(flashes.length).toBeGreaterThan(0);
    expect(flashes.length).toBeLessThanOrEqual(9);
  });
});

it('a shock ring travels outwards through the crowd, and ends', () => {
  const waves = new Waves();
  waves.add({ ...ORIGIN, colour: 'cyan', reach: 40, life: 0.5, strength: 1, age: 0 });
  const crestAfter = (seconds: number) => {
    waves.advance(seconds);
    waves.cover({ ...ORIGIN, width: 256, height: 144 });
    const swells = Array.from({ length: 120 }, (_, x) => waves.swellAt(x, 0));
    return Math.max(...swells) > 0 ? swells.indexOf(Math.max(...swells)) : null;
  };
  const [early, late] = [crestAfter(0.1)!, crestAfter(0.3)!];
  expect(late).toBeGreaterThan(early + 15);
  expect(crestAfter(1)).toBeNull();
});

it('carries only one swell of a barrage far across a tide that is seen from afar', () => {
  const crestsAlong = (blasts: number[], height: number) => {
    const waves = new Waves();
    const view = { ...ORIGIN, width: (height * 16) / 9, height };
    waves.cover(view);
    for (const x of blasts) waves.add({ x, y: 0, colour: 'cyan', reach: 20, life: 0.5, strength: 1, age: 0 });
    waves.advance(1);
    waves.cover(view);
    const swollen = Array.from({ length: 400 }, (_, x) => waves.swellAt(x, 0) > 0);
    return swollen.flatMap((is, x) => (is && !swollen[x - 1] ? [x] : []));
  };
  expect(crestsAlong([0], 144)).toEqual([]);
  expect(crestsAlong([0], 450)[0]).toBeGreaterThan(120);
  expect(crestsAlong([0, 60, 120], 450)).toHaveLength(1);
});
