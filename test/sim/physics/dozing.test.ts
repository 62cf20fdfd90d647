import { beforeAll, expect, test } from 'vitest';
import { fork } from '../../../src/sim';
import { type Staging, stepStaging } from '../../../src/sim/modes/scenario/staging';
import { BEAT_TICKS, FEWEST_TO_DOZE, isBeat } from '../../../src/sim/physics/dozing';
import { applyForce } from '../../../src/sim/physics/motion';
import { spacingBetween } from '../../../src/sim/physics/spacing';
import { hashWorld } from '../../../src/sim/state/hash';
import { EVERY_LAYER, Layer } from '../../../src/sim/state/layers';
import type { World } from '../../../src/sim/state/world';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { vanish } from '../../../src/sim/systems/combat/death';
import { stage } from '../../support/stage';

function greatCrowd(chasers: number) {
  return stage({
    arena: [2000, 2000],
    bodies: [{ kind: 'ship', at: [0, 0], mass: 1e9, invulnerable: true }],
    crowds: [
      { kind: 'chaser', count: chasers, at: [0, 0], radius: 170, harmless: true },
      { kind: 'brute', count: 150, at: [0, 0], radius: 170, harmless: true },
    ],
  });
}

const indices = ({ bodies }: World) => Array.from({ length: bodies.count }, (_, index) => index);
const dozers = (world: World) => indices(world).filter((index) => world.bodies.dozing[index]);

let packed: Staging;
beforeAll(() => {
  packed = greatCrowd(FEWEST_TO_DOZE + 200).advance(4 * SORT_INTERVAL_TICKS - BEAT_TICKS).staging;
});

/** Steps a copy of the packed crowd past a sorting, while some bodies vanish and some are flung. */
function harried(check: (world: World) => void) {
  const staging = fork(packed);
  const { world } = staging;
  for (let tick = 0; tick < 3 * BEAT_TICKS; tick++) {
    const [gone, flung] = dozers(world).filter((_, at) => at % 997 === tick);
    vanish(world, gone);
    applyForce(world.bodies, flung, 9000 * world.bodies.mass[flung], 0);
    stepStaging(staging, undefined, (phase) => {
      if (phase === 'separate' || phase === 'clean up') check(world);
    });
  }
}

test('most of a great crowd dozes, but nobody near the ship, and nobody in a smaller one', () => {
  const { world } = packed;
  expect(dozers(world).length).toBeGreaterThan(world.bodies.count / 2);
  const nearest = Math.min(...dozers(world).map((at) => Math.hypot(world.bodies.x[at], world.bodies.y[at])));
  expect(nearest).toBeGreaterThan(25);
  expect(dozers(greatCrowd(FEWEST_TO_DOZE - 200).advance(3 * BEAT_TICKS).world)).toEqual([]);
});

test('on every tick of a beat, a search finds each body that a scan finds, once', () => {
  harried((world) => {
    const { bodies, physics } = world;
    for (const [x, y, range] of [
      [0, 0, 500],
      [30, 0, 12],
      [-70, 60, 25],
    ]) {
      const scanned = indices(world).filter(
        (at) => (bodies.x[at] - x) ** 2 + (bodies.y[at] - y) ** 2 <= (range + bodies.radius[at]) ** 2,
      );
      const found = physics.space.within({ x, y }, range, EVERY_LAYER);
      expect(found.sort((one, other) => one - other).join()).toBe(scanned.join());
    }
  });
});

test('an overlap is listed once: on any tick if either body is awake, and otherwise on the beat', () => {
  const staging = fork(packed);
  const { bodies, physics, tuning } = staging.world;
  const { pairs } = physics;
  const list = physics.meetNeighbours.bind(physics);
  let overlaps = 0;
  physics.meetNeighbours = (onBeat) => {
    list(onBeat);
    const nameOf = (one: number, other: number) => Math.min(one, other) * bodies.count + Math.max(one, other);
    const listed = new Set(
      Array.from({ length: pairs.count }, (_, at) => nameOf(pairs.first[at], pairs.second[at])),
    );
    expect(listed.size).toBe(pairs.count);
    const order = indices(staging.world).sort((one, other) => bodies.x[one] - bodies.x[other]);
    order.forEach((one, at) => {
      for (let next = at + 1; bodies.x[order[next]] - bodies.x[one] < 6; next++) {
        const other = order[next];
        const distance = Math.hypot(bodies.x[other] - bodies.x[one], bodies.y[other] - bodies.y[one]);
        if (distance >= spacingBetween(bodies, tuning, one, other)) continue;
        if (bodies.dozing[one] && bodies.dozing[other] && !isBeat(staging.world.tick)) continue;
        overlaps++;
        if (!listed.has(nameOf(one, other))) expect.fail(`${one} and ${other} overlap unlisted.`);
      }
    });
  };
  for (let tick = 0; tick < 2 * BEAT_TICKS; tick++) {
    for (const flung of dozers(staging.world).filter((_, at) => at % 200 === tick))
      applyForce(bodies, flung, 9000 * bodies.mass[flung], 0);
    stepStaging(staging);
  }
  expect(overlaps).toBeGreaterThan(100);
});

test.each([0, 1, 2, 3])('a body flung %i ticks into a beat is stopped by the dozers ahead', (wait) => {
  const staging = fork(packed);
  const { bodies, physics } = staging.world;
  for (let tick = 0; tick < wait; tick++) stepStaging(staging);
  const flung = physics.space
    .within({ x: 0, y: 80 }, 15, Layer.Swarm)
    .find((index) => bodies.dozing[index] && bodies.radius[index] < 2)!;
  const [handle, from] = [bodies.handle[flung], bodies.x[flung]];
  bodies.velocityX[flung] = 90;
  for (let tick = 0; tick < 10; tick++) stepStaging(staging);
  expect(bodies.x[bodies.indexOf(handle)] - from).toBeLessThan(6);
});

test('a fork taken between beats goes on as its original does', () => {
  const original = fork(packed);
  stepStaging(original);
  const copy = fork(original);
  for (let tick = 0; tick < 2 * BEAT_TICKS; tick++) [original, copy].forEach((each) => stepStaging(each));
  expect(hashWorld(copy.world)).toBe(hashWorld(original.world));
});
