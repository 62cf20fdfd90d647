import { describe, expect, test } from 'vitest';
import { distanceBetween } from '../../../src/sim/math/vector';
import type { ScenarioBody, Scenario } from '../../../src/sim/modes/scenario/scenario';
import { grantLevels } from '../../../src/sim/run/levels';
import { stepRun } from '../../../src/sim/run/run';
import { release } from '../../../src/sim/run/swarmBodies';
import { positionOf, shipIndex } from '../../../src/sim/state/body';
import { IDLE } from '../../../src/sim/state/input';
import { kill } from '../../../src/sim/systems/combat/death';
import { stage, type Fight } from '../../support/stage';
import { protect, begin } from '../run/support';

const AIM = { ...IDLE, aimX: 1 };
const GRAB = { ...AIM, grab: true };
const SHIP: ScenarioBody = { id: 'ship', kind: 'vanguard', at: [0, 0], invulnerable: true };

/** Bodies that stand still, packed in ranks across the ship's aim from `x` onwards. */
function block(x: number, ranks: number, files: number, rest: Partial<ScenarioBody> = {}): ScenarioBody[] {
  const gap = rest.kind && rest.kind !== 'chaser' ? 6 : 3.1;
  return Array.from({ length: ranks * files }, (_, order) => {
    const rank = Math.floor(order / files);
    const across = (order % files) - (files - 1) / 2 + (rank % 2) / 2;
    return { kind: 'chaser', at: [x + rank * gap * 0.87, across * gap], passive: true, ...rest };
  });
}

const facing = (bodies: ScenarioBody[], scenario: Partial<Scenario> = {}) =>
  stage({ bodies: [SHIP, ...bodies], ...scenario });
const held = (fight: Fight) => fight.bodies().filter((body) => body.held);
const gripOf = (fight: Fight) => fight.world.players[0].ship.grip;
const shipOf = (fight: Fight) => fight.index('ship');

describe('the grip', () => {
  test('lifts about 25 chasers or a few brutes, into a ball that keeps its spacing', () => {
    const ball = held(facing(block(14, 6, 10)).advance(90, GRAB));
    expect(ball).toHaveLength(25);
    const gaps = ball.flatMap((one, order) =>
      ball.slice(order + 1).map((other) => distanceBetween(one, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(2.5);
    expect(Math.max(...gaps)).toBeLessThan(22);
    expect(held(facing(block(14, 3, 4, { kind: 'brute' })).advance(90, GRAB))).toHaveLength(6);
  });

  test('takes nothing from behind the ship, or from behind a rock', () => {
    const bodies = [...block(-20, 1, 3), ...block(28, 1, 1)];
    expect(held(facing(bodies, { rocks: [{ at: [16, 0], radius: 6 }] }).advance(60, GRAB))).toEqual([]);
  });

  test('silences the aimed weapon, and what it holds does not bite', () => {
    const fight = facing(block(14, 2, 5, { passive: false })).advance(150, { ...GRAB, fire: true });
    expect([held(fight).length, fight.events('fire'), fight.events('hit')]).toEqual([10, [], []]);
  });

  test('makes the ship ponderous', () => {
    const flown = (bodies: ScenarioBody[]) => {
      const fight = facing(bodies).advance(60, GRAB);
      const from = fight.body('ship').y;
      return fight.advance(40, { ...GRAB, moveY: 1 }).body('ship').y - from;
    };
    expect(flown(block(14, 5, 5))).toBeLessThan(0.8 * flown([]));
  });

  test('lets go by itself when its charge runs out, refuses until it has refilled, and then wants a new press', () => {
    const fight = facing(block(14, 2, 5)).advance(8 * 60, GRAB);
    expect(fight.events('throw')).toHaveLength(1);
    fight.advance(1, AIM).advance(1, GRAB).advance(1, AIM);
    expect(fight.events('gripRefused')).toHaveLength(1);
    fight.advance(5 * 60, AIM);
    expect([fight.events('gripReady').length, fight.events('grip').length]).toEqual([1, 1]);
  });

  test('never moves a body farther in a tick than its speed and separation allow, or into a rock', () => {
    const rock = { x: 22, y: 30, radius: 12 };
    const fight = facing(
      block(12, 4, 6).map((body, order) => ({ ...body, id: `${order}` })),
      { rocks: [{ at: [rock.x, rock.y], radius: rock.radius }] },
    );
    let last = fight.advance(40, GRAB).bodies();
    for (let tick = 0; tick < 200; tick++) {
      const now = fight.advance(1, { ...GRAB, moveX: 0.3, moveY: 1, aimY: 1, grab: tick < 150 }).bodies();
      for (const body of now.filter(({ kind }) => kind === 'chaser')) {
        expect(
          distanceBetween(
            body,
            last.find(({ id }) => id === body.id)!,
          ),
        ).toBeLessThan(4);
        expect(distanceBetween(body, rock)).toBeGreaterThan(rock.radius);
      }
      last = now;
    }
  });

  test('forgets a held body that dies, and can take up what it splits into', () => {
    const fight = facing([{ id: 'splitter', kind: 'splitter', at: [14, 0] }]).advance(30, GRAB);
    kill(fight.world, fight.index('splitter'), { by: 'enemy', cause: 'test', direction: { x: 1, y: 0 } });
    fight.advance(60, GRAB);
    expect(held(fight).map(({ kind }) => kind)).toEqual(Array(4).fill('chaser'));
    expect(gripOf(fight).load).toHaveLength(4);
  });

  test.for([
    ['teleporter', 5],
    ['teleporter', 90],
    ['shockwave', 90],
    ['sniper', 90],
  ] as const)(
    'breaks off the attack of a %s, held for %i ticks, and its warning with it',
    ([kind, ticks]) => {
      const fight = facing([{ id: 'it', kind, at: [25, 0], invulnerable: true }]);
      while (fight.world.telegraphs.length === 0) fight.advance(1, AIM);
      fight.advance(ticks, { ...GRAB, autoAim: true });
      expect([held(fight).length, fight.world.telegraphs]).toEqual([1, []]);
      fight.advance(60, AIM);
      expect([...fight.events('teleport'), ...fight.events('blast'), ...fight.events('fire')]).toEqual([]);
    },
  );

  test('keeps its load through a dash', () => {
    const fight = facing(block(14, 4, 5)).advance(60, GRAB);
    fight.advance(1, { ...GRAB, moveY: 1, dash: true }).advance(60, GRAB);
    expect([fight.events('dash').length, held(fight).length]).toEqual([1, 20]);
  });

  test('drops its load, unthrown, when the ship dies', () => {
    const fight = facing(block(14, 4, 5)).advance(60, GRAB);
    kill(fight.world, shipOf(fight), { by: 'enemy', cause: 'test', direction: { x: 1, y: 0 } });
    fight.advance(2, GRAB);
    expect([held(fight), fight.events('throw')]).toEqual([[], []]);
  });

  test('keeps its load while a level-up waits', () => {
    const run = protect(begin());

    const ship = positionOf(run.world, shipIndex(run.world));
    for (const {
      at: [x, y],
    } of block(10, 2, 4))
      release(run, run.content.swarm[0], { x: ship.x + x, y: ship.y + y }, 1);
    const fly = (command) => stepRun(run, { commands: [command] });
    for (let tick = 0; tick < 30; tick++) fly(GRAB);
    grantLevels(run, 1);
    fly(GRAB);
    const load = [...run.world.players[0].ship.grip.load];
    fly(AIM);
    stepRun(run, { actions: [{ type: 'choose', index: 0 }] });
    fly(GRAB);
    expect(load.length).toBeGreaterThan(0);
    expect(run.world.players[0].ship.grip.load).toEqual(expect.arrayContaining(load));
  });
});

describe('a throw', () => {
  const WALL = block(50, 10, 24);

  test('comes on the first tick without the grip, and kicks the ship back', () => {
    const fight = facing(block(14, 5, 5))
      .advance(90, GRAB)
      .advance(1, AIM);
    expect([fight.events('throw').map(({ tick }) => tick), held(fight)]).toEqual([[91], []]);
    expect(fight.world.bodies.velocityX[shipOf(fight)]).toBeLessThan(-30);
  });

  test('into a wall ten deep kills 2.5 times what the first gun does in the same time, and says how many', () => {
    const thrown = facing([...block(14, 5, 5), ...WALL])
      .advance(60, GRAB)
      .advance(150, AIM);
    const shot = stage({ bodies: [{ ...SHIP, mass: 1e9 }, ...WALL] }).advance(150, {
      ...AIM,
      fire: true,
    });
    const kills = thrown.events('death');
    expect(shot.events('death').length).toBeGreaterThan(5);
    expect(kills.length - 25).toBeGreaterThan(2.5 * shot.events('death').length);
    expect(new Set(kills.map(({ cause }) => cause))).toContain('throw');
    expect(thrown.events('throwEnd').map((end) => end.kills)).toEqual([
      kills.filter(({ cause }) => cause === 'throw').length,
    ]);
  });

  test('with auto-aim goes to the thickest of the crowd', () => {
    const wall = WALL.map((body): ScenarioBody => ({ ...body, at: [body.at[1], -body.at[0]] }));
    const auto = { ...IDLE, autoAim: true };
    const fight = facing([...block(14, 5, 5), ...wall])
      .advance(120, { ...auto, grab: true })
      .advance(1, auto);
    expect(fight.events('throw')[0].direction.y).toBeLessThan(-0.9);
  });
});
