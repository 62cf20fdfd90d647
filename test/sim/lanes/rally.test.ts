import { describe, expect, test } from 'vitest';
import { TROOPS } from '../../../src/content/troops';
import { byId } from '../../../src/sim/state/content';
import type { Pair, Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { Flag } from '../../../src/sim/physics/bodies';
import { fork } from '../../../src/sim/state/fork';
import { hashWorld } from '../../../src/sim/state/hash';
import { IDLE } from '../../../src/sim/state/input';
import { step } from '../../../src/sim/step';
import { kill } from '../../../src/sim/systems/combat/death';
import { launchShot } from '../../../src/sim/systems/combat/shots';

import { isInPlace } from '../../../src/sim/systems/lanes/orders';
import { HEART, rallyStatus } from '../../../src/sim/systems/lanes/rally';
import { type Fight, stage } from '../../support/stage';
import { beforeWall } from '../../support/wall';
import { ally, lane, MID, target } from './support';

const EAST = { ...IDLE, aimX: 1 };
const TAP = { ...EAST, rally: true };
const MELEE = ['lancer', 'lancer', 'bulwark', 'lancer', 'bulwark', 'lancer'];
const RANGED = ['gunner', 'gunner', 'medic', 'gunner'];

/** The gunners start ahead of the melee, which is the wrong way round. */
const ARMY = [
  ...MELEE.map((kind, place) => ally(`melee ${place}`, kind, [-30 - 9 * (place % 2), -16 + 6 * place])),
  ...RANGED.map((kind, place) => ally(`ranged ${place}`, kind, [35, -12 + 8 * place])),
];

function field(more: Partial<Scenario> = {}, at: Pair = [0, 0]) {
  const ship: ScenarioBody = { id: 'ship', kind: 'ship', at, mass: 1e6, invulnerable: true };
  return stage({ lanes: [MID], ...more, bodies: [ship, ...ARMY, ...(more.bodies ?? [])] });
}

const herd = (x: number, rows: number, files: number) =>
  Array.from({ length: rows * files }, (_, order): ScenarioBody => ({
    kind: 'chaser',
    at: [x + 3 * Math.floor(order / files), 3 * ((order % files) - (files - 1) / 2)],
  }));
const tap = (fight: Fight, ticks: number) => fight.advance(1, TAP).advance(ticks, EAST);
const ordered = (fight: Fight) => fight.bodies().filter(({ order }) => order);
const rank = (fight: Fight, name: string) => fight.bodies().filter(({ id }) => id.startsWith(name));
const status = ({ world }: Fight) => rallyStatus(world, world.players[0]);
const slay = (fight: Fight, id: string) =>
  kill(fight.world, fight.index(id), { by: 'enemy', cause: 'test', direction: { x: 1, y: 0 } });

function widestGap(fight: Fight, name: string) {
  const troops = rank(fight, name).sort((one, other) => one.y - other.y);
  return Math.max(...troops.slice(1).map((one, at) => one.y - troops[at].y - one.radius - troops[at].radius));
}

describe('a line', () => {
  test('forms across the aim within two seconds, melee in front and shoulder to shoulder', () => {
    const fight = tap(field(), 120);
    expect(fight.events('rally')).toMatchObject([{ seat: 0, troops: 10, direction: { x: 1, y: 0 } }]);
    expect(ordered(fight).map(({ order }) => order)).toEqual(Array(10).fill('hold'));
    for (const { x } of rank(fight, 'melee')) expect(x).toBeCloseTo(10, 0);
    for (const { x } of rank(fight, 'ranged')) expect(x).toBeCloseTo(2, 0);
    expect(widestGap(fight, 'melee')).toBeLessThan(1);
  });

  test('heartens those who answer, and no one else', () => {
    const fight = field({ bodies: [ally('absent', 'lancer', [-120, 0])] });
    const { health, maximumHealth } = fight.world.bodies;
    for (const id of ['melee 0', 'absent']) health[fight.index(id)] = 1;
    tap(fight, 1);
    const present = fight.index('melee 0');
    expect(health[present]).toBe(1 + HEART * maximumHealth[present]);
    expect(health[fight.index('absent')]).toBe(1);
  });

  test('strikes hard enough in a charge to kill a lancer, but once for each troop', () => {
    const foe = {
      id: 'foe',
      kind: 'lancer',
      team: 'enemy',
      lane: MID.id,
      at: [60, 0],
      health: 100_000,
      mass: 10_000,
      passive: true,
    } as const;
    const fight = tap(tap(field({ bodies: [foe] }), 120), 80);
    const { health } = byId(TROOPS, 'lancer');
    const blows = fight
      .events('hit', 'foe')
      .filter(({ cause, damage }) => cause === 'charge' && damage >= health);
    expect(blows.length).toBeGreaterThan(0);
    expect(blows.length).toBeLessThanOrEqual(ARMY.length);
  });

  test('closes its ranks when a troop falls', () => {
    const fight = tap(field(), 120);
    slay(fight, 'melee 2');
    expect(widestGap(fight.advance(60, EAST), 'melee')).toBeLessThan(1);
  });

  test('dams a herd of 300 at a gap, where it overruns the same troops on the march', () => {
    const rocks = [-1, 1].map((side) => ({ at: [10, side * 120] as Pair, radius: 99 }));
    const bitesAfter = (command: typeof TAP) => {
      const fight = field({ rocks, arena: [400, 300], bodies: herd(60, 20, 15) }).advance(1, command);
      return fight.advance(12 * 60, EAST).events('hit', 'ship').length;
    };
    expect(bitesAfter(TAP)).toBe(0);
    expect(bitesAfter(EAST)).toBeGreaterThan(0);
  });

  test('gives no ground to that herd and loses nobody in 12 seconds', () => {
    const fight = tap(field({ bodies: herd(60, 20, 15) }), 12 * 60);
    expect(rank(fight, 'melee').map(({ x }) => Math.round(x))).toEqual(MELEE.map(() => 10));
  });

  test('stops every shot from the front, and takes less from them than from behind', () => {
    const volley = (side: number) => {
      const fight = tap(field(), 120);
      for (let y = -12; y <= 12; y += 0.25) {
        const flight = { origin: { x: side * 40, y }, direction: { x: -side, y: 0 }, speed: 60, seconds: 2 };
        launchShot(fight.world, { ...flight, look: 'enemy', by: 'enemy', cause: 'test', damage: 0.1 });
      }
      return fight.advance(60, EAST).events('hit');
    };
    const hits = volley(1);
    expect(hits).toHaveLength(97);
    expect(hits.filter(({ x }) => x < 9)).toEqual([]);
    expect(hits[0].damage).toBeLessThan(volley(-1)[0].damage / 2);
  });

  test('forms inside a crowd', () => {
    const crowd = herd(-20, 20, 25).filter(({ at: [x, y] }) => Math.hypot(x, y) > 5);
    const fight = tap(field({ bodies: crowd.map((body) => ({ ...body, harmless: true, hp: 1e6 })) }), 180);
    for (const { x } of rank(fight, 'melee')) expect(x).toBeCloseTo(10, 0);
  });

  test('closes a narrow gap, with those that do not fit in a second rank', () => {
    const rocks = [-1, 1].map((side) => ({ at: [10, side * 29] as Pair, radius: 15 }));
    const fight = tap(field({ rocks }), 240);
    const front = rank(fight, 'melee').filter(({ x }) => x > 9);
    const edges = [-14, ...front.flatMap(({ y, radius }) => [y - radius, y + radius]), 14].sort(
      (a, b) => a - b,
    );
    for (let gap = 0; gap < edges.length; gap += 2) expect(edges[gap + 1] - edges[gap]).toBeLessThan(2.5);
    expect(front.length).toBeLessThan(MELEE.length);
    expect(ordered(fight)).toHaveLength(ARMY.length);
  });

  test.each([
    ['against a rock', { rocks: [{ at: [24, 0] as Pair, radius: 8 }] }],
    ['over a pit', { pits: [{ at: [4, 0] as Pair, radius: 10 }] }],
    ['at a pit', { pits: [{ at: [60, 0] as Pair, radius: 15 }] }],
  ])('called %s, forms and charges with no loss', (_, terrain) => {
    const fight = tap(field(terrain), 240);
    const { world } = fight;
    for (const { body, order } of world.troops.values())
      expect(isInPlace(world, order!, world.bodies.indexOf(body))).toBe(true);
    expect(tap(fight, 600).events('death')).toEqual([]);
    expect(Math.min(...rank(fight, 'melee').map(({ x }) => x))).toBeGreaterThan(70);
  });

  test('stands up against a rock at its side', () => {
    const fight = tap(field({ rocks: [{ at: [12, 12], radius: 6 }] }), 240);
    for (const { x } of rank(fight, 'melee')) expect(x).toBeCloseTo(10, 0);
  });

  test('called along the edge, stands wholly inside the arena', () => {
    const fight = tap(field({ arena: [1000, 60] }, [0, 26]), 240);
    for (const { x } of rank(fight, 'melee')) expect(x).toBeCloseTo(10, 0);
  });

  test("fights from its place, even another lane's troops", () => {
    const far = lane('far', [-200, 100], [200, 100]);
    const fight = field(
      { lanes: [MID, far], bodies: [target('foe', 'lancer', [22, 45], { lane: 'far' })] },
      [0, 45],
    );
    tap(fight, 360);
    expect(new Set(fight.events('hit', 'foe').map(({ cause }) => cause))).toContain('lancer');
    for (const { x } of rank(fight, 'melee')) expect(x).toBeCloseTo(10, 0);
  });

  test('left alone, goes back to its lane and marches on', () => {
    const fight = tap(field({}, [0, 50]), 25 * 60);
    expect(ordered(fight)).toEqual([]);
    for (const { x, y } of [...rank(fight, 'melee'), ...rank(fight, 'ranged')]) {
      expect(x).toBeGreaterThan(30);
      expect(Math.abs(y)).toBeLessThan(20);
    }
  });

  test('breaks up when the ship dies', () => {
    const fight = tap(field(), 60);
    slay(fight, 'ship');
    expect(ordered(fight.advance())).toEqual([]);
  });

  test('is copied by a fork', () => {
    const { world } = tap(field({ bodies: herd(30, 4, 10) }), 60);
    const copy = fork(world);
    for (const each of [world, copy])
      for (let tick = 0; tick < 90; tick++) step(each, [tick < 30 ? EAST : TAP]);
    expect(hashWorld(copy)).toBe(hashWorld(world));
  });
});

describe('a charge', () => {
  test('bowls a herd over, and then the troops go back to marching', () => {
    const fight = tap(field({ bodies: herd(60, 10, 15) }), 200);
    const before = fight.events('death').length;
    tap(fight, 30);
    expect(new Set(ordered(fight).map(({ order }) => order))).toEqual(new Set(['charge']));
    fight.advance(60, EAST);
    expect(fight.events('death').length - before).toBeGreaterThan(60);
    expect(Math.min(...rank(fight, 'melee').map(({ x }) => x))).toBeGreaterThan(55);
    expect(ordered(fight)).toEqual([]);
  });
});

describe('a tap', () => {
  test('counts once, however long the button is down', () => {
    const fight = field().advance(30, TAP);
    expect([fight.events('rally').length, fight.events('charge').length]).toEqual([1, 0]);
  });

  test('is refused with nobody in earshot', () => {
    const fight = field({}, [0, 200]);
    expect(status(fight)).toMatchObject({ tap: 'nothing', stage: 'ready', troops: 0 });
    expect(tap(fight, 1).events('rallyRefused')).toHaveLength(1);
  });

  test('does what its status says', () => {
    const fight = field();
    expect(status(fight)).toMatchObject({ tap: 'line', troops: 10 });
    expect(status(tap(fight, 7 * 60))).toMatchObject({ tap: 'charge', stage: 'hold', share: 0.5 });
    expect(status(tap(fight, 1))).toMatchObject({ tap: 'nothing', stage: 'charge' });
    expect(status(fight.advance(90, EAST))).toMatchObject({ tap: 'nothing', stage: 'rest' });
    expect(tap(fight, 1).events('rallyRefused')).toHaveLength(1);
  });
});

describe('a troop in the grip', () => {
  test('drops its target and its order, and neither walks nor strikes', () => {
    const fight = tap(field({ bodies: [target('foe', 'lancer', [22, 0])] }), 120);
    for (const { id } of ARMY) fight.world.bodies.flags[fight.index(id!)] |= Flag.Held;
    const blows = fight.events('melee').length;
    fight.advance(120, EAST);
    expect(fight.events('melee')).toHaveLength(blows);
    expect([fight.world.engagements.size, ordered(fight).length]).toEqual([0, 0]);
    expect(fight.body('melee 0').x).toBeCloseTo(10, 0);
  });
});

test('with auto-aim a line faces the enemy, and not the way the ship is fleeing', () => {
  const fight = beforeWall({ kind: 'lancer', lane: 'mid', team: 'ally', at: [-10, 0] });
  fight.advance(1, { ...IDLE, autoAim: true, moveX: -1, rally: true });
  expect(fight.events('rally')[0].direction.x).toBeGreaterThan(0.9);
});
