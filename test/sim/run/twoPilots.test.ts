import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots';
import { playTick } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { type Command, fork, IDLE, resumeAt, stepRun } from '../../../src/sim';
import { Flag, NONE } from '../../../src/sim/physics/bodies';
import {
  distanceBetween,
  hashRun,
  healthShare,
  leashOf,
  MENDING,
  positionOf,
  type Run,
  shipIndex,
  ticksIn,
  waypointOf,
} from '../../../src/sim/read';
import { choose } from '../../../src/sim/run/choices';
import { summonBoss } from '../../../src/sim/run/director';
import { grantLevels, takeOffer } from '../../../src/sim/run/levels';
import { outfit } from '../../../src/sim/run/outfit';
import { watchInvariants } from '../../support/invariants';
import { dismissTroops } from '../objectives/support';
import { advance, becalm, begin, hit, protect } from './support';

const pair = (options = {}) => begin({ secondShip: 'wisp', ...options });
const shipOf = ({ world }: Run, seat: number) => shipIndex(world, world.players[seat]);
const placeOf = (run: Run, seat: number) => positionOf(run.world, shipOf(run, seat));
const wreckOf = ({ world }: Run) => positionOf(world, world.bodies.indexOf(world.players[1].wreck!.body));

function fly(run: Run, ticks: number, ...commands: Partial<Command>[]) {
  return Array.from({ length: ticks }, () => {
    while (run.choice) choose(run, 0);
    stepRun(run, { commands: commands.map((command) => ({ ...IDLE, ...command })) });
    return run.world.events;
  }).flat();
}

function shootDown(run: Run, seat: number) {
  run.world.players[seat].ship.graceTicks = 0;
  hit(run, run.world.players[seat].ship.body, 'enemy');
  fly(run, 1);
  return run;
}

test('each flies its own ship, against a stronger boss', () => {
  const [solo, both] = [begin(), pair()];
  expect(both.world.players.map(({ ship }) => ship.kind.id)).toEqual(['vanguard', 'wisp']);
  expect(distanceBetween(placeOf(both, 0), placeOf(both, 1))).toBeGreaterThan(10);
  expect(both.world.enemy.bossHealth / solo.world.enemy.bossHealth).toBe(
    CONTENT.twoPilots.factors!.bossHealth,
  );
});

test('a level deals each a hand, and a card goes to the one whose hand it was', () => {
  const run = pair();
  grantLevels(run, 1);
  stepRun(run, { commands: [] });
  const before = fork(run.world.players.map(({ build }) => build));
  expect(run.choice).toMatchObject({ seat: 0 });
  choose(run, 0);
  expect(run.choice).toMatchObject({ seat: 1 });
  expect(run.world.players[0].build).not.toEqual(before[0]);
  expect(run.world.players[1].build).toEqual(before[1]);
});

test('the leash stops whoever is leaving, and does not drag the other', () => {
  const run = dismissTroops(becalm(pair({ mode: 'flood', tide: 2000 })));
  const { width } = leashOf(run);
  run.world.bodies.place(shipOf(run, 0), -width / 2, 400);
  run.world.bodies.place(shipOf(run, 1), width / 2 - 10, 400);
  fly(run, 60, {}, { moveX: 1, dash: true });
  expect(placeOf(run, 0).x).toBe(-width / 2);
  expect(placeOf(run, 1).x).toBeCloseTo(width / 2);
});

describe('a fallen pilot', () => {
  test('is a wreck, and the run is lost only with the other', () => {
    const run = shootDown(pair(), 1);
    expect([run.outcome, shipOf(run, 1)]).toEqual([null, NONE]);
    expect(run.world.players[1].wreck).toMatchObject({ mended: 0 });
    expect(shootDown(run, 0)).toMatchObject({ outcome: 'lost', loss: { of: 'ship' } });
  });

  test("is mended at the Core once it has been lifted, with its build and half of the rescuer's hull", () => {
    const run = protect(dismissTroops(becalm(pair())));
    const { core } = run.sector.map;
    takeOffer(run, run.world.players[1], { type: 'upgrade', id: 'plating', rank: 1 });
    const hull = run.world.bodies.maximumHealth[shipOf(run, 1)];
    run.world.bodies.place(shipOf(run, 0), core.x - 5, core.y);
    run.world.bodies.place(shipOf(run, 1), core.x + 10, core.y);
    fly(shootDown(run, 1), 200);
    expect(run.world.players[1].wreck).toMatchObject({ mended: 0 });

    run.world.bodies.health[shipOf(run, 0)] *= 0.6;
    const events = fly(run, ticksIn(MENDING.secondsPerFall) + 10, { grab: true, autoAim: true });
    expect(events.filter(({ type }) => type === 'revive')).toMatchObject([{ seat: 1 }]);
    expect(run.world.bodies.maximumHealth[shipOf(run, 1)]).toBe(hull);
    for (const seat of [0, 1]) expect(healthShare(run.world, shipOf(run, seat))).toBeCloseTo(0.3, 1);
    expect(fly(run, 1, {}, { fire: true }).some(({ type }) => type === 'fire')).toBe(true);
  });

  test('takes longer to mend each time that it falls', () => {
    const run = protect(dismissTroops(becalm(pair())));
    const { core } = run.sector.map;
    for (const falls of [1, 2]) {
      run.world.bodies.place(shipOf(run, 1), core.x + 10, core.y);
      const { wreck } = shootDown(run, 1).world.players[1];
      wreck!.wasLifted = true;
      fly(run, ticksIn(MENDING.secondsPerFall * falls) - 2);
      expect(shipOf(run, 1)).toBe(NONE);
      fly(run, 4);
      expect(shipOf(run, 1)).not.toBe(NONE);
    }
  });

  test('is carried, and set down rather than thrown', () => {
    const run = shootDown(protect(dismissTroops(becalm(pair()))), 1);
    const from = wreckOf(run);
    fly(run, 5, { grab: true, autoAim: true });
    const events = [...fly(run, 60, { grab: true, aimX: -1, moveX: -1 }), ...fly(run, 5)];
    expect(wreckOf(run).x).toBeLessThan(from.x - 20);
    expect(events.some(({ type }) => type === 'throw')).toBe(false);
    expect(run.world.players[1].wreck).toMatchObject({ wasLifted: true, mended: 0 });
  });

  test.each([0, 1])('in seat %i is fetched by a bot', (seat) => {
    const run = shootDown(pair(), seat);
    run.world.bodies.flags[shipOf(run, 1 - seat)] |= Flag.Invulnerable;
    const bots = [0, 1].map((each) => createBot('novice', 1, each));
    while (run.world.players[seat].wreck && run.ticks < 1200) playTick(run, ...bots);
    expect(shipOf(run, seat)).not.toBe(NONE);
  });

  test('breaks none of the cards and keystones that it held', () => {
    const run = protect(pair());
    const { build } = run.world.players[1];
    for (const { id } of [...CONTENT.upgrades, ...CONTENT.keystones]) build.upgrades[id] = 1;
    build.weapons = CONTENT.weapons.map(({ id }) => ({ id, level: 1 }));
    outfit(run);
    const busy = { fire: true, autoAim: true, grab: true, rally: true, dash: true, moveX: 1 };
    fly(run, 120, busy, busy);
    // A card may cheat a death.
    while (!run.world.players[1].wreck) shootDown(run, 1);
    takeOffer(run, run.world.players[1], { type: 'repair', id: 'repair', rank: 1 });
    const events = fly(run, 400, { fire: true, autoAim: true, drop: 0 }, busy);
    expect(watchInvariants(run)()).toEqual([]);
    expect(events.filter((event) => 'x' in event && !Number.isFinite(event.x))).toEqual([]);
  });

  test('flies again in the next sector, which Continue starts with both builds and each hand owed', () => {
    const run = shootDown(protect(pair()), 1);
    summonBoss(run);
    advance(run, 1);
    hit(run, run.sector.boss, 'ship');
    while (!run.choice) stepRun(run, { commands: [] });
    choose(run, 0);
    const resumed = resumeAt(CONTENT, JSON.parse(JSON.stringify(waypointOf(run))));
    const handsOf = ({ choice, owed }: Run) => [choice && 'seat' in choice && choice.seat, owed];
    expect(handsOf(resumed)).toEqual(handsOf(run));
    expect(handsOf(run)[0]).toBe(1);

    while (run.sector.index === 0) choose(run, 0);
    expect(shipOf(run, 1)).not.toBe(NONE);
    expect(hashRun(resumeAt(CONTENT, JSON.parse(JSON.stringify(waypointOf(run)))))).toBe(hashRun(run));
  });
});

test.each(CONTENT.sectors.flatMap(({ bosses }) => bosses))('two grips heave $name and throw it', (boss) => {
  const run = dismissTroops(becalm(pair()));
  const { world } = run;
  Object.assign(run.sector, { bossKind: boss });
  for (const seat of [0, 1]) world.bodies.flags[shipOf(run, seat)] |= Flag.Invulnerable;
  summonBoss(run);
  const bossAt = () => positionOf(world, world.bodies.indexOf(run.sector.boss));
  const start = placeOf(run, 0);
  world.bodies.place(world.bodies.indexOf(run.sector.boss), start.x + 28, start.y + 9);
  fly(run, 2);
  const holding = { grab: true, aimX: 1 };
  expect(fly(run, 2, holding, holding).filter(({ type }) => type === 'heave')).toHaveLength(1);
  const from = bossAt();
  fly(run, 60, { ...holding, moveX: -1 }, { ...holding, moveX: -1 });
  expect(bossAt().x).toBeLessThan(from.x - 10);

  const held = bossAt();
  const events = fly(run, 20, holding, { aimX: 1 });
  expect(events.filter(({ type }) => type === 'throw')).toMatchObject([{ seat: 1 }]);
  expect(bossAt().x).toBeGreaterThan(held.x + 12);
  expect(world.players.map(({ ship }) => ship.grip.isOn)).toEqual([false, false]);
  fly(run, 120);
  expect(watchInvariants(run)()).toEqual([]);
});
