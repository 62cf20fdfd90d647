import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../../src/content';
import { MAPS } from '../../../src/content/maps';
import { distanceBetween } from '../../../src/sim/math/vector';
import { deploy, troopsOn } from '../../../src/sim/run/armies';
import { enemyScale, OVERTIME_TICK } from '../../../src/sim/run/clock';
import { BOSS_DELAY_TICKS } from '../../../src/sim/run/director';
import { stepRun } from '../../../src/sim/run/run';
import { dropSiteOf } from '../../../src/sim/run/squads';
import { defaultOptions, resumeRun, startRun } from '../../../src/sim/run/start';
import { positionOf, shipIndex } from '../../../src/sim/state/body';
import { IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { advance, becalm, begin, protect, hit, moveShip, pylonsOf, topple } from './support';

const shipAt = (run) => positionOf(run.world, shipIndex(run.world));
const healthOf = ({ world: { bodies } }, handle) => bodies.health[bodies.indexOf(handle)];

test.each([1, 2, 3, 4])('a clash is on screen within five seconds, seed %i', (seed) => {
  const run = begin({ seed });
  const ship = shipAt(run);
  const blows = advance(run, 300).filter((event) => event.type === 'hit' && event.layer === Layer.EnemyTroop);
  expect(blows.some(({ x, y }) => Math.abs(x - ship.x) < 128 && Math.abs(y - ship.y) < 72)).toBe(true);
});

describe('a pylon', () => {
  test.each([
    ['ally', 55, true],
    ['ally', 65, false],
    ['ship', 20, false],
  ] as const)('struck by %s with the ship %i away is harmed: %s', (by, distance, harmed) => {
    const run = begin();
    const [pylon] = pylonsOf(run);
    const before = healthOf(run, pylon.body);
    moveShip(run, { x: pylon.x - distance, y: pylon.y });
    hit(run, pylon.body, by, 10);
    const deflected = advance(run, 1).some((event) => event.type === 'deflect' && event.from === 'pylon');
    expect([healthOf(run, pylon.body) < before, deflected]).toEqual([harmed, !harmed]);
  });

  test("in falling halves its lane's enemies, repairs a quarter of the hull and gives a rare card", () => {
    const run = begin();
    const lane = run.world.lanes[pylonsOf(run)[0].lane];
    const before = troopsOn(run, 'enemy', lane).length;
    run.world.bodies.health[shipIndex(run.world)] = 10;
    topple(run, 0);
    expect(troopsOn(run, 'enemy', lane).length).toBeLessThanOrEqual(before / 2 + 2);
    expect(healthOf(run, run.world.players[0].ship.body)).toBe(35);
    expect(run.owed).toEqual([{ type: 'rare', seat: 0 }]);
  });

  test('brings out the boss once enough have fallen', () => {
    const run = protect(begin());
    topple(run, 0);
    expect(advance(run, BOSS_DELAY_TICKS + 1).map(({ type }) => type)).not.toContain('bossArrive');
    topple(run, 1);
    expect(advance(run, BOSS_DELAY_TICKS + 1)).toContainEqual(
      expect.objectContaining({ type: 'bossArrive', kind: run.sector.bossKind!.id }),
    );
  });
});

describe('a squad', () => {
  test('costs supply, lands at the marker and blasts the crowd away', () => {
    const run = begin();
    const { x, y } = dropSiteOf(run.world, shipIndex(run.world));
    const { supply } = run.sector;
    const tough = spawnSwarm(run.world, run.content.swarm[0], { x, y: y + 22 }, { scale: 100 });
    const bystander = run.world.bodies.handle[tough];
    const events = [...advance(run, 1, { ...IDLE, drop: 0 }), ...advance(run, 30)];
    const landing = events.find((event) => event.type === 'podLand')!;
    expect(distanceBetween(landing, { x, y })).toBeLessThan(1);
    expect(landing.troops).toHaveLength(run.content.troops[0].squadSize);
    expect(supply - run.sector.supply).toBeCloseTo(run.content.troops[0].cost, -0.5);
    expect(run.world.bodies.velocityY[run.world.bodies.indexOf(bystander)]).toBeGreaterThan(20);
  });

  test.each([
    [0, 5],
    [7, 100],
  ])('from slot %i with %i supply is refused, and costs nothing', (drop, supply) => {
    const run = begin();
    run.sector.supply = supply;
    expect(advance(run, 1, { ...IDLE, drop })).toContainEqual(
      expect.objectContaining({ type: 'dropRefused', slot: drop }),
    );
    expect(run.sector.supply).toBeGreaterThanOrEqual(supply);
  });

  test('lands no farther forward than the front line', () => {
    const run = begin();
    moveShip(run, { x: run.sector.map.gate.x - 60, y: 0 });
    advance(run, 1);
    expect(dropSiteOf(run.world, shipIndex(run.world)).distance).toBeLessThan(
      run.world.fronts[dropSiteOf(run.world, shipIndex(run.world)).lane],
    );
  });
});

test('the commander drops its squads where it is losing', () => {
  const run = protect(begin());
  advance(run, 119);
  run.sector.enemySupply = 100;
  run.world.fronts[1] += 100;
  advance(run, 1);
  expect(run.sector.pods).toMatchObject([{ team: 'enemy', lane: 1 }]);
});

test('in overtime the enemy grows without limit, and orbs give no levels', () => {
  const run = becalm(protect(begin()));
  run.world.tick = OVERTIME_TICK - 1;
  expect(advance(run, 1)).toContainEqual({ type: 'overtime' });
  run.world.orbs.push({ ...shipAt(run), previousX: 0, previousY: 0, experience: 1000, supply: 0, speed: 0 });
  advance(run, 5);
  expect([run.world.orbs.length, run.level]).toEqual([0, 1]);
  run.world.tick += 60 * 600;
  expect(enemyScale(run)).toBeGreaterThan(20);
});

test.each(['ship', 'core'] as const)('the run is lost with the %s, and then stands still', (of) => {
  const run = begin();
  hit(run, of === 'ship' ? run.world.players[0].ship.body : run.sector.core, 'enemy');
  expect(advance(run, 1)).toContainEqual({ type: 'ending', outcome: 'lost' });
  stepRun(run, { commands: [IDLE] });
  expect([run.outcome, run.loss, run.ticks]).toEqual(['lost', { of, cause: 'lancer' }, 1]);
});

test('the assist lessens damage to the ship and the Core', () => {
  const lost = (damageAssist: number) => {
    const run = becalm(begin());
    stepRun(run, { actions: [{ type: 'assist', damageShare: damageAssist, mercy: false }] });
    hit(run, run.world.players[0].ship.body, 'enemy', 40);
    hit(run, run.sector.core, 'enemy', 40);
    return advance(run, 1).flatMap((event) =>
      event.type === 'hit' ? [event.lost * (1 / damageAssist)] : [],
    );
  };
  expect(lost(0.5)).toHaveLength(2);
  expect(lost(0.5)).toEqual(lost(1));
});

test.each(CONTENT.sectors.flatMap(({ maps }, sector) => maps.map(({ id }) => [id, sector] as const)))(
  'on %s the ship starts beyond the reach of every enemy troop',
  (map, sector) => {
    const { checkpoint } = begin();
    const run = resumeRun(CONTENT, { ...checkpoint, sector, route: { ...checkpoint.route, map } });
    expect(run.world.physics.space.within(shipAt(run), 40, Layer.EnemyTroop)).toEqual([]);
  },
);

test.each(['ally', 'enemy'] as const)(
  'an %s squad stands clear of the rocks that jut into a lane',
  (team) => {
    const content = { ...CONTENT, sectors: [{ ...CONTENT.sectors[0], maps: [MAPS.narrows] }] };
    const run = startRun(content, defaultOptions(content));
    const {
      bodies,
      lanes,
      terrain: { rocks },
    } = run.world;
    const squad = Array(5).fill(CONTENT.troops[0]);
    const gaps = lanes.flatMap((lane) =>
      Array.from({ length: 50 }, (_, step) => deploy(run, team, lane, 100 + 9 * step, squad))
        .flat()
        .map((handle) => bodies.indexOf(handle))
        .flatMap((troop) =>
          rocks.map(
            (rock) =>
              distanceBetween(rock, positionOf(run.world, troop)) - rock.radius - bodies.radius[troop],
          ),
        ),
    );
    expect(gaps).toHaveLength(lanes.length * 50 * squad.length * rocks.length);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
  },
);
