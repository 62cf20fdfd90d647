import { describe, expect, test } from 'vitest';
import type { ScenarioBody, ScriptEntry } from '../../../src/sim/modes/scenario/scenario';
import { IDLE } from '../../../src/sim/state/input';
import { recoil } from '../../../src/sim/systems/combat/shots';
import { stage } from '../../support/stage';
import { MID } from '../lanes/support';

const dummy = (more: Partial<ScenarioBody> = {}): ScenarioBody => ({
  id: 'a',
  kind: 'chaser',
  at: [0, 0],
  passive: true,
  ...more,
});
const shot = (damage: number, more = {}): ScriptEntry => ({
  tick: 0,
  shot: { team: 'ally', at: [-3, 0], direction: [1, 0], speed: 120, damage, ...more },
});
const UNTIL_REST = 1200;

describe('forces', () => {
  test.each([1, 10])('100 for one tick moves mass %i by the worked amounts', (mass) => {
    const fight = stage({
      bodies: [dummy({ mass })],
      script: [{ tick: 0, force: { on: 'a', vector: [100, 0] } }],
    }).advance();
    expect(fight.body('a').vx).toBeCloseTo(1.633333 / mass, 6);
    expect(fight.body('a').x).toBeCloseTo(0.027222 / mass, 6);
    expect(fight.advance(UNTIL_REST).body('a').x).toBeCloseTo(1.361111 / mass, 6);
  });

  test('a fixed sniper ignores every one', () => {
    const fight = stage({
      bodies: [dummy({ kind: 'fixed-sniper', hp: 1000, velocity: [5, 0] }), dummy({ id: 'b', at: [1, 1] })],
      script: [{ tick: 0, force: { on: 'a', vector: [1e6, 0] } }, shot(50, { at: [-9, 0] })],
    }).advance(30);
    expect(fight.body('a')).toMatchObject({ x: 0, y: 0, vx: 0, vy: 0, hp: 950 });
  });
});

describe('recoil', () => {
  test('a muzzle force of 500 on mass 1 gives the worked drift', () => {
    const fight = stage({ bodies: [dummy({ mass: 1 })] });
    recoil(fight.world, fight.index('a'), 'test', { x: 1, y: 0 }, 500);
    expect(fight.advance().body('a').vx).toBeCloseTo(-0.816667, 6);
    expect(fight.advance(UNTIL_REST).body('a').x).toBeCloseTo(-0.680556, 6);
  });

  test('kicks the ship against its aim in the tick that it fires', () => {
    const fight = stage({ bodies: [{ id: 'me', kind: 'ship', at: [0, 0] }] }).advance(1, {
      ...IDLE,
      aimY: 1,
      fire: true,
    });
    const [{ force }] = fight.events('fire', 'me');
    expect(fight.body('me').vy).toBeCloseTo(((-force * 0.1) / fight.body('me').mass / 60) * 0.98, 9);
  });

  test('kicks a troop too', () => {
    const fight = stage({
      lanes: [MID],
      bodies: [
        { id: 'a', kind: 'gunner', team: 'ally', lane: 'mid', at: [0, 0] },
        { kind: 'lancer', team: 'enemy', lane: 'mid', at: [35, 0], passive: true },
      ],
    }).advance();
    const [{ force }] = fight.events('fire', 'a');
    expect(fight.body('a').vx).toBeCloseTo(((-force * 0.1) / fight.body('a').mass / 60) * 0.98, 9);
  });
});

describe('knockback', () => {
  test('10 damage on mass 1 acts in the next tick, by the worked amounts', () => {
    const fight = stage({ bodies: [dummy({ mass: 1, hp: 100 })], script: [shot(10)] }).advance();
    expect(fight.body('a')).toMatchObject({ hp: 90, vx: 0 });
    expect(fight.advance().body('a').vx).toBeCloseTo(8.166667, 6);
    expect(fight.advance(UNTIL_REST).body('a').x).toBeCloseTo(6.805556, 6);
  });

  test('is not cancelled by steering, and staggers longer the harder it is', () => {
    const thrown = (damage: number) => {
      const fight = stage({
        bodies: [dummy({ mass: 1, hp: 100, passive: false })],
        script: [shot(damage)],
      }).advance();
      const ticks = fight.world.bodies.stagger[fight.index('a')];
      expect(fight.advance(ticks).body('a').vx).toBeCloseTo(((damage * 50) / 60) * 0.98 ** ticks, 6);
      return ticks;
    };
    expect(thrown(10)).toBeGreaterThan(3);
    expect(thrown(30) / thrown(10)).toBeCloseTo(3, 0);
  });

  const steadyFire = (team: 'ally' | 'enemy') =>
    Array.from({ length: 60 }, (_, at) => ({
      ...shot(15, { team, at: [100, 0], direction: [-1, 0], speed: 1000 }),
      tick: at * 5,
    }));

  test('steady fire does not lock a troop', () => {
    const fight = stage({
      lanes: [MID],
      bodies: [{ id: 'a', kind: 'lancer', team: 'ally', lane: 'mid', at: [0, 0], invulnerable: true }],
      script: steadyFire('enemy'),
    }).advance(300);
    expect(fight.events('hit', 'a').length).toBeGreaterThan(50);
    expect(fight.body('a').x).toBeGreaterThan(25);
  });

  test('steady fire does not take the controls', () => {
    const fight = stage({
      bodies: [{ id: 'me', kind: 'ship', at: [-150, 0], invulnerable: true }],
      script: steadyFire('enemy'),
    });
    fight.advance(240, { ...IDLE, moveX: 1 });
    expect(fight.events('hit', 'me').length).toBeGreaterThan(4);
    expect(fight.body('me').x).toBeGreaterThan(30);
  });
});

describe('contact', () => {
  const me: ScenarioBody = { id: 'me', kind: 'ship', at: [0, 0] };

  test('gives each of two overlapping hostiles the contact force, once', () => {
    const fight = stage({
      tuning: { SEPARATION_FORCE_STRENGTH: 120 },
      bodies: [me, dummy({ at: [3, 0], mass: 5 })],
    }).advance(2);
    expect(fight.body('me').vx).toBeCloseTo((-200 / 2 / 60) * 0.98, 9);
    expect(fight.body('a').vx).toBeCloseTo((200 / 5 / 60) * 0.98, 9);
  });

  test('friends get none', () => {
    expect(
      stage({ bodies: [dummy(), dummy({ id: 'b', at: [1, 0] })] })
        .advance(5)
        .body('a').vx,
    ).toBe(0);
  });

  test.each([
    [0.45, 1],
    [0.6, 0],
  ])('from a gap of %d, an enemy bites %i time(s) in the first tick', (gap, bites) => {
    const fight = stage({ bodies: [me, dummy({ at: [3.75 + gap, 0], passive: false })] }).advance();
    expect(fight.events('hit', 'me')).toHaveLength(bites);
  });

  test('a bite brings knockback, then grace from damage but not from solidity', () => {
    const fight = stage({ bodies: [me, dummy({ at: [4, 0], passive: false })] }).advance(2);
    expect(fight.body('me').vx).toBeLessThanOrEqual(
      ((-fight.events('hit', 'me')[0].damage * 50) / 2 / 60) * 0.98 + 1e-9,
    );
    fight.advance(25, { ...IDLE, moveX: 1 });
    expect(fight.events('hit', 'me')).toHaveLength(1);
    expect(fight.body('a').x - fight.body('me').x).toBeGreaterThan(3.6);
  });

  test('harmless and passive enemies do not bite', () => {
    const bodies = [
      me,
      dummy({ at: [4, 0] }),
      dummy({ id: 'b', at: [-4, 0], passive: false, harmless: true }),
    ];
    expect(stage({ bodies }).advance(120).events('hit')).toEqual([]);
  });
});

describe('momentum', () => {
  test('a chaser at 30 leaves one at rest moving at about 13, and that is no slam', () => {
    const fight = stage({ bodies: [dummy({ velocity: [30, 0] }), dummy({ id: 'b', at: [6, 0] })] });
    while (fight.body('b').vx === 0) fight.advance();
    expect(fight.body('b').vx).toBeCloseTo(13, 0);
    expect(fight.events('slam')).toEqual([]);
  });

  test.each([
    [40, 1],
    [20, 0],
  ])('a staggered body, struck for %i, slams %i time(s)', (damage, slams) => {
    const bodies = [dummy({ mass: 1, hp: 100 }), dummy({ id: 'b', at: [5, 0], hp: 100 })];
    const fight = stage({ bodies, script: [shot(damage)] }).advance(30);
    expect(fight.events('slam')).toHaveLength(slams);
    expect(fight.body('b').hp < 100).toBe(slams > 0);
  });

  test('a killed body flies on and slams, and is gone after 0.4 s', () => {
    const fight = stage({
      bodies: [dummy(), dummy({ id: 'b', at: [8, 0], hp: 4 })],
      script: [shot(250)],
    }).advance(24);
    expect(fight.events('death', 'b')).toMatchObject([{ by: 'slam' }]);
    expect(fight.advance().index('a')).toBe(-1);
  });

  test('a slam against a rock hurts the swarm, and one against the ship does not hurt the ship', () => {
    const rock = stage({
      rocks: [{ at: [15, 0], radius: 8 }],
      bodies: [dummy({ hp: 1000 })],
      script: [shot(200)],
    }).advance(30);
    expect(rock.events('hit', 'a').map(({ cause }) => cause)).toEqual(['script', 'slam']);
    const ship = stage({
      bodies: [dummy({ hp: 1000 }), { id: 'me', kind: 'ship', at: [8, 0] }],
      script: [shot(200)],
    }).advance(30);
    expect(ship.events('slam')).toHaveLength(1);
    expect(ship.events('hit', 'me')).toEqual([]);
  });
});

describe.each([100, 1000, 100_000])('at speed %i', (speed) => {
  test('a shot stops at the first target on its way', () => {
    const bodies = [dummy({ id: 'far', at: [60, 0], hp: 50 }), dummy({ id: 'near', at: [50, 0], hp: 50 })];
    const fight = stage({ bodies, script: [shot(1, { speed })] }).advance(60);
    expect([fight.body('near').hp, fight.body('far').hp]).toEqual([49, 50]);
  });

  test('a body stops at a small rock', () => {
    const fight = stage({
      rocks: [{ at: [20, 0], radius: 1 }],
      bodies: [dummy({ velocity: [speed, 0] })],
    }).advance(60);
    expect(fight.body('a').x).toBeCloseTo(17.75, 6);
  });

  test("a body stops at the arena's edge", () => {
    const fight = stage({ arena: [60, 40], bodies: [dummy({ velocity: [speed, -speed] })] }).advance(60);
    expect(fight.body('a')).toMatchObject({ x: 28.75, y: -18.75 });
  });
});
