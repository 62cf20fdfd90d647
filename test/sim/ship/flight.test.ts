import { describe, expect, test } from 'vitest';
import { NONE } from '../../../src/sim/physics/bodies';
import { IDLE, quantise } from '../../../src/sim/state/input';
import { DASH_TICKS } from '../../../src/sim/systems/pilots/dash';
import { dummy, armed } from '../../support/armed';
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

  test('stops dead at a rock, rebounds, and stays safe for as long as it would have', () => {
    const fight = fly({ rocks: [{ at: [15, 0], radius: 2 }] }).advance(1, DASH);
    const places = Array.from({ length: 12 }, () => fight.advance(1, IDLE).body('me').x);
    expect(Math.max(...places)).toBeCloseTo(10.5, 6);
    expect(fight.body('me').vx).toBeLessThan(-10);
    expect(fight.events('slam')).toMatchObject([{ cause: 'dash', second: NONE }]);
    expect(fight.events('dashEnd')).toHaveLength(1);
    expect(fight.world.players[0].ship.graceTicks).toBeGreaterThanOrEqual(DASH_TICKS - 13);
  });

  test('slides on past a rock that it only grazes', () => {
    const fight = fly({ rocks: [{ at: [15, 10], radius: 9 }] })
      .advance(1, DASH)
      .advance(DASH_TICKS, IDLE);
    expect(fight.events('slam')).toEqual([]);
    expect(fight.body('me').x).toBeGreaterThan(28);
  });

  const wall = Array.from({ length: 90 }, (_, place) =>
    dummy(`body ${place}`, [28 + 3.1 * (place % 10), 3.1 * (Math.floor(place / 10) - 4) + 0.5]),
  );

  test.each([{}, { 'dash-wake': 1 }, { 'dash-nova': 1 }])(
    "into a wall of bodies is the pilot's blow, with %o",
    (upgrades) => {
      const fight = armed({ upgrades }, { bodies: wall }).advance(1, DASH).advance(40, IDLE);
      const causes = fight.events('slam').map(({ cause }) => cause);
      expect(causes.length).toBeGreaterThan(3);
      expect(new Set(causes)).toEqual(new Set(['dash']));
    },
  );

  test("is no blow when it is a harmless ship's", () => {
    const fight = armed({}, { bodies: wall }, { harmless: true }).advance(1, DASH).advance(40, IDLE);
    expect(fight.events('slam')).toEqual([]);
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
