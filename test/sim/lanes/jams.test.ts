import { describe, expect, test } from 'vitest';
import type { Pair, Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { Firmness, Flag } from '../../../src/sim/physics/bodies';
import { type Fight, stage } from '../../support/stage';
import { ally, lane, MID, target } from './support';

const SECOND = 60;
const rock = (x: number, y: number, radius: number) => ({ at: [x, y] as Pair, radius });
/** These close the arena from edge to edge, but for a gap that takes one troop at a time. */
const DEFILE: Partial<Scenario> = {
  arena: [500, 200],
  lanes: [{ ...MID, width: 8, subPaths: 1 }, lane('back', [200, 0], [-200, 0])],
  rocks: [rock(0, -54, 50), rock(0, 54, 50)],
};
const standing = (id: string, at: Pair) => target(id, 'lancer', at, { team: 'ally', lane: 'back' });
const ring = (count: number, radius: number) =>
  Array.from({ length: count }, (_, place): Pair => {
    const angle = (2 * Math.PI * place) / count;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

function isOrdinary(fight: Fight, id: string) {
  const { firmness, passes } = fight.world.bodies;
  return firmness[fight.index(id)] === Firmness.Ordinary && passes[fight.index(id)] === 0;
}

describe('in a defile', () => {
  test('two friends who meet head on pass each other, and are then as solid as ever', () => {
    const bodies = [ally('east', 'lancer', [-10, 0]), ally('west', 'lancer', [10, 0], { lane: 'back' })];
    const fight = stage({ ...DEFILE, bodies }).advance(8 * SECOND);
    expect(fight.body('east').x).toBeGreaterThan(20);
    expect(fight.body('west').x).toBeLessThan(-20);
    expect([isOrdinary(fight, 'east'), isOrdinary(fight, 'west')]).toEqual([true, true]);
  });

  test('a standing swarm gives way to a troop of its own side', () => {
    const plug = [-2, 2].map((y): ScenarioBody => ({ kind: 'chaser', at: [0, y], mass: 1e6 }));
    const bodies = [ally('a', 'lancer', [10, 0], { team: 'enemy' }), ...plug];
    expect(
      stage({ ...DEFILE, bodies })
        .advance(12 * SECOND)
        .body('a').x,
    ).toBeLessThan(-20);
  });

  test('a troop still queues behind a friend of its own lane', () => {
    const bodies = [ally('a', 'lancer', [-10, 0]), { ...standing('b', [0, 0]), lane: 'mid' }];
    expect(
      stage({ ...DEFILE, bodies })
        .advance(12 * SECOND)
        .body('a').x,
    ).toBeLessThan(-6);
  });

  test.each([
    ['comes to blows', (fight: Fight) => fight.world.bodies.place(fight.index('foe'), 12, 0)],
    ['is lifted', (fight: Fight) => (fight.world.bodies.flags[fight.index('a')] |= Flag.Held)],
  ])('a troop leaves off squeezing when it %s', (_, interrupt) => {
    const bodies = [ally('a', 'lancer', [-7, 0]), standing('b', [0, 0]), target('foe', 'lancer', [150, 0])];
    const fight = stage({ ...DEFILE, bodies }).advance(3.25 * SECOND);
    expect(isOrdinary(fight, 'a')).toBe(false);
    interrupt(fight);
    expect(isOrdinary(fight.advance(SECOND / 4), 'a')).toBe(true);
  });
});

test('a troop keeps to the long way round, though a friend stands in it', () => {
  const sides = [-60, -50, -40, -30, -20, -10, 0].flatMap((x) => [rock(x, -10, 6), rock(x, 10, 6)]);
  const bodies = [ally('a', 'lancer', [-10, 0]), standing('b', [-50, 0])];
  const fight = stage({ lanes: DEFILE.lanes, rocks: [...sides, rock(5, 0, 8)], bodies });
  expect(fight.advance(25 * SECOND).body('a').x).toBeGreaterThan(30);
});

test('a troop that finds no way out of a pen backs off to look again', () => {
  const rocks = ring(12, 20).map(([x, y]) => rock(x, y, 6));
  const fight = stage({ lanes: [MID], rocks, bodies: [ally('a', 'lancer', [10, 0])] });
  const xs = Array.from({ length: 10 }, () => fight.advance(SECOND / 2).body('a').x);
  expect(Math.min(...xs)).toBeLessThan(5);
});

describe('a troop that a wall shuts in', () => {
  const wall = ring(24, 20).map((at): ScenarioBody => ({ kind: 'barricade', at, invulnerable: true }));
  const shutIn = () => stage({ lanes: [MID], bodies: [ally('a', 'lancer', [10, 0]), ...wall] });

  test('climbs out, but only as a last resort', () => {
    const fight = shutIn();
    expect(fight.advance(5 * SECOND).body('a').x).toBeLessThan(20);
    expect(fight.advance(7 * SECOND).body('a').x).toBeGreaterThan(30);
    expect(isOrdinary(fight, 'a')).toBe(true);
  });

  test('gives up a route through it that it no longer needs', () => {
    const fight = shutIn();
    fight.troop('a').station = { x: -5, y: 0, radius: 0 };
    fight.troop('a').route = { waypoints: [{ x: 40, y: 5 }], segment: null };
    expect(fight.advance(5 * SECOND).body('a').x).toBeLessThan(0);
  });
});
