import { describe, expect, test } from 'vitest';
import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { scoreTarget } from '../../../src/sim/systems/lanes/choice';
import { stage } from '../../support/stage';
import { ally, lane, MID, target } from './support';

const on = (...bodies: ScenarioBody[]) => stage({ lanes: [MID], bodies });
const chaser = (id: string, x: number, y: number): ScenarioBody => ({
  id,
  kind: 'chaser',
  at: [x, y],
  passive: true,
  hp: 1000,
  mass: 1e6,
});

describe.each([
  ['lancer', 25, 12],
  ['gunner', 37.5, 35],
  ['medic', 25, 20],
])('a %s', (kind, range, distance) => {
  test(`detects within ${range}, the limit included`, () => {
    expect(
      on(ally('a', kind, [0, 0]), target('b', 'lancer', [range, 0]))
        .advance()
        .body('a'),
    ).toMatchObject({ state: 'combat', target: 'b' });
    expect(
      on(ally('a', kind, [0, 0]), target('b', 'lancer', [range + 0.01, 0]))
        .advance()
        .body('a'),
    ).toMatchObject({ state: 'moving', target: null });
  });

  test.each([range, 8])(`fights from ${distance}, starting %d away`, (start) => {
    const fight = on(ally('a', kind, [0, 0]), target('b', 'lancer', [start, 0])).advance(600);
    expect(Math.abs(fight.distance('a', 'b') - distance)).toBeLessThan(0.5);
    expect(fight.events('hit', 'b').length).toBeGreaterThan(5);
    expect(fight.events('engage', 'a')).toHaveLength(1);
  });
});

describe('detection', () => {
  test('measures to the edge of a boss', () => {
    const boss = (x: number): ScenarioBody => ({ id: 'b', kind: 'sentinel', at: [x, 0], passive: true });
    expect(
      on(ally('a', 'lancer', [0, 0]), boss(34))
        .advance()
        .body('a').target,
    ).toBe('b');
    expect(
      on(ally('a', 'lancer', [0, 0]), boss(34.1))
        .advance()
        .body('a').target,
    ).toBeNull();
  });

  test.each([
    ['crosses', lane('other', [15, -100], [15, 100]), 'b'],
    ['meets', lane('other', [15, 100], [15, 0]), 'b'],
    ['is unconnected', lane('other', [-200, 10], [200, 10]), null],
  ])('of a troop on a lane that %s', (_, other, seen) => {
    const bodies = [ally('a', 'lancer', [0, 0]), target('b', 'lancer', [15, 10], { lane: 'other' })];
    expect(
      stage({ lanes: [MID, other], bodies })
        .advance()
        .body('a').target,
    ).toBe(seen);
  });

  test('sees the ship by range alone', () => {
    const fight = on(ally('a', 'gunner', [0, 0], { team: 'enemy' }), { id: 'me', kind: 'ship', at: [0, 36] });
    expect(fight.advance().body('a').target).toBe('me');
  });

  test.each([
    [12, 0, 'c'],
    [13, 0, null],
    [-8, 0, null],
    [4, 8, null],
  ])('of a swarm body at %d, %d', (x, y, seen) => {
    expect(
      on(ally('a', 'gunner', [0, 0]), chaser('c', x, y))
        .advance()
        .body('a').target,
    ).toBe(seen);
  });

  test('a troop strikes at the swarm on the march', () => {
    const fight = on(ally('a', 'lancer', [0, 0]), chaser('c', 10, 8)).advance(120);
    expect(fight.events('hit', 'c').length).toBeGreaterThan(0);
    expect(fight.events('engage')).toEqual([]);
    expect(fight.body('a').x).toBeGreaterThan(24);
  });

  test('a troop leaves a swarm body for any other target', () => {
    const bodies = [ally('a', 'lancer', [0, 0]), chaser('c', 11, 0), target('b', 'lancer', [100, 0])];
    const fight = stage({ lanes: [MID], bodies, script: [{ tick: 10, place: { body: 'b', at: [20, 8] } }] });
    expect(fight.advance(10).body('a').target).toBe('c');
    expect(fight.advance().body('a').target).toBe('b');
  });
});

describe('choice', () => {
  const at = (distance: number, y: number): [number, number] => [Math.sqrt(distance * distance - y * y), y];

  test.each([
    ['lancer', target('b', 'lancer', [20, 0]), 70, target('c', 'gunner', at(12, 8)), 68],
    ['gunner', target('b', 'gunner', [37, 0]), 63, target('c', 'lancer', [0, 8]), 62],
    [
      'gunner',
      target('b', 'lancer', [0, 8], { hp: 60, maxHp: 120 }),
      69.5,
      target('c', 'gunner', [37, 0]),
      63,
    ],
  ])('worked case %#', (kind, winner, winnerScore, loser, loserScore) => {
    const staged = (more = {}) => on(ally('a', kind, [0, 0], more), loser, winner).advance();
    expect(staged().body('a').target).toBe('b');
    const still = staged({ passive: true });
    const score = (id: string) =>
      scoreTarget(still.world, still.troop('a'), still.index('a'), still.index(id)).total;
    expect(score('b')).toBeCloseTo(winnerScore, 9);
    expect(score('c')).toBeCloseTo(loserScore, 9);
  });

  test('formation pays the front troop of a sub-path in full and the second by half', () => {
    const file = [30, 10, 20].map((x) => target(`at ${x}`, 'medic', [x, 0]));
    const fight = on(ally('a', 'gunner', [0, 0], { passive: true }), ...file).advance();
    const scores = [10, 20, 30].map((x) =>
      scoreTarget(fight.world, fight.troop('a'), fight.index('a'), fight.index(`at ${x}`)),
    );
    expect(scores.map(({ formation, pairing }) => [formation, pairing])).toEqual([
      [10, 0],
      [5, 0],
      [0, 0],
    ]);
  });

  test('a tie goes to the nearer, then to the earlier spawned', () => {
    expect(
      on(ally('a', 'lancer', [0, 0]), target('b', 'lancer', [20, 0]), target('c', 'gunner', [6, 8]))
        .advance()
        .body('a').target,
    ).toBe('c');
    for (const y of [8, -8]) {
      const fight = on(
        ally('a', 'lancer', [0, 0]),
        target('b', 'lancer', [20, y]),
        target('c', 'lancer', [20, -y]),
      );
      expect(fight.advance(300).events('engage', 'a')).toHaveLength(1);
      expect(fight.body('a').target).toBe('b');
    }
  });
});

describe('engagement', () => {
  const duel = [ally('a', 'lancer', [0, 0]), target('b', 'lancer', [20, 0])];

  test('records the target and the tick, and enters the registry', () => {
    const fight = on(...duel).advance(5);
    expect(fight.troop('a').engagedTick).toBe(1);
    expect([...fight.world.engagements]).toEqual([[fight.troop('a').body, fight.troop('b').body]]);
  });

  test('changes sub-path to reach a target, and stays inside the lane', () => {
    const fight = on(ally('a', 'lancer', [0, -8]), target('b', 'lancer', [4, 16])).advance(180);
    expect(fight.events('hit', 'b').length).toBeGreaterThan(0);
    expect(Math.abs(fight.body('a').y - 8)).toBeLessThan(4);
  });

  test('melee catches a ranged troop that backs off', () => {
    const fight = on(
      ally('a', 'lancer', [0, 0], { invulnerable: true }),
      ally('b', 'gunner', [24, 0], { team: 'enemy' }),
    );
    expect(fight.advance(30).body('b').vx).toBeGreaterThan(1);
    expect(fight.advance(600).body('b')).toBeUndefined();
  });

  test.each([
    ['dies', { kill: 'b' }],
    ['leaves its range', { place: { body: 'b', at: [0, -100] as [number, number] } }],
  ])('ends in the tick that the target %s, and the troop marches on', (_, entry) => {
    const fight = stage({ lanes: [MID], bodies: duel, script: [{ tick: 90, ...entry }] }).advance(91);
    expect(fight.events('disengage', 'a')).toMatchObject([{ tick: 91 }]);
    expect(fight.body('a')).toMatchObject({ state: 'moving', target: null });
    expect(fight.world.engagements.size).toBe(0);
    expect(fight.advance(30).body('a').vx).toBeGreaterThan(13);
  });

  test('a troop gives up after 2 s on a target that it cannot reach, and ignores it', () => {
    const fight = on(ally('a', 'lancer', [0, 16]), {
      id: 'b',
      kind: 'sentinel',
      at: [0, 48],
      passive: true,
    }).advance(300);
    const [{ tick }] = fight.events('disengage', 'a');
    expect(tick).toBeGreaterThanOrEqual(120);
    expect(tick).toBeLessThan(160);
    expect(fight.events('engage', 'a')).toHaveLength(1);
    expect(fight.body('a').x).toBeGreaterThan(25);
  });
});
