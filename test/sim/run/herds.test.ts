import { describe, expect, test } from 'vitest';
import { isWallNear } from '../../../scripts/balance/walls';
import { CONTENT } from '../../../src/content';
import { distanceBetween } from '../../../src/sim/math/vector';
import { NONE } from '../../../src/sim/physics/bodies';
import { HERD_WARNING_TICKS } from '../../../src/sim/run/herds';
import { startRun, defaultOptions } from '../../../src/sim/run/start';
import { release } from '../../../src/sim/run/swarmBodies';
import { livingIndex, shipIndex } from '../../../src/sim/state/body';
import type { Herd } from '../../../src/sim/state/content';
import { Layer } from '../../../src/sim/state/layers';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { pointOnLane } from '../../../src/sim/terrain/lane';
import type { MapDefinition } from '../../../src/sim/terrain/map';
import { advance, begin, protect, moveShip } from './support';

const SHAPES = ['wall', 'wedge', 'jaws', 'river', 'ring', 'pool'] as const;
const [USUAL] = CONTENT.sectors[0].maps;
const PLAIN: MapDefinition = { ...USUAL, lairs: [] };
const FIRST: Herd = { shape: 'wall', size: 0, seconds: 1 };

/** A first sector in which only this herd comes, played up to its warning. */
function warnedOf(herd: Partial<Herd>, { seed = 1, map = PLAIN, mostSwarm = 1000 } = {}) {
  const herds = [FIRST, { shape: 'wall' as const, size: 300, seconds: 100, ...herd }];
  const content = {
    ...CONTENT,
    sectors: [{ ...CONTENT.sectors[0], maps: [map], herds, mostSwarm, mixes: [{ chaser: 1 }] }],
  };
  const run = protect(startRun(content, { ...defaultOptions(content), seed }));
  moveShip(run, { x: 0, y: 0 });
  const warning = advance(run, 60).find((event) => event.type === 'herd')!;
  return { run, warning, places: run.sector.comingHerds[0].places };
}

describe.each(SHAPES)('a %s', (shape) => {
  test.each([1, 2, 3])(
    'is whole and packed, unseen unless it is a ring, and hatches after its warning, seed %i',
    (seed) => {
      const { run, warning, places } = warnedOf({ shape }, { seed });
      expect(places.length).toBeGreaterThanOrEqual(270);
      expect(warning.inView).toBe(shape === 'ring');
      const packed = places.filter((one) =>
        places.some((other) => one !== other && distanceBetween(one, other) < 4),
      );
      expect(packed.length / places.length).toBeGreaterThan(0.98);
      advance(run, HERD_WARNING_TICKS - 1);
      expect(run.sector.swarmCount).toBe(0);
      advance(run, 2);
      expect(run.sector.swarmCount).toBeGreaterThan(0.97 * places.length);
    },
  );
});

describe('a pool on a map with lairs', () => {
  const lair = { x: 150, y: 110, radius: 20 };
  const inWait = (lairs = [lair]) => warnedOf({ shape: 'pool' }, { map: { ...USUAL, lairs } });

  test('lies in one, unannounced, until a ship comes near, and then gives the usual warning', () => {
    const { run, warning, places } = inWait();
    expect([warning, places.length]).toEqual([undefined, 300]);
    expect(places.filter((at) => distanceBetween(at, lair) > 45)).toEqual([]);
    advance(run, 300);
    expect(run.sector.swarmCount).toBe(0);
    moveShip(run, { x: 110, y: 80 });
    expect(advance(run, HERD_WARNING_TICKS - 1).filter(({ type }) => type === 'herd')).toHaveLength(1);
    expect(run.sector.swarmCount).toBe(0);
    advance(run, 4);
    expect(run.sector.swarmCount).toBeGreaterThan(250);
  });

  test('comes in the end for a ship that keeps away', () => {
    const { run } = inWait();
    for (let second = 0; second < 22; second++) {
      moveShip(run, { x: -100, y: 0 });
      advance(run, 60);
    }
    expect([run.sector.comingHerds, run.sector.swarmCount > 250]).toEqual([[], true]);
  });

  test('is never laid under the ship', () => {
    expect(inWait([{ ...lair, x: 30, y: 0 }]).warning).toMatchObject({ size: 300, inView: false });
  });
});

test('a ring has one thin side', () => {
  const { run, places } = warnedOf({ shape: 'ring', size: 400 });
  const [{ way }] = run.sector.comingHerds;
  const towards = (sense: number) =>
    places.filter(({ x, y }) => (sense * (x * way.x + y * way.y)) / Math.hypot(x, y) > 0.9).length;
  expect(towards(-1)).toBeGreaterThan(2 * towards(1));
});

test('a line of sweepers keeps one heading', () => {
  const { run } = warnedOf({ shape: 'line', kind: 'sweeper', size: 20 });
  advance(run, HERD_WARNING_TICKS + 10);
  const { bodies } = run.world;
  const headings = run.world.physics.space
    .within({ x: 0, y: 0 }, 1000, Layer.Swarm)
    .map((index) => bodies.headingX[index]);
  expect([headings.length > 15, new Set(headings).size]).toEqual([true, 1]);
});

test('a herd is cut short at the most that the sector allows', () => {
  expect(warnedOf({ size: 300 }, { mostSwarm: 120 }).places.length).toBeLessThanOrEqual(120);
});

test.each(SHAPES)('on a map too small to hide a %s, the usual amount comes, with a warning', (shape) => {
  const lanes = [
    {
      ...PLAIN.lanes[0],
      points: [
        { x: -110, y: 0 },
        { x: 110, y: 0 },
      ],
    },
  ];
  const map = {
    ...PLAIN,
    ...{ arena: { width: 260, height: 150 }, lanes, rocks: [], spawnZones: [], sites: [], pylonsForBoss: 1 },
    ...{ core: { x: -110, y: 0 }, gate: { x: 110, y: 0 }, pylons: [{ x: 70, y: 0, lane: 0 }] },
  };
  const { warning, places } = warnedOf({ shape }, { map });
  expect([warning.inView, places.length >= 270]).toEqual([true, true]);
});

test('stragglers leave the field, and come again with the next herd', () => {
  const { run } = warnedOf({ size: 100, seconds: 3 });
  advance(run, HERD_WARNING_TICKS + 1);
  const straggler = run.world.bodies.handle[spawnSwarm(run.world, run.content.swarm[0], { x: 310, y: 160 })];
  const next = advance(run, 150).filter((event) => event.type === 'herd');
  expect(livingIndex(run.world, straggler)).toBe(NONE);
  expect(next.reduce((sum, { size }) => sum + size, 0)).toBeGreaterThan(100);
});

test.each([1, 2, 3, 4])('a pilot who only sits meets a wall within 20 s, seed %i', (seed) => {
  const run = protect(begin({ seed }));
  const seconds = Array.from(
    { length: 20 },
    () => (advance(run, 60), isWallNear(run.world, shipIndex(run.world))),
  );
  expect(seconds).toContain(true);
});

describe('the swarm', () => {
  test('roots no fixed sniper on a lane, where it would wedge troops', () => {
    const run = begin();
    const sniper = run.content.swarm.find(({ id }) => id === 'fixed-sniper')!;
    const placed = (offset: number) => release(run, sniper, pointOnLane(run.world.lanes[0], 200, offset), 1);
    expect([0, 15, -15].map(placed)).toEqual([NONE, NONE, NONE]);
    expect([26, -26].map(placed)).not.toEqual([NONE, NONE]);
  });

  test('is elite only where the larger body clears the rocks', () => {
    const run = begin();
    // Rocks may overlap, but none stands to the east of this one.
    const [{ x, y, radius }] = run.world.terrain.rocks.toSorted((a, b) => b.x + b.radius - a.x - a.radius);
    run.world.enemy.eliteChance = 1;
    const radiusAt = (gap: number) =>
      run.world.bodies.radius[release(run, run.content.swarm[0], { x: x + radius + gap, y }, 1)];
    expect([radiusAt(1.5), radiusAt(2)]).toEqual([1.25, 1.875]);
  });
});
