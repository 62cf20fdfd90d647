import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { PUSHING_MARGIN } from '../../../src/sim/physics/crowd';
import { areSolid, SENSING_MARGIN, spacingBetween } from '../../../src/sim/physics/spacing';
import { EVERY_LAYER } from '../../../src/sim/state/layers';
import { stage } from '../../support/stage';
import { lane } from '../lanes/support';

const ONE_PASS = { SEPARATION_PASSES: 1 };
const chaser = (id: string, x: number, more = {}): ScenarioBody => ({
  id,
  kind: 'chaser',
  at: [x, 0],
  passive: true,
  ...more,
});
const boss = chaser('a', 0, { kind: 'sentinel', radius: 4.5 });

describe('the worked cases', () => {
  test.each([
    [2, 50, 2.833333],
    [1, 50, 2.666667],
    [3, 50, 3],
    [3.5, 50, 3.5],
    [2, 600, 7],
  ])(
    'chasers %d apart at strength %i end %d apart, having moved equally and gained no speed',
    (apart, strength, after) => {
      const tuning = { ...ONE_PASS, SEPARATION_FORCE_STRENGTH: strength };
      const fight = stage({ tuning, bodies: [chaser('a', 0), chaser('b', apart)] }).advance();
      expect(fight.distance('a', 'b')).toBeCloseTo(after, 6);
      expect(fight.body('a').x).toBeCloseTo((apart - after) / 2, 6);
      expect(fight.body('a').vx).toBe(0);
    },
  );

  test.each([
    [4, 7.333333],
    [1, 6],
  ])('a chaser %d from a boss ends %d from it, and the boss is unmoved', (from, after) => {
    const fight = stage({ tuning: ONE_PASS, bodies: [boss, chaser('b', from)] }).advance();
    expect(fight.body('b').x).toBeCloseTo(after, 6);
    expect(fight.body('a').x).toBe(0);
  });
});

test('the push is shared in inverse proportion to mass', () => {
  const fight = stage({ bodies: [chaser('a', 0, { mass: 1 }), chaser('b', 2, { mass: 3 })] }).advance();
  expect(-fight.body('a').x).toBeCloseTo(3 * (fight.body('b').x - 2), 9);
});

test.each([
  ['large friends keep their radii and 0.5', chaser('a', 0, { radius: 4 }), 5.75],
  ['hostiles can touch', chaser('a', 0, { kind: 'ship', mass: 1e9 }), 3.75],
  [
    'a fixed sniper leaves the whole push to the other',
    chaser('a', 0, { kind: 'fixed-sniper', radius: 2 }),
    3.75,
  ],
  ['a large boss keeps out in proportion', { ...boss, radius: 9 }, 16],
  ['a small boss keeps out as far as a standard one', { ...boss, radius: 1 }, 8],
])('%s', (_, first, spacing) => {
  const fight = stage({ tuning: { CONTACT_FORCE: 0 }, bodies: [first, chaser('b', 2)] }).advance(30);
  expect(fight.distance('a', 'b')).toBeCloseTo(spacing, 6);
});

test('over all its passes a body moves at most 5 in a tick', () => {
  const fight = stage({
    tuning: { SEPARATION_PASSES: 8 },
    bodies: [{ ...boss, radius: 14 }, chaser('b', 1)],
  }).advance();
  expect(fight.body('b').x).toBeCloseTo(6, 9);
});

test('the ship flies over its own troops', () => {
  const lanes = [lane('mid', [-99, 0], [99, 0])];
  const bodies = [
    chaser('a', 0, { kind: 'ship' }),
    chaser('b', 1, { kind: 'lancer', team: 'ally', lane: 'mid' }),
  ];
  expect(stage({ lanes, bodies }).advance(5).distance('a', 'b')).toBe(1);
});

describe('a boss', () => {
  test('pushes nothing once dead', () => {
    const fight = stage({ bodies: [boss, chaser('b', 4)], script: [{ tick: 0, kill: 'a' }] }).advance(3);
    expect(fight.body('b').x).toBe(4);
    expect(fight.events('death', 'a')).toMatchObject([{ tick: 1 }]);
  });

  test('is pushed by no body, however heavy or fast', () => {
    const bodies = [
      boss,
      chaser('b', 20, { mass: 1e6, velocity: [-90, 0] }),
      chaser('me', -20, { kind: 'ship', velocity: [90, 0] }),
    ];
    expect(stage({ bodies }).advance(60).body('a')).toMatchObject({ x: 0, vx: 0 });
  });

  test('is knocked back by its mass', () => {
    const shot = {
      team: 'ally' as const,
      at: [-6, 0] as [number, number],
      direction: [1, 0] as [number, number],
      speed: 120,
      damage: 10,
    };
    const fight = stage({ bodies: [{ ...boss, mass: 100 }], script: [{ tick: 0, shot }] }).advance(2);
    expect(fight.body('a').vx).toBeCloseTo(0.081667, 6);
  });

  test('is stopped by a rock, and crushes a fixed sniper on the way', () => {
    const bodies = [
      { ...boss, velocity: [80, 0] } as ScenarioBody,
      chaser('b', 15, { kind: 'fixed-sniper' }),
    ];
    const fight = stage({ rocks: [{ at: [40, 0], radius: 10 }], bodies }).advance(120);
    expect(fight.body('a').x).toBeCloseTo(25.5, 6);
    expect(fight.body('b')).toBeUndefined();
  });
});

test('no bodies and one body are left as they are', () => {
  expect(stage({}).advance(100).bodies()).toEqual([]);
  expect(
    stage({ bodies: [chaser('a', 7, { passive: false })] })
      .advance(100)
      .body('a'),
  ).toMatchObject({ x: 7, y: 0 });
});

test('150 bodies on one point part, the same way every time', () => {
  const part = () =>
    stage({ crowds: [{ kind: 'chaser', count: 150, at: [0, 0], radius: 0, passive: true }] })
      .advance(180)
      .bodies();
  const bodies = part();
  const gaps = bodies.flatMap((one, at) =>
    bodies.slice(at + 1).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(2.9);
  expect(part()).toEqual(bodies);
});

describe('for any bodies', () => {
  const SEEDED = { seed: 7, numRuns: 60 };
  const within = (limit: number) =>
    fc.integer({ min: -limit * 8, max: limit * 8 }).map((eighths) => eighths / 8);
  const anyBodies = (kinds: string[], more: object, speed = 60) =>
    fc.array(
      fc
        .record({
          kind: fc.constantFrom(...kinds),
          at: fc.tuple(within(30), within(30)),
          velocity: fc.tuple(within(speed), within(speed)),
          mass: fc.integer({ min: 1, max: 40 }),
        })
        .map((body): ScenarioBody => ({ ...body, ...more })),
      { maxLength: 120, size: 'max' },
    );
  const MIXED = ['chaser', 'chaser', 'chaser', 'chaser', 'brute', 'fixed-sniper', 'sentinel'];
  const me: ScenarioBody = { kind: 'ship', at: [0, 0], invulnerable: true };
  const rocks = [
    { at: [20, 20] as [number, number], radius: 18 },
    { at: [-15, 5] as [number, number], radius: 3 },
  ];

  test('the grid finds each pair that an all-pairs search finds, once', () => {
    fc.assert(
      fc.property(anyBodies(MIXED, {}), (staged) => {
        const { bodies, tuning, physics, kinds } = stage({ rocks, bodies: [me, ...staged] }).world;
        const isChaser = (index: number) => kinds[bodies.kind[index]].id === 'chaser';
        const expected = [];
        for (let one = 0; one < bodies.count; one++) {
          for (let other = one + 1; other < bodies.count; other++) {
            const squared = (bodies.x[one] - bodies.x[other]) ** 2 + (bodies.y[one] - bodies.y[other]) ** 2;
            const margin = isChaser(one) && isChaser(other) ? PUSHING_MARGIN : SENSING_MARGIN;
            const reach = spacingBetween(bodies, tuning, one, other) + margin;
            if (areSolid(bodies, one, other) && squared < reach * reach) expected.push(`${one} ${other}`);
          }
        }
        const { pairs } = physics;
        physics.meetNeighbours();
        const found = Array.from({ length: pairs.count }, (_, pair) =>
          [pairs.first[pair], pairs.second[pair]].sort((a, b) => a - b).join(' '),
        );
        expect(found.sort()).toEqual(expected.sort());
      }),
      SEEDED,
    );
  });

  test('each body senses the load and lean that a sum over all pairs gives', () => {
    // Enough that the crowd's pairs fill several batches.
    const crowds = [{ kind: 'chaser', count: 500, at: [0, 0] as [number, number], radius: 40 }];
    fc.assert(
      fc.property(anyBodies(['chaser', 'brute'], {}), (staged) => {
        const { bodies, tuning, physics } = stage({ crowds, bodies: staged }).world;
        const { count, x, y, headingX, headingY } = bodies;
        for (let one = 0; one < count; one++) [headingX[one], headingY[one]] = [Math.cos(one), Math.sin(one)];
        physics.meetNeighbours();
        for (let one = 0; one < count; one++) {
          let [load, lean] = [0, 0];
          for (let other = 0; other < count; other++) {
            const distance = Math.hypot(x[other] - x[one], y[other] - y[one]);
            const depth = spacingBetween(bodies, tuning, one, other) + SENSING_MARGIN - distance;
            const [normalX, normalY] = [(x[other] - x[one]) / distance, (y[other] - y[one]) / distance];
            const ahead = headingX[one] * normalX + headingY[one] * normalY;
            if (!(depth > 0 && ahead > 0)) continue;
            load += ahead * depth;
            lean += (headingX[one] * normalY - headingY[one] * normalX) * depth;
          }
          expect(bodies.load[one]).toBeCloseTo(load, 6);
          expect(bodies.lean[one]).toBeCloseTo(lean, 6);
        }
      }),
      { ...SEEDED, numRuns: 10 },
    );
  });

  test('a search finds what a scan finds, even after separation, deaths and sorting', () => {
    fc.assert(
      fc.property(
        anyBodies(MIXED, {}),
        within(50),
        within(50),
        fc.nat(40),
        fc.constantFrom(1, 64),
        (staged, x, y, range, ticks) => {
          const { bodies, physics } = stage({ rocks, bodies: staged }).advance(ticks).world;
          const scanned = Array.from({ length: bodies.count }, (_, index) => index).filter(
            (index) =>
              (bodies.x[index] - x) ** 2 + (bodies.y[index] - y) ** 2 <= (range + bodies.radius[index]) ** 2,
          );
          expect(physics.space.within({ x, y }, range, EVERY_LAYER).sort((a, b) => a - b)).toEqual(scanned);
        },
      ),
      SEEDED,
    );
  });

  test('contacts conserve momentum', () => {
    fc.assert(
      fc.property(anyBodies(['chaser', 'brute'], { passive: true }), (staged) => {
        const fight = stage({ tuning: { DRAG: 1 }, bodies: [me, ...staged] });
        const momentum = (axis: 'vx' | 'vy') =>
          fight.bodies().reduce((total, body) => total + body.mass * body[axis], 0);
        const before = [momentum('vx'), momentum('vy')];
        fight.advance(30);
        expect(momentum('vx')).toBeCloseTo(before[0], 6);
        expect(momentum('vy')).toBeCloseTo(before[1], 6);
      }),
      SEEDED,
    );
  });

  test('nothing becomes NaN or leaves the arena', () => {
    fc.assert(
      fc.property(anyBodies(MIXED, {}, 5000), (staged) => {
        for (const body of stage({ arena: [100, 100], rocks, bodies: [me, ...staged] })
          .advance(40)
          .bodies()) {
          expect(Number.isFinite(body.vx + body.vy + body.hp)).toBe(true);
          expect(Math.max(Math.abs(body.x), Math.abs(body.y)) + body.radius).toBeLessThanOrEqual(50 + 1e-9);
        }
      }),
      SEEDED,
    );
  });
});
