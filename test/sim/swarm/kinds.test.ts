import { describe, expect, it } from 'vitest';
import { CHASER, SWARM } from '../../../src/content/swarm';
import { keepHeading } from '../../../src/sim/behaviours/enemies/sweep';
import type { Pair, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { face } from '../../../src/sim/state/body';
import { byId } from '../../../src/sim/state/content';
import { ELITE } from '../../../src/sim/state/kinds';
import { kill } from '../../../src/sim/systems/combat/death';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { stage } from '../../support/stage';
import { ANCHOR, duel, gaps, SECOND, until } from './support';

const IDS = SWARM.map((kind) => kind.id);
const BLOW = { by: 'ship', cause: 'pulse', direction: { x: 1, y: 0 } } as const;

function withElite(id: string, x: number, scale = 1) {
  const fight = stage({ bodies: [ANCHOR] });
  const index = spawnSwarm(fight.world, byId(SWARM, id), { x, y: 0 }, { elite: true, scale });
  return { fight, index };
}

describe.each(IDS)('a %s', (id) => {
  it('holds still and does nothing without a ship', () => {
    const fight = stage({ bodies: [{ id: 'it', kind: id, at: [20, 0] }] }).advance(6 * SECOND);
    expect(fight.body('it')).toMatchObject({ x: 20, y: 0 });
    expect([...fight.events('telegraph'), ...fight.events('fire')]).toEqual([]);
  });

  it('hurts the ship, and half as much again when it is elite', () => {
    const plain = duel(id, [14, 0])
      .advance(5 * SECOND)
      .events('hit', 'ship')[0];
    const elite = withElite(id, 14)
      .fight.advance(5 * SECOND)
      .events('hit', 'ship')[0];
    expect(plain.cause).toBe(id);
    expect(elite.damage / plain.damage).toBeGreaterThanOrEqual(ELITE.power - 1e-9);
  });

  it('does no damage when harmless', () => {
    expect(
      duel(id, [14, 0], { harmless: true })
        .advance(8 * SECOND)
        .events('hit'),
    ).toEqual([]);
  });
});

describe('chasers and brutes', () => {
  it('head for the ship, the chaser faster', () => {
    const [chaser, brute] = ['chaser', 'brute'].map((id) =>
      duel(id, [100, 0])
        .advance(2 * SECOND)
        .body('it'),
    );
    expect(chaser.vx).toBeCloseTo(-17 * 0.98);
    expect(brute.vx).toBeCloseTo(-12 * 0.98);
  });
});

describe('a sweeper', () => {
  it('heads for where the ship was, and leaves at the edge without dying', () => {
    const script = [{ tick: 5, place: { body: 'ship', at: [0, 80] as Pair } }];
    const fight = duel('sweeper', [60, 0], {}, { arena: [200, 200], script }).advance(4 * SECOND);
    expect(fight.body('it').x).toBeLessThan(-65);
    expect(fight.body('it').y).toBe(0);
    fight.advance(SECOND);
    expect(fight.body('it')).toBeUndefined();
    expect(fight.events('death')).toEqual([]);
    expect(fight.world.orbs).toEqual([]);
    expect(fight.world.bodies.count).toBe(1);
  });

  it('keeps a heading that it is given, even from against an edge, and leaves after a long run', () => {
    const fight = duel('sweeper', [-500, 100]);
    face(fight.world, fight.index('it'), { x: 1, y: 0 });
    keepHeading(fight.world.actors[0]);
    expect(fight.advance(11 * SECOND).body('it').y).toBe(100);
    expect(fight.advance(2 * SECOND).body('it')).toBeUndefined();
  });

  it('slides round the largest rock and carries on', () => {
    const fight = duel('sweeper', [200, 0], {}, { rocks: [{ at: [140, 5], radius: 30 }] });
    expect(fight.advance(6 * SECOND).body('it').x).toBeLessThan(100);
  });

  it.each([1, 2, 3])('holds its heading through a packed crowd (seed %i)', (seed) => {
    const rows = [-16, -12, -8, 8, 12, 16];
    const fight = stage({
      seed,
      bodies: [ANCHOR],
      crowds: [{ kind: 'chaser', count: 400, at: [0, 0], radius: 45 }],
    });
    const { world } = fight.advance(3 * SECOND);
    const line = rows.map((y) => {
      const index = spawnSwarm(world, byId(SWARM, 'sweeper'), { x: -60, y });
      keepHeading(world.actors.at(-1)!);
      return world.bodies.handle[index];
    });
    fight.advance(4.5 * SECOND);
    line.forEach((handle, row) => {
      const index = world.bodies.indexOf(handle);
      expect(world.bodies.x[index]).toBeGreaterThan(60);
      expect(Math.abs(world.bodies.y[index] - rows[row])).toBeLessThan(6);
    });
  });
});

describe('a shockwave', () => {
  const pulse = (x: number, traits = {}) => {
    const fight = stage({
      bodies: [
        { id: 'ship', kind: 'ship', at: [0, 0] },
        { id: 'it', kind: 'shockwave', at: [x, 0], ...traits },
      ],
    });
    fight.world.bodies.speed[fight.index('it')] = 0;
    return until(fight, () => fight.events('blast').length)
      .advance(1)
      .body('ship');
  };

  it('damages and shoves within 15, and not beyond', () => {
    expect(pulse(14).hp).toBeLessThan(100);
    expect(pulse(14).vx).toBeLessThan(-25);
    expect(pulse(18)).toMatchObject({ hp: 100, vx: 0 });
  });

  it('does not shove when harmless', () => {
    expect(pulse(14, { harmless: true })).toMatchObject({ hp: 100, vx: 0 });
  });

  it('pulses every 3.5 s', () => {
    expect(
      gaps(
        duel('shockwave', [14, 0])
          .advance(10 * SECOND)
          .events('blast'),
      ),
    ).toEqual([210, 210]);
  });

  it('reaches farther when elite', () => {
    expect(
      withElite('shockwave', 20)
        .fight.advance(2 * SECOND)
        .events('blast')[0].radius,
    ).toBe(22.5);
  });
});

describe('a sniper', () => {
  it.each([10, 120])('comes from %i to keep 30 to 40 from the ship, strafing', (x) => {
    const fight = duel('sniper', [x, 0]).advance(8 * SECOND);
    const heights = [];
    for (let tick = 0; tick < 10 * SECOND; tick++) {
      expect(Math.abs(fight.advance().distance('ship', 'it') - 35)).toBeLessThan(5);
      heights.push(fight.body('it').y);
    }
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(20);
  });

  it('fires every 2 s, and is kicked back', () => {
    const fight = duel('sniper', [35, 0]);
    const { direction } = until(fight, () => fight.events('fire').length).events('fire')[0];
    const { vx, vy } = fight.body('it');
    expect(vx * direction.x + vy * direction.y).toBeLessThan(-5);
    expect(gaps(fight.advance(6 * SECOND).events('fire'))).toEqual([120, 120, 120]);
  });

  it('neither steers nor takes aim while staggered', () => {
    const fight = duel('sniper', [50, 0]);
    fight.world.bodies.stagger[fight.index('it')] = 100;
    expect(fight.advance(100).body('it')).toMatchObject({ x: 50, y: 0 });
    expect(fight.events('telegraph')).toEqual([]);
  });
});

describe('a fixed sniper', () => {
  it('never moves, and fires every 4 s after showing its line for 1 s', () => {
    const script = [{ tick: 0, force: { on: 'it', vector: [1e6, 0] as Pair } }];
    const fight = duel('fixed-sniper', [80, 0], {}, { script }).advance(10 * SECOND);
    expect(fight.body('it')).toMatchObject({ x: 80, y: 0 });
    expect(gaps(fight.events('fire'))).toEqual([240, 240]);
    expect(fight.events('fire')[0].tick - fight.events('telegraph')[0].tick).toBe(SECOND);
  });

  it('misses a ship that leaves the line', () => {
    const fight = duel('fixed-sniper', [80, 0]);
    until(fight, () => fight.world.telegraphs.length).world.bodies.place(fight.index('ship'), 0, 10);
    expect(fight.advance(3 * SECOND).events('fire')).toHaveLength(1);
    expect(fight.events('hit')).toEqual([]);
  });

  it('does not fire as one with its neighbours, even when the ship reaches them all at once', () => {
    const guns = Array.from({ length: 8 }, (_, row): ScenarioBody => ({
      kind: 'fixed-sniper',
      at: [300, row * 5],
    }));
    const script = [{ tick: 100, place: { body: 'ship', at: [240, 0] as Pair } }];
    const ticks = stage({ bodies: [ANCHOR, ...guns], script })
      .advance(4 * SECOND)
      .events('fire')
      .map((shot) => shot.tick);
    expect(ticks).toHaveLength(8);
    expect(new Set(ticks).size).toBeGreaterThanOrEqual(6);
  });
});

describe('a teleporter', () => {
  it('blinks up to 30 every 5 s to the spot it marked, then fires a burst', () => {
    const fight = duel('teleporter', [50, 0]);
    const [mark] = until(fight, () => fight.world.telegraphs.length).world.telegraphs;
    until(fight, () => fight.events('fire').length);
    expect(fight.events('teleport')).toMatchObject([{ x: mark.x, y: mark.y }]);
    expect(fight.world.shots).toHaveLength(3);
    const blinks = fight.advance(15 * SECOND).events('teleport');
    expect(gaps(blinks)).toEqual([300, 300, 300]);
    for (const { x, y, from } of blinks) expect(Math.hypot(x - from.x, y - from.y)).toBeLessThanOrEqual(30);
  });

  it('stays if its spot is taken at the last moment', () => {
    const fight = duel('teleporter', [50, 0]);
    const [mark] = until(fight, () => fight.world.telegraphs.length).world.telegraphs;
    until(fight, () => fight.world.tick === mark.endTick - 1);
    spawnSwarm(fight.world, byId(SWARM, 'chaser'), mark);
    expect(fight.advance(SECOND).events('teleport')).toEqual([]);
  });

  it.each([1, 2, 3])('never lands on anything in a dense field (seed %i)', (seed) => {
    const rocks = Array.from({ length: 8 }, (_, rock) => ({
      at: [40 * Math.cos(rock * 0.8), 40 * Math.sin(rock * 0.8)] as Pair,
      radius: 8,
    }));
    const fight = stage({
      seed,
      rocks,
      arena: [130, 130],
      bodies: [ANCHOR],
      crowds: [
        { kind: 'chaser', count: 200, at: [0, 0], radius: 28 },
        { kind: 'chaser', count: 80, at: [0, 0], radius: 62, passive: true },
        { kind: 'teleporter', count: 40, at: [0, 0], radius: 28 },
      ],
    });
    const { bodies } = fight.world;
    for (let tick = 0; tick < 13 * SECOND; tick++) {
      for (const landing of fight.advance().world.events.filter((event) => event.type === 'teleport')) {
        expect(Math.max(Math.abs(landing.x), Math.abs(landing.y)) + landing.radius).toBeLessThanOrEqual(65);
        const gapTo = (other: number) =>
          bodies.handle[other] === landing.body
            ? Infinity
            : Math.hypot(bodies.previousX[other] - landing.x, bodies.previousY[other] - landing.y) -
              bodies.radius[other] -
              landing.radius;
        expect(Math.min(...Array.from({ length: bodies.count }, (_, other) => gapTo(other)))).toBeGreaterThan(
          0,
        );
      }
    }
    expect(fight.events('teleport').length).toBeGreaterThan(20);
  });
});

describe('a splitter', () => {
  const chasers = (fight: ReturnType<typeof stage>) =>
    fight.bodies().filter((body) => body.kind === 'chaser');

  it('bursts into chasers, none of them inside the rock it died against', () => {
    const fight = duel(
      'splitter',
      [47.6, 0],
      {},
      { rocks: [{ at: [60, 0], radius: 10 }], script: [{ tick: 0, kill: 'it' }] },
    ).advance(2);
    expect(chasers(fight)).toHaveLength(4);
    for (const { x, y } of chasers(fight)) expect(Math.hypot(x - 60, y)).toBeGreaterThanOrEqual(11.25 - 1e-6);
  });

  it('bursts into more when elite, which are ordinary chasers of its sector', () => {
    const { fight, index } = withElite('splitter', 30, 2);
    kill(fight.world, index, BLOW);
    expect(chasers(fight).map((body) => body.maxHp)).toEqual(Array(10).fill(2 * CHASER.health));
    expect(fight.advance(3 * SECOND).events('hit', 'ship')[0].damage).toBe(2 * CHASER.contactDamage);
  });

  it('has harmless young if it is harmless', () => {
    const fight = duel(
      'splitter',
      [10, 0],
      { harmless: true },
      { script: [{ tick: 0, kill: 'it' }] },
    ).advance(3 * SECOND);
    expect(chasers(fight)).toHaveLength(4);
    expect(fight.events('hit', 'ship')).toEqual([]);
  });
});
