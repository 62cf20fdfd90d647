// The worst that a scenario may ask for. Unbounded, each of these would be billions of comparisons in a tick.
import { expect, it } from 'vitest';
import { stageScenario } from '../../src';
import type { Scenario } from '../../src/sim/modes/scenario/scenario';

const lanes = [
  {
    id: 'mid',
    points: [
      [-40_000, 0],
      [40_000, 0],
    ],
  },
] as const;
const stage = (fields: Partial<Scenario>) =>
  stageScenario({ format: 1, ticks: 1, arena: [100_000, 1000], lanes, ...fields });
const heap = (kind: string, count: number) =>
  ({ kind, count, at: [0, 0], radius: 0, invulnerable: true }) as const;

it.each<[string, Partial<Scenario>]>([
  ['chasers', { crowds: [heap('chaser', 50_000)] }],
  [
    'troops',
    {
      crowds: (['ally', 'enemy'] as const).map((team) => ({ ...heap('lancer', 25_000), team, lane: 'mid' })),
    },
  ],
])('50,000 %s on one point part', (_, fields) => {
  const scenario = stage(fields);
  scenario.step();
  const { bodies } = scenario.frame();
  expect(bodies.filter(({ x, y, vx, vy }) => Number.isFinite(x + y + vx + vy))).toHaveLength(50_000);
  expect(bodies.filter(({ x, y }) => x === 0 && y === 0)).toEqual([]);
});

it('holds 150,000 bodies', { tags: 'soak' }, () => {
  const scenario = stage({ crowds: [{ ...heap('chaser', 150_000), radius: 490 }] });
  scenario.step();
  expect(scenario.frame().bodies).toHaveLength(150_000);
});

it('a thousand blasts on a heap of 5,000 raise a bounded number of hits', () => {
  const scenario = stage({
    crowds: [heap('chaser', 5000)],
    script: Array(1000).fill({ tick: 0, blast: { at: [0, 0], radius: 50, speed: 0, damage: 1 } }),
  });
  scenario.step();
  expect(scenario.events().length).toBeGreaterThan(5000);
  expect(scenario.events().length).toBeLessThan(1_000_000);
});

it('the bound on searching leaves 5,000 fights at once alone', () => {
  const duel = (_: unknown, index: number) =>
    (['ally', 'enemy'] as const).map((team, side) => {
      return { kind: 'lancer', team, lane: 'mid', at: [index * 15 - 39_000, side * 16 - 8] } as const;
    });
  const scenario = stage({ bodies: Array.from({ length: 5000 }, duel).flat() });
  scenario.step();
  expect(scenario.events().filter(({ type }) => type === 'engage')).toHaveLength(10_000);
});
