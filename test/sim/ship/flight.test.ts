import { describe, expect, test } from 'vitest';
import { IDLE, quantise } from '../../../src/sim/state/input';
import { stage } from '../../support/stage';

const RIGHT = { ...IDLE, moveX: 1 };
const DASH = { ...RIGHT, dash: true };
const fly = (more = {}) => stage({ bodies: [{ id: 'me', kind: 'ship', at: [0, 0] }], ...more });

test('the ship nears top speed in a third of a second, and reverses in about 0.6 s', () => {
  const fight = fly().advance(20, RIGHT);
  expect(fight.body('me').vx).toBeGreaterThan(47);
  expect(fight.advance(60, RIGHT).body('me').vx).toBeCloseTo(55 * 0.98, 6);
  expect(fight.advance(38, { ...IDLE, moveX: -1 }).body('me').vx).toBeLessThan(-50);
});

test('with no input it coasts', () => {
  const fight = fly().advance(60, RIGHT);
  expect(fight.advance(10, IDLE).body('me').vx).toBeCloseTo(55 * 0.98 ** 11, 6);
});

test('commands are quantised, capped and never NaN', () => {
  expect(quantise({ ...IDLE, moveX: 0.5 + 1e-9, aimX: 300 })).toMatchObject({ moveX: 0.5, aimX: 1 });
  expect(quantise({ ...IDLE, moveY: -9, aimX: NaN, aimY: Infinity })).toMatchObject({
    moveY: -1,
    aimX: 0,
    aimY: 0,
  });
});

describe('a dash', () => {
  test('lasts 0.3 s at about 110', () => {
    const fight = fly().advance(1, DASH).advance(17, RIGHT);
    expect(fight.body('me').x).toBeCloseTo(110 * 0.98 * 0.3, 6);
    expect(fight.advance(1, RIGHT).body('me').vx).toBeLessThanOrEqual(55);
  });

  test.each([
    [114, 2],
    [113, 1],
  ])('pressed again after %i ticks makes %i in all, as 100 ms early still counts', (ticks, dashes) => {
    const fight = fly()
      .advance(1, DASH)
      .advance(ticks - 1, RIGHT)
      .advance(1, DASH)
      .advance(30, RIGHT);
    expect(fight.events('dash')).toHaveLength(dashes);
  });

  test('does not pass through a rock', () => {
    expect(
      fly({ rocks: [{ at: [15, 0], radius: 2 }] })
        .advance(30, DASH)
        .body('me').x,
    ).toBeCloseTo(10.5, 6);
  });

  test('passes through shots', () => {
    const script = [
      { tick: 0, shot: { team: 'enemy', at: [20, 0], direction: [-1, 0], speed: 50, damage: 10 } },
    ];
    expect(fly({ script }).advance(30, DASH).events('hit')).toEqual([]);
  });

  test('that ends inside a crowd pushes the crowd out, and the ship is not flung', () => {
    const fight = fly({ crowds: [{ kind: 'chaser', count: 200, at: [34, 0], radius: 24, harmless: true }] });
    fight.advance(1, DASH).advance(17, IDLE);
    const { x } = fight.body('me');
    const me = fight.advance(5, IDLE).body('me');
    expect(me.y).toBe(0);
    expect(me.x - x).toBeGreaterThan(0);
    expect(me.x - x).toBeLessThan(55 * (5 / 60));
    expect(
      Math.min(
        ...fight
          .bodies()
          .slice(1)
          .map((body) => Math.hypot(body.x - me.x, body.y - me.y)),
      ),
    ).toBeGreaterThan(3.3);
  });
});
