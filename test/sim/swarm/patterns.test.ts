import { describe, expect, it } from 'vitest';
import { BOSSES } from '../../../src/content/bosses';
import { SWARM } from '../../../src/content/swarm';
import type { Scenario, ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { byId } from '../../../src/sim/state/content';
import { IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import type { Telegraph } from '../../../src/sim/state/world';
import { vanish } from '../../../src/sim/systems/combat/death';
import type { Fight } from '../../support/stage';
import { MID } from '../lanes/support';
import { covers, duel, gaps, SECOND, until } from './support';

/** A boss at the moment when it shows the first pattern of a phase. */
function opening(id: string, phase: number, rest: Partial<Scenario> = {}) {
  const fight = duel(id, [50, 0], { hp: byId(BOSSES, id).health * (1 - phase / 4) }, rest);
  return until(fight, () => fight.world.telegraphs.length);
}

const shapes = ({ world }: Fight) => world.telegraphs.map((shown) => shown.shape);
const toRelease = (fight: Fight) => fight.advance(fight.world.telegraphs[0].endTick - fight.world.tick);
const chasers = (fight: Fight) => fight.bodies().filter((body) => body.kind === 'chaser');
const speedOf = (body: { vx: number; vy: number }) => Math.hypot(body.vx, body.vy);
const unanchor = (fight: Fight) => (fight.world.bodies.mass[fight.index('ship')] = 2);

describe('the sentinel', () => {
  it('fires three fans, the second down the gaps of the first', () => {
    const fight = opening('sentinel', 0);
    expect(shapes(fight)).toEqual(['cone']);
    expect(toRelease(fight).world.shots).toHaveLength(6);
    expect(fight.advance(SECOND / 2).world.shots).toHaveLength(11);
    expect(new Set(fight.world.shots.map((shot) => shot.velocityY.toFixed(3))).size).toBe(11);
    expect(fight.advance(SECOND).events('fire')).toHaveLength(3);
  });

  it('follows its fans with a lance of fast, large shots down one line', () => {
    const fight = opening('sentinel', 0);
    toRelease(until(fight, () => shapes(fight).includes('line'))).advance(12);
    const lance = fight.world.shots.filter((shot) => shot.look === 'enemy-large');
    expect(lance.map((shot) => shot.velocityY)).toEqual(Array(3).fill(lance[0].velocityY));
  });

  it('spins a wheel of shots all round from 75%', () => {
    const fight = opening('sentinel', 1);
    expect(shapes(fight)).toEqual(Array(5).fill('line'));
    const { shots } = toRelease(fight).advance(3 * SECOND).world;
    const twelfths = shots.map((shot) =>
      Math.floor((Math.atan2(shot.velocityY, shot.velocityX) * 6) / Math.PI),
    );
    expect(new Set(twelfths).size).toBe(12);
  });

  it('sends a curtain from 50%, which hits a ship that stays and misses one in its door', () => {
    const stays = toRelease(opening('sentinel', 2)).advance(1.8 * SECOND);
    expect(stays.events('hit', 'ship')).toHaveLength(1);

    const dodges = opening('sentinel', 2);
    const { x, y } = toRelease(dodges).body('it');
    const { aim } = dodges.world.actors[0];
    dodges.world.bodies.place(dodges.index('ship'), x + aim.x * 45, y + aim.y * 45);
    expect(dodges.advance(1.8 * SECOND).events('hit', 'ship')).toEqual([]);
  });

  it("shells the ship's place from 25%, but no shell outlives it", () => {
    const fight = opening('sentinel', 3);
    expect(fight.world.telegraphs).toMatchObject([{ shape: 'disc', x: 0, y: 0 }]);
    expect(toRelease(fight).events('hit', 'ship')).toHaveLength(1);

    const killed = opening('sentinel', 3, { script: [{ tick: fight.world.tick - 5, kill: 'it' }] });
    expect(killed.advance(3 * SECOND).events('blast')).toEqual([]);
  });
});

describe('the juggernaut', () => {
  it('charges down the lane that it showed, and stops at its end', () => {
    const fight = opening('juggernaut', 0);
    const [lane] = fight.advance(0.9 * SECOND).world.telegraphs;
    fight.world.bodies.place(fight.index('ship'), 0, 200);
    const start = toRelease(fight).body('it');
    expect(speedOf(fight.advance(SECOND / 2).body('it'))).toBeGreaterThan(80);
    const end = fight.advance(SECOND).body('it');
    expect(Math.hypot(end.x - start.x, end.y - start.y)).toBeGreaterThan(90);
    expect(covers(lane, end)).toBe(true);
  });

  it('ploughs through both armies and the swarm, unhurt', () => {
    const troop = { kind: 'bulwark', lane: 'mid', passive: true };
    const bodies: ScenarioBody[] = [
      { ...troop, id: 'ours', team: 'ally', at: [-12, 0] },
      { ...troop, id: 'theirs', team: 'enemy', at: [-24, 0] },
    ];
    const fight = opening('juggernaut', 0, {
      lanes: [MID],
      bodies,
      crowds: [{ kind: 'chaser', count: 60, at: [-40, 0], radius: 16, passive: true }],
    });
    toRelease(fight).advance(1.5 * SECOND);
    for (const id of ['ours', 'theirs']) {
      expect(fight.events('hit', id)[0].cause).toBe('juggernaut');
      expect(Math.abs(fight.body(id).y)).toBeGreaterThan(12);
    }
    expect(chasers(fight).length).toBeLessThan(40);
    expect(fight.events('hit', 'it')).toEqual([]);
  });

  it('is dazed when it is led into a rock', () => {
    const fight = opening('juggernaut', 0, { rocks: [{ at: [-40, 0], radius: 25 }] });
    fight.world.bodies.place(fight.index('ship'), 0, 50);
    const crashed = until(fight, () => fight.events('slam').length, 3).body('it');
    expect(fight.advance(2 * SECOND).body('it')).toMatchObject({ x: crashed.x, y: crashed.y });
    expect(fight.events('telegraph')).toHaveLength(1);
  });

  it('breaks the floor in spreading bands from 75%, sparing where it has just broken', () => {
    const fight = opening('juggernaut', 1);
    const [{ x, y }] = fight.world.telegraphs;
    fight.world.bodies.place(fight.index('ship'), x - 42, y);
    toRelease(fight).advance(1.7 * SECOND);
    expect(fight.events('blast').map((band) => band.radius)).toEqual([32, 52, 72]);
    expect(fight.events('hit', 'ship').map((hit) => hit.tick)).toEqual([fight.events('blast')[1].tick]);
  });

  it('makes three charges in quick succession from 50%', () => {
    const quickest = (phase: number) =>
      gaps(
        opening('juggernaut', phase)
          .advance(9 * SECOND)
          .events('telegraph'),
      ).slice(0, 2);
    expect(Math.max(...quickest(2))).toBeLessThan(2 * SECOND);
    expect(Math.min(...quickest(0))).toBeGreaterThan(3 * SECOND);
  });

  it('leaves mines along its charge from 25%', () => {
    const mines = toRelease(opening('juggernaut', 3))
      .advance(2.8 * SECOND)
      .events('blast');
    expect(mines).toHaveLength(5);
    expect(mines[0].x - mines[4].x).toBeGreaterThan(60);
  });
});

describe('the maelstrom', () => {
  const flung = (fight: Fight) => chasers(fight).filter((body) => speedOf(body) > 80);

  it('pulls a crowd away from the ship into a ring, without harming it', () => {
    const fight = opening('maelstrom', 0, {
      crowds: [{ kind: 'chaser', count: 120, at: [0, 0], radius: 25 }],
    });
    const inRing = () => {
      const boss = fight.body('it');
      return chasers(fight).filter((body) => Math.hypot(body.x - boss.x, body.y - boss.y) < 45).length;
    };
    expect(inRing()).toBeLessThan(30);
    until(fight, () => shapes(fight).includes('cone')).advance(40);
    expect(inRing()).toBeGreaterThan(100);
    expect(fight.events('death')).toEqual([]);
  });

  it('hatches its own ammunition, and throws it at the ship within the cone it showed', () => {
    const fight = opening('maelstrom', 0);
    const [cone] = until(fight, () => shapes(fight).includes('cone')).world.telegraphs;
    expect(chasers(fight)).toHaveLength(64);
    expect(flung(toRelease(fight)).length).toBeGreaterThan(7);
    for (const body of flung(fight)) expect(covers(cone, body, 1)).toBe(true);
  });

  it('throws the whole ring outwards from 75%', () => {
    const fight = opening('maelstrom', 1);
    toRelease(until(fight, () => shapes(fight).includes('disc')));
    expect(flung(fight)).toHaveLength(64);
  });

  it('drags the ship into a blast from 50%, unless it flies away', () => {
    const [drifts, flees] = [IDLE, { ...IDLE, moveX: -1 }].map((command) => {
      const fight = toRelease(opening('maelstrom', 2));
      unanchor(fight);
      return fight.advance(2.5 * SECOND, command);
    });
    expect(drifts.events('hit', 'ship').at(-1)).toMatchObject({
      cause: 'maelstrom',
      tick: drifts.events('blast')[0].tick,
    });
    expect(flees.events('hit', 'ship')).toEqual([]);
  });

  it('closes a ring of the crowd round where the ship was from 25%', () => {
    const fight = opening('maelstrom', 3);
    expect(fight.world.telegraphs).toMatchObject([{ shape: 'ring', x: 0, y: 0, reach: 30 }]);
    fight.world.bodies.place(fight.index('ship'), -70, 0);
    const within = (radius: number) =>
      chasers(fight).filter((body) => Math.hypot(body.x, body.y) < radius).length;
    toRelease(fight);
    expect([within(25), within(36) > 50]).toEqual([0, true]);
    fight.advance(2.5 * SECOND);
    expect(within(25)).toBeGreaterThan(50);
  });
});

describe.each([
  ['juggernaut', 1],
  ['maelstrom', 0],
] as const)("the %s's nova", (id, phase) => {
  /** With the ring of shots 25 from the ship, which then flies `way` radians from straight at the boss. */
  function hitsFlying(way: number, dash: boolean) {
    const fight = opening(id, phase);
    const { world } = until(fight, () => fight.world.shots.length > 60, 40);
    // A bite's grace would hide a hit.
    for (const index of world.physics.space.within({ x: 0, y: 0 }, 500, Layer.Swarm)) vanish(world, index);
    world.players[0].ship.graceTicks = 0;
    const boss = fight.body('it');
    world.bodies.place(fight.index('ship'), boss.x - 60, boss.y);
    unanchor(fight);
    const ring = world.shots.filter(({ age }) => age === 1);
    until(fight, () => ring.some(({ x }) => x < boss.x - 35));
    const before = fight.events('hit', 'ship').length;
    const command = { ...IDLE, moveX: Math.cos(way), moveY: Math.sin(way) };
    fight.advance(1, { ...command, dash }).advance(SECOND / 2, command);
    return fight
      .events('hit', 'ship')
      .slice(before)
      .filter(({ cause }) => cause === id).length;
  }

  it('leaves no way between its shots', () => {
    expect([-0.9, -0.6, 0.5, 0.7, 1].map((way) => hitsFlying(way, false))).toEqual([1, 1, 1, 1, 1]);
  });

  it('can be dashed through', () => {
    expect(hitsFlying(0.7, true)).toBe(0);
  });
});

describe('telegraphs', () => {
  const SHORTEST_WARNING = SECOND / 2;
  const attackers = [
    ...['shockwave', 'sniper', 'fixed-sniper', 'teleporter'].map((id) => ({
      id,
      hp: byId(SWARM, id).health,
    })),
    ...BOSSES.flatMap(({ id, health }) => [1, 0.75, 0.5, 0.25].map((share) => ({ id, hp: health * share }))),
  ];

  it.each(attackers)('precede every shot, blast and rush of a $id with $hp health', ({ id, hp }) => {
    const fight = duel(id, [30, 0], { hp, invulnerable: true });
    const { world } = fight;
    const seen = new Set<Telegraph>();
    const ended = (within: number) =>
      [...seen].filter(
        ({ startTick, endTick }) =>
          endTick - startTick >= SHORTEST_WARNING && endTick <= world.tick && world.tick - endTick <= within,
      );
    let attacks = 0;
    const expectWarned = (warned: boolean) => {
      attacks++;
      expect(warned, `at tick ${world.tick}`).toBe(true);
    };

    for (let tick = 0; tick < 22 * SECOND; tick++) {
      for (const shown of fight.advance().world.telegraphs) seen.add(shown);
      const fresh = world.shots.filter((shot) => shot.age === 1 && shot.damage > 0);
      for (const shot of fresh) expectWarned(ended(SECOND).some((shown) => covers(shown, shot, 1)));
      for (const { x, y, radius } of world.events.filter((event) => event.type === 'blast'))
        expectWarned(
          ended(0).some(
            (shown) => covers(shown, { x: x + radius, y }, 0.5) && covers(shown, { x: x - radius, y }, 0.5),
          ),
        );
      const index = fight.index('it');
      const place = { x: world.bodies.x[index], y: world.bodies.y[index] };
      if (Math.hypot(world.bodies.velocityX[index], world.bodies.velocityY[index]) > 55)
        expectWarned(ended(1.5 * SECOND).some((shown) => covers(shown, place)));
    }
    expect(attacks).toBeGreaterThan(3);
  });
});
