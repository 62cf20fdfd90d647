import { describe, expect, it } from 'vitest';
import { BOSSES } from '../../../src/content/bosses';
import { SECTORS } from '../../../src/content/sectors';
import type { Pair, Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { byId } from '../../../src/sim/state/content';
import { spawnStructure } from '../../../src/sim/systems/spawn';
import type { MapDefinition } from '../../../src/sim/terrain/map';
import { stage } from '../../support/stage';
import { ANCHOR, duel, SECOND, until } from './support';

const IDS = BOSSES.map((boss) => boss.id);
const PHASES = [0, 1, 2, 3];
const healthIn = (id: string, phase: number) => byId(BOSSES, id).health * (1 - phase / 4);

/** A field cut in two by a wall with one gap. */
const walledOff = (gap: number): Partial<Scenario> => ({
  arena: [300, 200],
  rocks: [-1, 1].flatMap((side) =>
    [20, 50, 80].map((y) => ({ at: [0, side * (gap / 2 + y)] as Pair, radius: 20 })),
  ),
});

describe.each(IDS)('the %s', (id) => {
  it('holds still and does nothing without a ship', () => {
    const fight = stage({ bodies: [{ id: 'it', kind: id, at: [20, 0] }] }).advance(5 * SECOND);
    expect(fight.bodies()).toMatchObject([{ x: 20, y: 0 }]);
    expect(fight.events('telegraph')).toEqual([]);
  });

  it('raises each phase once, at 75, 50 and 25% health', () => {
    const fight = duel(id, [60, 0]);
    const phasesAt = (health: number) => {
      fight.world.bodies.health[fight.index('it')] = health;
      return fight
        .advance(2)
        .events('bossPhase')
        .map((event) => event.phase);
    };
    expect(phasesAt(healthIn(id, 1) + 1)).toEqual([]);
    expect(phasesAt(healthIn(id, 1))).toEqual([1]);
    expect(phasesAt(healthIn(id, 3) + 1)).toEqual([1, 2]);
    expect(phasesAt(1)).toEqual([1, 2, 3]);
  });

  it.each(PHASES)('does no damage in phase %i when harmless', (phase) => {
    const fight = duel(id, [60, 0], { harmless: true, hp: healthIn(id, phase) }).advance(15 * SECOND);
    expect(fight.events('telegraph').length).toBeGreaterThan(3);
    expect(fight.events('hit', 'ship')).toEqual([]);
  });

  it.each(PHASES)('stays in a small arena in phase %i, with the ship in its corners', (phase) => {
    const corners: Pair[] = [
      [-77, -57],
      [77, 57],
      [77, -57],
      [-77, 57],
    ];
    const script = corners.flatMap((at, corner) => [
      { tick: corner * 300, place: { body: 'ship', at } },
      { tick: corner * 300 + 150, force: { on: 'it', vector: [at[0] * 1e5, at[1] * 1e5] as Pair } },
    ]);
    const fight = duel(
      id,
      [0, 0],
      { hp: healthIn(id, phase), invulnerable: true },
      { arena: [160, 120], script },
    );
    const { x, y, radius } = fight.world.bodies;
    let beyond = -Infinity;
    for (let tick = 0; tick < 20 * SECOND; tick++) {
      const index = fight.advance().index('it');
      beyond = Math.max(
        beyond,
        Math.abs(x[index]) + radius[index] - 80,
        Math.abs(y[index]) + radius[index] - 60,
      );
    }
    expect(beyond).toBeCloseTo(0);
  });

  it.each([10, 20, 30, 40])(
    'holds up a crowd for only a few seconds at a gap of %i, and gets by itself',
    (gap) => {
      function secondsToPass(bosses: ScenarioBody[]) {
        const fight = stage({
          ...walledOff(gap),
          bodies: [{ ...ANCHOR, at: [-90, 0] }, ...bosses],
          crowds: [{ kind: 'chaser', count: 30, at: [100, 0], radius: 30, invulnerable: true }],
        });
        const { bodies } = fight.world;
        const crowd = [...bodies.handle.subarray(bodies.count - 30, bodies.count)];
        const through = () => crowd.filter((handle) => bodies.x[bodies.indexOf(handle)] < 0).length;
        until(fight, () => through() >= 27 && bosses.every(() => fight.body('it').x < 0), 60);
        return fight.world.tick / SECOND;
      }
      const boss: ScenarioBody = { id: 'it', kind: id, at: [36, 0], harmless: true };
      expect(secondsToPass([boss])).toBeLessThan(secondsToPass([]) + 5);
    },
  );

  it('warps over a wall with no gap, to open ground that it has marked', () => {
    const fight = duel(id, [60, 0], { harmless: true }, walledOff(-10));
    fight.world.bodies.place(fight.index('ship'), -90, 0);
    const { radius } = byId(BOSSES, id);
    const mark = () => fight.world.telegraphs.find((shown) => !shown.follows && shown.reach === radius);
    until(fight, mark, 12);
    const { x, y, startTick } = mark()!;
    until(fight, () => fight.events('teleport', 'it').length > 0, 2);
    expect(fight.events('teleport', 'it')).toMatchObject([{ x, y, tick: startTick + SECOND }]);
    expect(x).toBeLessThan(0);
    expect(fight.world.terrain.isOpen({ x, y }, radius)).toBe(true);
  });

  it('walks round a lone rock, and does not warp', () => {
    const fight = duel(id, [130, 0], { harmless: true }, { rocks: [{ at: [80, 0], radius: 15 }] });
    expect(fight.advance(10 * SECOND).events('teleport')).toEqual([]);
    expect(fight.body('it').x).toBeLessThan(80);
  });
});

function fieldOf(map: MapDefinition): Partial<Scenario> {
  return {
    arena: [map.arena.width, map.arena.height],
    rocks: map.rocks.map((rock) => ({ at: [rock.x, rock.y], radius: rock.radius })),
  };
}

const PAIRINGS = SECTORS.flatMap(({ bosses, maps }) =>
  bosses.flatMap((boss) => maps.map((map) => ({ boss: boss.id, map, id: map.id }))),
);

describe.each(PAIRINGS)('the $boss on $id', ({ boss, map }) => {
  const { core, gate, pylons } = map;
  const places = [core, ...pylons].map(({ x, y }): Pair => [x + 16, y]);

  it.each(places)('comes from the gate to fight a ship at %d, %d within 15 s', (...at) => {
    const start: Pair = [gate.x - 15 - byId(BOSSES, boss).radius, gate.y];
    const fight = stage({
      ...fieldOf(map),
      bodies: [
        { ...ANCHOR, at },
        { id: 'it', kind: boss, at: start },
      ],
    });
    spawnStructure(fight.world, 'gate', gate);
    for (const pylon of pylons) spawnStructure(fight.world, 'pylon', pylon);
    until(fight, () => fight.world.telegraphs.some((shown) => shown.cause === boss && shown.follows), 15);
    expect(fight.distance('ship', 'it')).toBeLessThan(80);
  });
});
