import { expect, test } from 'vitest';
import { hashWorld } from '../../src/sim/state/hash';
import { IDLE } from '../../src/sim/state/input';
import { step } from '../../src/sim/step';
import { stage } from '../support/stage';

test('a tick decides, fires, integrates, separates, collides, damages and cleans up, in that order', () => {
  const fight = stage({
    bodies: [
      { id: 'me', kind: 'ship', at: [0, 0] },
      { id: 'prey', kind: 'fixed-sniper', at: [5, 0], hp: 1, passive: true },
      { id: 'a', kind: 'chaser', at: [0, 50], passive: true },
      { id: 'b', kind: 'chaser', at: [1, 50], passive: true },
    ],
  });
  const { world } = fight;
  const signs = {
    thrust: () => world.bodies.accelerationY[fight.index('me')] > 0,
    shot: () => world.shots.length > 0,
    moved: () => fight.body('me').y > 0,
    parted: () => fight.distance('a', 'b') > 1,
    struck: () => world.strikes.length > 0,
    dead: () => fight.body('prey') === undefined,
    gone: () => fight.index('prey') === -1,
  };
  const firstSeenAfter: Record<string, string> = {};
  step(world, [{ ...IDLE, moveY: 1, aimX: 1, fire: true }], {}, (phase) => {
    for (const [sign, isSeen] of Object.entries(signs)) if (isSeen()) firstSeenAfter[sign] ??= phase;
  });
  expect(Object.entries(firstSeenAfter)).toEqual([
    ['thrust', 'decide'],
    ['shot', 'fire'],
    ['moved', 'integrate'],
    ['parted', 'separate'],
    ['struck', 'collide'],
    ['dead', 'damage'],
    ['gone', 'clean up'],
  ]);
});

test('the hash follows the seed and the commands, and nothing else', () => {
  const hash = (seed: number, moveX: number) =>
    hashWorld(
      stage({
        seed,
        bodies: [{ kind: 'ship', at: [0, 0] }],
        crowds: [{ kind: 'chaser', count: 80, at: [50, 0], radius: 30 }],
      }).advance(200, { ...IDLE, moveX, aimX: 1, fire: true }).world,
    );
  expect(hash(1, 0.2)).toMatch(/^[0-9a-f]{16}$/);
  expect(hash(1, 0.2 + 1e-12)).toBe(hash(1, 0.2));
  expect(new Set([hash(1, 0.2), hash(2, 0.2), hash(1, 0.21)]).size).toBe(3);
});

test('a handle follows its body through removals and sorting, and then goes stale', () => {
  const bodies = [90, -90, 30, -30].map((x) => ({
    id: `${x}`,
    kind: 'chaser',
    at: [x, 0] as [number, number],
  }));
  const fight = stage({ bodies, script: [{ tick: 0, kill: '90' }] }).advance(64);
  const { bodies: arrays } = fight.world;
  expect([-90, -30, 30].map((x) => arrays.x[fight.index(`${x}`)])).toEqual([-90, -30, 30]);
  arrays.add({ x: 0, y: 0, radius: 1, mass: 1, drag: 1, side: 0, layer: 1 });
  expect(fight.index('90')).toBe(-1);
});
