import { expect, it } from 'vitest';
import { CHASER } from '../../../src/content/swarm';
import { along, distanceBetween } from '../../../src/sim/math/vector';
import type { Breach } from '../../../src/sim/modes/objectives/breach';
import { WALL_RADIUS } from '../../../src/sim/modes/objectives/rampart';
import { briefingOf } from '../../../src/sim/run/briefing';
import { positionOf } from '../../../src/sim/state/body';
import { IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { STRUCTURE_RADIUS } from '../../../src/sim/terrain/map';
import { advance, hit, moveShip } from '../run/support';
import { alone, dismissTroops, deeds, lancer, SECOND } from './support';

function atTheWall(shipOutside: number) {
  const { run, world, memory } = alone<Breach>('breach');
  const [section] = memory.sections;
  moveShip(run, along(section, section.outwards, shipOutside));
  return { run, world, memory, section };
}

function withWallDown() {
  const staged = atTheWall(20);
  for (const section of staged.memory.sections.filter(({ isExposed }) => isExposed).slice(0, 3)) {
    moveShip(staged.run, along(section, section.outwards, 20));
    hit(staged.run, section.pieces[3], 'enemy');
    advance(staged.run, 1);
  }
  return staged;
}

it('shrugs off shots', () => {
  const { run, section } = atTheWall(20);
  const events = advance(run, 3 * SECOND, {
    ...IDLE,
    fire: true,
    aimX: -section.outwards.x,
    aimY: -section.outwards.y,
  });
  expect(events.filter(({ type }) => type === 'fire').length).toBeGreaterThan(5);
  expect(section.strain).toBe(0);
});

it('cracks under a herd that leans on it, and the faster for a deeper one', () => {
  const strainUnder = (rows: number) => {
    const { run, world, section } = atTheWall(-12);
    const across = { x: -section.outwards.y, y: section.outwards.x };
    for (let row = 0; row < rows; row++)
      for (let file = -6; file <= 6; file++)
        spawnSwarm(world, CHASER, along(along(section, section.outwards, 6 + 3 * row), across, 3 * file));
    advance(run, 3 * SECOND);
    return section.strain;
  };
  expect(strainUnder(12)).toBeGreaterThan(Math.max(0.02, 3 * strainUnder(2)));
});

it('tires, so that the same blow strains it twice as much after a minute', () => {
  const strainAt = (tick: number) => {
    const { run, world, section } = atTheWall(20);
    world.tick = tick;
    hit(run, section.pieces[3], 'enemy', 100);
    advance(run, 1);
    return section.strain;
  };
  expect(strainAt(60 * SECOND) / strainAt(0)).toBeCloseTo(2, 1);
});

it('takes no strain with no ship near', () => {
  const { run, section } = atTheWall(150);
  hit(run, section.pieces[3], 'enemy');
  advance(run, 1);
  expect(section.strain).toBe(0);
});

it('falls whole at the third breach', () => {
  const { run, world, memory } = withWallDown();
  advance(run, 1);
  expect(memory.stage).toBe('gate');
  expect(world.physics.space.within(run.sector.map.gate, WALL_RADIUS + 4, Layer.Barricade)).toEqual([]);
});

it('is won when twenty troops have gone in, who then come out again', () => {
  const { run, world, section } = withWallDown();
  const door = along(run.sector.map.gate, section.outwards, STRUCTURE_RADIUS.gate + 4);
  const raid = () => (lancer(run, 'ally', 0, door), deeds(advance(run, 2)));
  advance(run, 1);
  expect(Array.from({ length: 19 }, raid).flat()).toEqual([]);
  expect(briefingOf(run).gauge).toMatchObject({ value: 19, most: 20 });
  expect(raid()).toEqual(['gateFall']);
  expect(world.physics.space.within(door, 130, Layer.AllyTroop)).toHaveLength(20);
});

it('lets an enemy troop out over the wall, which stands', () => {
  const { run, world, section } = atTheWall(150);
  dismissTroops(run);
  const troop = world.bodies.handle[lancer(run, 'enemy', 0, along(section, section.outwards, -7))];
  advance(run, 4 * SECOND);
  const at = positionOf(world, world.bodies.indexOf(troop));
  expect(distanceBetween(at, run.sector.map.gate)).toBeGreaterThan(WALL_RADIUS + 10);
  expect(section.strain).toBe(0);
});

it('fires on a ship that hides in the yard, after a warning', () => {
  const { run } = atTheWall(-12);
  const pulses = (seconds: number) =>
    advance(run, seconds * SECOND).filter((event) => event.type === 'hit' && event.cause === 'gate');
  expect(pulses(9)).toEqual([]);
  expect(briefingOf(run).line).toMatch(/about to fire/);
  expect(pulses(2)).toHaveLength(1);
});
