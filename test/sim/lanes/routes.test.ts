import { describe, expect, test } from 'vitest';
import { TROOPS } from '../../../src/content/troops';
import { Random } from '../../../src/sim/math/random';
import {
  type Pair,
  pointAt,
  type Scenario,
  type ScenarioBody,
} from '../../../src/sim/modes/scenario/scenario';
import { IDLE } from '../../../src/sim/state/input';
import { toStation } from '../../../src/sim/systems/lanes/errands';
import { findWay } from '../../../src/sim/systems/lanes/search';
import { spawnStructure } from '../../../src/sim/systems/spawn';
import { buildLanes, pointOnLane, subPathOffset } from '../../../src/sim/terrain/lane';
import { STRUCTURE_RADIUS } from '../../../src/sim/terrain/map';
import { randomMap, stuckTroopsOn } from '../../support/randomMaps';
import { type Fight, stage } from '../../support/stage';
import { ally, lane, MID, target } from './support';

const rock = (x: number, y: number, radius: number) => ({ at: [x, y] as Pair, radius });
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed + 1);
const radiusOf = (id: string) => TROOPS.find((kind) => kind.id === id)!.radius;

/** Whether something comes about within so many seconds. */
function within(seconds: number, fight: Fight, isSo: () => boolean) {
  for (let second = 0; second < seconds && !isSo(); second++) fight.advance(60);
  return isSo();
}

describe.each([
  ['doubles back a little', lane('mid', [-100, 0], [0, 0], [-5, 0], [100, 0])],
  ['doubles back a long way', lane('mid', [-100, 0], [40, 0], [-40, 0], [100, 0])],
  ['zigzags', lane('mid', [-100, 0], [10, 0], [-15, 6], [10, 12], [-15, 18], [100, 20])],
  ['crosses itself', lane('mid', [-100, 0], [30, 0], [0, -30], [0, 100])],
])('on a lane that %s', (_, bent) => {
  const [line] = buildLanes([{ ...bent, points: bent.points.map(pointAt) }]);

  test.each(['ally', 'enemy'] as const)('an %s on every sub-path reaches the end', (team) => {
    const [from, to] = team === 'ally' ? [0, line.length] : [line.length, 0];
    const bodies = [0, 1, 2, 3, 4].map((subPath) => {
      const { x, y } = pointOnLane(line, from, subPathOffset(line, subPath));
      return ally(`${subPath}`, 'lancer', [x, y], { team });
    });
    const fight = stage({ lanes: [bent], bodies });
    const end = pointOnLane(line, to, 0);
    expect(
      within(45, fight, () => fight.bodies().every(({ x, y }) => Math.hypot(x - end.x, y - end.y) < 20)),
    ).toBe(true);
  });
});

test('a point clicked slightly backwards does not turn a troop aside', () => {
  const kinked = lane('mid', [-100, 0], [0, 0], [-5, 0], [100, 0]);
  const fight = stage({ lanes: [kinked], bodies: [ally('a', 'lancer', [-20, 16])] });
  for (let second = 0; second < 5; second++) expect(fight.advance(60).body('a').y).toBeCloseTo(16, 3);
});

describe('among rocks', () => {
  test('a troop finds the open way past a nook', () => {
    const rocks = [rock(-4, -24, 5), rock(7, -9, 8)];
    const fight = stage({ lanes: [MID], rocks, bodies: [ally('a', 'lancer', [40, -16], { team: 'enemy' })] });
    expect(within(10, fight, () => fight.body('a').x < -40)).toBe(true);
  });

  test('a troop backs out of a blind alley', () => {
    const sides = [-40, -30, -20, -10, 0].flatMap((x) => [rock(x, -12, 6), rock(x, 12, 6)]);
    const fight = stage({
      lanes: [MID],
      rocks: [...sides, rock(5, 0, 8)],
      bodies: [ally('a', 'bulwark', [-60, 0])],
    });
    expect(within(25, fight, () => fight.body('a').x > 30)).toBe(true);
  });

  test.each([
    ['through a gap that it just fits', 0.1, true],
    ['round a gap that is just too narrow', -0.1, false],
  ])('a troop goes %s', (_, slack, goesThrough) => {
    const reach = 30 + radiusOf('bulwark') + slack;
    const rocks = [rock(0, 1 - reach, 30), rock(0, 1 + reach, 30)];
    const fight = stage({ lanes: [MID], rocks, bodies: [ally('a', 'bulwark', [-50, 16])] });
    expect(within(30, fight, () => fight.body('a').x > 0)).toBe(true);
    expect(Math.abs(fight.body('a').y) < 10).toBe(goesThrough);
  });

  test.each([
    ['rock', [rock(0, 0, 8)], []],
    ['boulder', [], [{ kind: 'boulder', at: [0, 0] as Pair }]],
  ])('gunners with a %s between them waste no shot on it, and one wins', (_, rocks, boulders) => {
    const bodies = [ally('a', 'gunner', [-17, 0]), ally('b', 'gunner', [17, 0], { team: 'enemy' })];
    const fight = stage({ lanes: [MID], rocks, bodies: [...bodies, ...boulders] });
    expect(within(15, fight, () => fight.events('death').length > 0)).toBe(true);
    expect(fight.events('deflect')).toEqual([]);
  });

  test.each(['lancer', 'gunner'])('a %s whose target steps behind a rock goes round to it', (kind) => {
    const fight = stage({
      lanes: [MID],
      rocks: [rock(10, 0, 4)],
      bodies: [ally('a', kind, [0, 0]), target('b', 'lancer', [12, 16])],
      script: [{ tick: 1, place: { body: 'b', at: [18, 0] } }],
    }).advance(300);
    expect(fight.events('hit', 'b').length).toBeGreaterThan(2);
    expect(fight.events('deflect')).toEqual([]);
  });

  test('a siege troop lobs over one', () => {
    const bodies = [ally('a', 'siege', [-17, 0]), target('b', 'lancer', [17, 0])];
    expect(
      stage({ lanes: [MID], rocks: [rock(0, 0, 8)], bodies })
        .advance(60)
        .events('hit', 'b'),
    ).toHaveLength(1);
  });
});

describe('a column', () => {
  const COLUMN = TROOPS.map(({ id }, place) =>
    ally(id, id, [-40 - 9 * Math.floor(place / 3), 8 * (place % 3) - 8]),
  );
  /** With a gap of 16, these close the arena from edge to edge. */
  const CLIFFS = [rock(0, -108, 100), rock(0, 108, 100)];
  const barricade = (...ys: number[]) => ys.map((y): ScenarioBody => ({ kind: 'barricade', at: [0, y] }));
  const past = (more: Partial<Scenario>) => {
    const fight = stage({
      arena: [500, 300],
      lanes: [MID],
      ...more,
      bodies: [...COLUMN, ...(more.bodies ?? [])],
    });
    expect(within(60, fight, () => COLUMN.every(({ id }) => fight.body(id!).x > 20))).toBe(true);
    return fight;
  };

  test('goes round pits that close its lane', () => {
    past({ pits: [rock(0, 0, 14), rock(-12, 24, 12), rock(-12, -24, 12)] });
  });

  test('goes round a short barricade', () => {
    expect(past({ bodies: barricade(-12, -6, 0, 6, 12) }).events('death')).toEqual([]);
  });

  test('breaks a barricade that closes the only way', () => {
    past({ rocks: CLIFFS, bodies: barricade(-6, 0, 6) });
  });

  test('shifts a boulder that closes the only way', () => {
    past({ rocks: CLIFFS, bodies: [{ kind: 'boulder', at: [0, 0] }] });
  });
});

describe('a pylon', () => {
  const besieges = (fight: Fight, x: number, y: number) => {
    spawnStructure(fight.world, 'pylon', { x, y, lane: 0 });
    fight.world.structures[0].shielded = false;
    return within(30, fight, () => fight.events('hit').filter(({ kind }) => kind === 'pylon').length > 3);
  };

  test.each(TROOPS.map(({ id }) => id))('at the edge of a very wide lane is reached by a %s', (kind) => {
    const bodies = [ally('a', kind, [-30, 0], { invulnerable: true })];
    expect(besieges(stage({ lanes: [{ ...MID, width: 200, subPaths: 1 }], bodies }), 0, 95)).toBe(true);
  });

  test('is reached behind a screen of rocks', () => {
    const rocks = [-30, -20, -10, 0, 10, 20, 30].map((x) => rock(x, 2, 6));
    const bodies = [ally('a', 'lancer', [-30, -16], { invulnerable: true })];
    expect(besieges(stage({ lanes: [MID], rocks, bodies }), 0, 19)).toBe(true);
  });

  test('holds its own troops off, so they go round a gap that their hulls alone would fit', () => {
    const fight = stage({ lanes: [MID], bodies: [ally('a', 'lancer', [30, 0], { team: 'enemy' })] });
    const reach = STRUCTURE_RADIUS.pylon + radiusOf('lancer') + 0.15;
    for (const y of [-reach, reach]) spawnStructure(fight.world, 'pylon', { x: 0, y, lane: 0 });
    expect(within(10, fight, () => fight.body('a').x < -20)).toBe(true);
  });

  test('draws back a troop that has landed beyond it', () => {
    const bodies = [ally('a', 'lancer', [120, 0], { invulnerable: true })];
    expect(besieges(stage({ lanes: [MID], bodies }), 0, 0)).toBe(true);
  });
});

describe('a troop that the grip sets down', () => {
  const FAR = lane('far', [-200, 200], [200, 200]);
  const carriedTo = (y: number, rocks: ReturnType<typeof rock>[] = []) => {
    const ship: ScenarioBody = { id: 'ship', kind: 'ship', at: [0, -15] };
    const fight = stage({
      arena: [440, 500],
      lanes: [MID, FAR],
      rocks,
      bodies: [ship, ally('a', 'lancer', [0, 0])],
    });
    while (fight.advance(1, { ...IDLE, aimX: 0, aimY: 1, moveY: 1, grab: true }).body('a').y < y)
      expect(fight.body('a').held).toBe(true);
    return fight.advance(1, IDLE);
  };

  test('joins the nearest lane', () => {
    expect(carriedTo(120).advance(600).body('a').y).toBeCloseTo(184, 0);
  });

  test('passes over a nearer lane that it cannot reach', () => {
    const wall = Array.from({ length: 23 }, (_, place) => rock(20 * place - 220, 160, 11));
    const fight = carriedTo(110, wall).advance(720);
    expect(fight.troop('a').lane.id).toBe('mid');
    expect(Math.abs(fight.body('a').y)).toBeLessThan(20);
  });
});

test.each(seeds(3))('no troop is stuck on random map %d', (seed) => {
  expect(stuckTroopsOn(randomMap(seed), seed)).toEqual([]);
});

describe('a fight ends within 90 s', () => {
  const ends = (armies: string[][], rocks: ReturnType<typeof rock>[] = []) => {
    const bodies = (['ally', 'enemy'] as const).flatMap((team, side) =>
      armies[side].map((kind, order): ScenarioBody => {
        const at: Pair = [(side === 0 ? -1 : 1) * (40 + 9 * Math.floor(order / 3)), [0, 8, -8][order % 3]];
        return { kind, team, lane: 'mid', at };
      }),
    );
    const fight = stage({ lanes: [MID], rocks, bodies });
    const xsOf = (side: string) =>
      fight
        .bodies()
        .filter(({ team }) => team === side)
        .map(({ x }) => x);
    const havePassed = () => Math.min(...xsOf('ally')) > Math.max(...xsOf('enemy')) + 80;
    return within(90, fight, havePassed);
  };

  test.each([
    ['bulwark', 'medic'],
    ['bulwark', 'medic', 'medic', 'medic', 'medic'],
    ['bulwark', 'bulwark', 'medic', 'medic'],
  ])('between two armies of %s, %s and so on', (...army) => {
    expect(ends([army, army])).toBe(true);
  });

  test.each(seeds(12))('between random squads among random rocks, seed %d', (seed) => {
    const random = new Random(seed);
    const army = () =>
      [random.pick(TROOPS), random.pick(TROOPS)].flatMap(({ id, squadSize }) =>
        Array<string>(squadSize).fill(id),
      );
    const rocks = seeds(random.below(5)).map(() =>
      rock(random.between(-25, 25), random.between(-25, 25), random.between(2, 9)),
    );
    expect(ends([army(), army()], rocks)).toBe(true);
  });
});

test('a stalled troop gets its turn to search, though others have spent the allowance', () => {
  const bodies = [ally('troop', 'lancer', [-12, 0])];
  const cup = [
    rock(0, 0, 8),
    ...[-1, 1].flatMap((side) => [rock(-6, 12 * side, 8), rock(-16, 18 * side, 8)]),
  ];
  const fight = stage({ lanes: [MID], rocks: cup, bodies });
  for (let tick = 0; tick < 20 * 60; tick++) {
    fight.world.planningTick = fight.world.tick + 60;
    fight.advance(1);
  }
  expect(fight.body('troop').x).toBeGreaterThan(20);
});

test('a troop does not try a gap of just its own width', () => {
  const width = 2 * radiusOf('lancer');
  const rocks = [rock(0, 60 - width - 22, 22)];
  const bodies = [ally('troop', 'lancer', [-12, 57])];
  const fight = stage({ arena: [400, 120], lanes: [MID], rocks, bodies });
  const walker = { x: -12, y: 57, radius: width / 2 };
  const way = findWay(fight.advance(1).world, walker, toStation({ x: 45, y: 57, radius: 0 }))!;
  expect(Math.min(...way.map(({ y }) => y))).toBeLessThan(rocks[0].at[1] - 22);
});
