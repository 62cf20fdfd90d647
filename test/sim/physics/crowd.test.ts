import { describe, expect, test } from 'vitest';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import { closestPair, jitter } from '../../support/crowd';
import { type Fight, stage } from '../../support/stage';

const SPACING = 3;
const ship = { id: 'me', kind: 'ship', at: [0, 0], invulnerable: true } satisfies ScenarioBody;
const anchored = { ...ship, mass: 1e9 };

/** The swarm's positions, in spawn order. */
function swarm({ world: { bodies } }: Fight) {
  const indices = Array.from({ length: bodies.count }, (_, index) => index)
    .filter((index) => bodies.layer[index] === Layer.Swarm)
    .sort((one, other) => bodies.serial[one] - bodies.serial[other]);
  return {
    count: indices.length,
    x: indices.map((index) => bodies.x[index]),
    y: indices.map((index) => bodies.y[index]),
  };
}

function record(fight: Fight, ticks: number, command = IDLE) {
  return Array.from({ length: ticks }, () => swarm(fight.advance(1, command)));
}

function spread(count: number, me: ScenarioBody, tuning = {}) {
  const radius = Math.sqrt(count / 0.35) * (SPACING / 2);
  const crowds = [{ kind: 'chaser', count, at: me.at, radius, harmless: true }];
  return stage({ arena: [2000, 2000], tuning, bodies: [me], crowds });
}

const settled: typeof spread = (...given) => spread(...given).advance(600);

describe.each([200, 2000, 10_000])('%i chasers', (count) => {
  const tags = count > 2000 ? ['soak'] : [];

  test('settle round a still ship at 92% of their spacing or more, without jitter', { tags }, () => {
    const frames = record(settled(count, ship), 60);
    expect(Math.min(...frames.map(closestPair))).toBeGreaterThanOrEqual(0.92 * SPACING);
    expect(jitter(frames)).toBeLessThan(0.01);
  });

  test('keep 85% of their spacing while a ship ploughs through at 25', { tags }, () => {
    const fight = settled(count, anchored);
    const command = { ...IDLE, moveX: 25 / 55 / 0.98 };
    const frames = record(fight, 150, command);
    expect(fight.body('me').vx).toBeCloseTo(25, 0);
    expect(Math.min(...frames.map(closestPair))).toBeGreaterThanOrEqual(0.85 * SPACING);
    expect(jitter(frames)).toBeLessThan(0.01);
  });
});

test('10,000 that are a third faster, as a Flood’s are, settle as well', { tags: ['soak'] }, () => {
  const fight = spread(10_000, ship);
  const { bodies } = fight.world;
  for (let index = 0; index < bodies.count; index++) bodies.speed[index] *= 4 / 3;
  const frames = record(fight.advance(600), 60);
  expect(Math.min(...frames.map(closestPair))).toBeGreaterThanOrEqual(0.92 * SPACING);
  expect(jitter(frames)).toBeLessThan(0.01);
});

test('without queueing, the same crowd collapses', () => {
  expect(closestPair(swarm(settled(200, anchored, { QUEUEING: 0 })))).toBeLessThan(0.92 * SPACING);
});

describe.each([1, 2, 3])('200 arriving from one side, seed %i', (seed) => {
  const arrive = (me: ScenarioBody) =>
    stage({ seed, bodies: [me], crowds: [{ kind: 'chaser', count: 200, at: [90, 0], radius: 40 }] }).advance(
      900,
    );

  /** A full turn, less the widest gap between the chasers within 20 of the ship. */
  function degreesCovered(fight: Fight) {
    const me = fight.body('me');
    const angles = fight
      .bodies()
      .filter((body) => body.kind === 'chaser' && Math.hypot(body.x - me.x, body.y - me.y) <= 20)
      .map((body) => (Math.atan2(body.y - me.y, body.x - me.x) * 180) / Math.PI)
      .sort((one, other) => one - other);
    return 360 - Math.max(...angles.map((angle, at) => (angles[at + 1] ?? angles[0] + 360) - angle));
  }

  test('wrap at least 180° round an anchored ship', () => {
    expect(degreesCovered(arrive(anchored))).toBeGreaterThanOrEqual(180);
  });

  test('wrap 150° round an idle ship, bite it, and move it less than 60', () => {
    const fight = arrive(ship);
    expect(degreesCovered(fight)).toBeGreaterThanOrEqual(150);
    expect(fight.events('hit', 'me').length).toBeGreaterThan(5);
    expect(Math.hypot(fight.body('me').x, fight.body('me').y)).toBeLessThan(60);
  });
});

describe('a crowd closes round an anchored ship', () => {
  /** The share of the swarm in the emptiest 30° round the origin. */
  function thinnestSide(fight: Fight) {
    const { count, x, y } = swarm(fight);
    const sides = Array(12).fill(0);
    x.forEach((_, at) => sides[Math.floor((Math.atan2(y[at], x[at]) / Math.PI + 1) * 6) % 12]++);
    return Math.min(...sides) / count;
  }
  const shareBeyond = (fight: Fight) => swarm(fight).x.filter((x) => x < 0).length / swarm(fight).count;
  const herd = (count: number, x: number) => ({
    kind: 'chaser',
    count,
    at: [x, 0],
    radius: 2.6 * Math.sqrt(count),
  });

  test.each([
    [300, 100],
    [1000, 100],
    [1000, 140],
  ])('when %i come from %i away on one side', (count, x) => {
    const fight = stage({ bodies: [anchored], crowds: [herd(count, x)] }).advance(1200);
    expect(shareBeyond(fight)).toBeGreaterThanOrEqual(0.25);
    expect(thinnestSide(fight)).toBeGreaterThanOrEqual(0.02);
  });

  test('when two herds come from opposite sides', () => {
    const fight = stage({ bodies: [anchored], crowds: [herd(300, 100), herd(300, -100)] }).advance(1200);
    expect(thinnestSide(fight)).toBeGreaterThanOrEqual(0.02);
  });

  test('beyond a gap', () => {
    const rocks = [-90, -60, -30, 30, 60, 90].map((y) => ({ at: [60, y], radius: 18 }));
    const fight = stage({ arena: [400, 200], rocks, bodies: [anchored], crowds: [herd(300, 130)] }).advance(
      2100,
    );
    expect(shareBeyond(fight)).toBeGreaterThanOrEqual(0.25);
    expect(thinnestSide(fight)).toBeGreaterThanOrEqual(0.02);
  });
});

describe('a packed wall', () => {
  function wall(depth: number, runUp: number, y: number, me: Partial<ScenarioBody> = {}, harmless = true) {
    const chasers = Array.from({ length: depth * 41 }, (_, at): ScenarioBody => {
      const row = Math.floor(at / 41);
      return {
        kind: 'chaser',
        harmless,
        at: [row * SPACING * 0.866, ((at % 41) - 20 + (row % 2) / 2) * SPACING],
      };
    });
    return stage({ bodies: [{ ...ship, at: [-4 - runUp, y], ...me }, ...chasers] });
  }

  /** The chasers ahead of the ship that it would still have to get past. */
  const inTheWay = (fight: Fight) =>
    fight
      .bodies()
      .filter(
        ({ kind, x, y }) =>
          kind === 'chaser' && x > fight.body('me').x && Math.abs(y - fight.body('me').y) < 6,
      );

  const approaches = [0, 15, 40, 80].flatMap((runUp) => [0, 0.7, 1.5].map((y) => [runUp, y]));

  test.each(approaches)('6 deep stops full thrust, with a run-up of %d, at y = %d', (runUp, y) => {
    const fight = wall(6, runUp, y).advance(180, { ...IDLE, moveX: 1 });
    expect(inTheWay(fight).length).toBeGreaterThanOrEqual(4);
    expect(fight.body('me').vx).toBeLessThan(15);
  });

  test('4 deep lets a dash through, unhurt', () => {
    const fight = wall(4, 2, 0, { invulnerable: false }, false);
    fight.advance(1, { ...IDLE, moveX: 1, dash: true }).advance(18, { ...IDLE, moveX: 1 });
    expect(inTheWay(fight)).toEqual([]);
    expect(fight.events('hit', 'me')).toEqual([]);
  });
});

test('a crowd finds its way round a wall of rocks', () => {
  const rocks = [-30, -15, 0, 15, 30].map((y) => ({
    at: [40 + Math.abs(y) / 2, y] as [number, number],
    radius: 10,
  }));
  const fight = stage({
    rocks,
    bodies: [anchored],
    crowds: [{ kind: 'chaser', count: 100, at: [95, 0], radius: 25 }],
  }).advance(1200);
  expect(Math.max(...fight.bodies().map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(45);
});

test.each([1, 2, 3])('brutes do not jam in a gap that takes them one at a time, seed %i', (seed) => {
  const rocks = [-25, 25].map((y) => ({ at: [0, y] as [number, number], radius: 20 }));
  const crowds = [{ kind: 'brute', count: 30, at: [45, 0] as [number, number], radius: 20 }];
  const fight = stage({ seed, arena: [300, 90], rocks, crowds, bodies: [{ ...anchored, at: [-90, 0] }] });
  expect(Math.max(...swarm(fight.advance(3600)).x)).toBeLessThan(-20);
});
