import { describe, expect, test } from 'vitest';
import { pointAt, type ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { buildLanes, locateOnLane, pointOnLane } from '../../../src/sim/terrain/lane';
import { stage } from '../../support/stage';
import { ally, lane, MID, target } from './support';

const OFFSETS = [-16, -8, 0, 8, 16];
const BEND = lane('mid', [-200, 0], [0, 0], [0, 200]);
const HAIRPIN = lane('mid', [-200, 0], [0, 0], [-170, 105]);
const CROSS = lane('cross', [0, -200], [0, 200]);
const geometry = (definition: typeof MID) =>
  buildLanes([{ ...definition, points: definition.points.map(pointAt) }])[0];
const stopped = (id: string, kind: string, y: number) => target(id, kind, [0, y], { team: 'ally' });

test('allies march to the last point and enemies to the first, on their sub-paths, and wait there', () => {
  const fight = stage({
    lanes: [MID],
    bodies: [ally('a', 'lancer', [100, 9]), ally('b', 'lancer', [-100, -15], { team: 'enemy' })],
  }).advance(900);
  expect(
    [fight.body('a').x, fight.body('a').y, fight.body('b').x, fight.body('b').y].map(Math.round),
  ).toEqual([200, 8, -200, -16]);
});

test.each([
  ['a right angle', BEND],
  ['a hairpin', HAIRPIN],
])('every sub-path leads round %s', (_, bent) => {
  const fight = stage({ lanes: [bent], bodies: OFFSETS.map((y) => ally(`${y}`, 'lancer', [-60, y])) });
  const line = geometry(bent);
  for (let second = 0; second < 25; second++) {
    for (const body of fight.advance(60).bodies())
      expect(Math.abs(locateOnLane(line, body).offset)).toBeLessThan(20);
  }
  for (const body of fight.bodies()) expect(locateOnLane(line, body).distance).toBeCloseTo(line.length, 0);
});

test('a troop knocked off its lane walks back', () => {
  const fight = stage({ lanes: [MID], bodies: [ally('a', 'lancer', [0, 8], { velocity: [0, 140] })] });
  expect(fight.advance(60).body('a').y).toBeGreaterThan(40);
  expect(fight.advance(420).body('a').y).toBeCloseTo(8, 1);
});

test('a troop steps to a free sub-path to pass a stopped friend', () => {
  const fight = stage({
    lanes: [MID],
    bodies: [ally('a', 'lancer', [-30, 0]), stopped('b', 'lancer', 0), stopped('c', 'lancer', 8)],
  }).advance(300);
  expect(fight.body('a').x).toBeGreaterThan(25);
  expect(fight.body('a').y).toBeCloseTo(-8, 1);
});

test.each([
  ['queues behind melee', 'lancer', false],
  ['shoulders through ranged', 'gunner', true],
])('with no sub-path free, melee %s friends', (_, kind, passes) => {
  const line = OFFSETS.map((y) => ({ ...stopped(`${y}`, kind, y), mass: 4 }));
  const fight = stage({ lanes: [MID], bodies: [ally('a', 'lancer', [-30, 0]), ...line] }).advance(420);
  expect(fight.body('a').x > fight.body('0').x + 10).toBe(passes);
  expect(fight.body('0').x === 0).toBe(!passes);
});

test.each([
  [
    'a chokepoint',
    [
      { at: [0, -22], radius: 16 },
      { at: [0, 22], radius: 16 },
    ],
  ],
  ['a rock in the middle', [{ at: [0, 0], radius: 9 }]],
  ['a rock as wide as the lane', [{ at: [0, 3], radius: 24 }]],
] as [string, { at: [number, number]; radius: number }[]][])('a whole column gets past %s', (_, rocks) => {
  const kinds = ['lancer', 'gunner', 'bulwark', 'ram'];
  const bodies = kinds.flatMap((kind, row) =>
    OFFSETS.map((y) => ally(`${kind} ${y}`, kind, [-50 - row * 9, y])),
  );
  const fight = stage({ lanes: [MID], rocks, bodies }).advance(1800);
  expect(Math.min(...fight.bodies().map(({ x }) => x))).toBeGreaterThan(40);
});

describe.each([
  ['a straight', [MID]],
  ['a bend', [BEND]],
  ['a crossing', [MID, CROSS]],
])('50 a side on %s', (_, lanes) => {
  test('fight until one side is dead, with a registry that matches their states', () => {
    const kinds = ['lancer', 'gunner', 'lancer', 'bulwark', 'gunner', 'medic', 'ram', 'siege'];
    const bodies = (['ally', 'enemy'] as const).flatMap((team) =>
      Array.from({ length: 50 }, (_, order): ScenarioBody => {
        const chosen = lanes[Math.floor(order / 5) % lanes.length];
        const setBack = 50 + Math.floor(order / 5 / lanes.length) * 9;
        const { x, y } = pointOnLane(
          geometry(chosen),
          200 + (team === 'ally' ? -setBack : setBack),
          OFFSETS[order % 5],
        );
        return {
          kind: kinds[(order + (team === 'ally' ? 0 : 3)) % kinds.length],
          team,
          lane: chosen.id,
          at: [x, y],
        };
      }),
    );
    const fight = stage({ lanes, bodies });
    const contested = () =>
      lanes.some(
        ({ id }) =>
          new Set(
            [...fight.world.troops.values()].filter((troop) => troop.lane.id === id).map(({ team }) => team),
          ).size > 1,
      );
    for (let second = 0; second < 120 && contested(); second++) {
      const fighting = [...fight.advance(60).world.troops.values()].filter(({ state }) => state === 'combat');
      expect(fight.world.engagements).toEqual(new Map(fighting.map((troop) => [troop.body, troop.target])));
    }
    expect(contested()).toBe(false);
    expect(fight.events('death').length).toBeGreaterThanOrEqual(50);
  });
});

test.each([0, 1, 4])('a troop walks round a fixed sniper of its own side, %d off its path', (y) => {
  const sniper: ScenarioBody = { kind: 'fixed-sniper', at: [0, y] };
  const fight = stage({ lanes: [MID], bodies: [ally('a', 'bulwark', [20, 0], { team: 'enemy' }), sniper] });
  expect(fight.advance(420).body('a').x).toBeLessThan(-20);
});

test.each([
  [
    'off its lane',
    -48,
    [
      { at: [0, -32], radius: 17 },
      { at: [4, -65], radius: 21 },
    ],
  ],
  [
    'on its lane',
    8,
    [
      { at: [0, 0], radius: 8 },
      { at: [0, 18], radius: 8 },
    ],
  ],
] as [string, number, { at: [number, number]; radius: number }[]][])(
  'a troop backs out of the nook between two rocks %s',
  (_, y, rocks) => {
    const fight = stage({ lanes: [MID], rocks, bodies: [ally('a', 'bulwark', [-13, y])] });
    expect(fight.advance(1200).body('a').x).toBeGreaterThan(40);
  },
);

test('melee forces its way through three ranks of gunners who are holding their places', () => {
  const gunners = [0, 1, 2].flatMap((rank) =>
    OFFSETS.map((y) => ally(`${rank} ${y}`, 'gunner', [-7 * rank, y])),
  );
  const foes = OFFSETS.map((y) => target(`foe ${y}`, 'bulwark', [35, y]));
  const fight = stage({ lanes: [MID], bodies: [ally('a', 'lancer', [-40, -8]), ...gunners, ...foes] });
  expect(fight.advance(900).events('melee', 'a').length).toBeGreaterThan(0);
});

test("a gunner thrown into another lane's firing line forces its way home", () => {
  const home = { ...MID, id: 'home', points: MID.points.map(([x, y]) => [x, y - 80] as [number, number]) };
  const gunners = [0, 1, 2].flatMap((rank) =>
    OFFSETS.map((y) => ally(`${rank} ${y}`, 'gunner', [-6 * rank, y])),
  );
  const foes = OFFSETS.map((y) => target(`foe ${y}`, 'bulwark', [35, y]));
  const stray = ally('stray', 'gunner', [-9, 4], { lane: 'home' });
  const fight = stage({ lanes: [MID, home], bodies: [stray, ...gunners, ...foes] });
  expect(fight.advance(900).body('stray').y).toBeLessThan(-60);
});
