import { describe, expect, it } from 'vitest';
import { createBot } from '../../../src/bots';
import { playRun } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { SIEGE, TIDES } from '../../../src/content/flood';
import { along, distanceBetween, magnitude } from '../../../src/sim/math/vector';
import { BLOW, STAND } from '../../../src/sim/modes/flood/breakers';
import { PULSE } from '../../../src/sim/modes/flood/breakwater';
import { PRICES } from '../../../src/sim/modes/flood/building';
import { COMPASS, wayAt } from '../../../src/sim/modes/flood/siege';
import { DRAINING_TICKS, sizeOf } from '../../../src/sim/modes/flood/tide';
import { isBreached, strainSection, WALL_RADIUS } from '../../../src/sim/modes/flood/wall';
import { Flag, NONE } from '../../../src/sim/physics/bodies';
import { briefingOf, goalsOf } from '../../../src/sim/run/briefing';
import { stepRun } from '../../../src/sim/run/run';
import { worksFor } from '../../../src/sim/run/works';
import { livingIndex, positionOf, shipIndex } from '../../../src/sim/state/body';
import { BUILD_SLOT, IDLE } from '../../../src/sim/state/input';
import { Layer } from '../../../src/sim/state/layers';
import type { Run } from '../../../src/sim/state/run';
import { strike } from '../../../src/sim/systems/combat/damage';
import { kill } from '../../../src/sim/systems/combat/death';
import { MOST_ORBS } from '../../../src/sim/systems/combat/orbs';
import { THROW_RANGE } from '../../../src/sim/systems/pilots/throw';
import { settle } from '../../../src/sim/systems/settle';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { ticksIn } from '../../../src/sim/time';
import { callWave, LAST_WAVE, siegeOf } from '../../support/flood';
import { advance, begin, hit, moveShip, protect } from './support';

const CORE = { x: 0, y: 0 };
const EAST = { x: 1, y: 0 };
const [CHASER] = CONTENT.swarm;
const BUILD = { ...IDLE, drop: BUILD_SLOT };

const flood = (options = {}) => protect(begin({ mode: 'flood', tide: 2000, ...options }));
const swarmWithin = ({ world }: Run, range: number) => world.physics.space.within(CORE, range, Layer.Swarm);
const typesOf = (events) => events.map(({ type }) => type);

/** No wave comes, and no troops stand on the wall. */
function deserted(options = {}) {
  const run = flood(options);
  siegeOf(run).pourTick = Infinity;
  for (const { body } of run.world.troops.values()) hit(run, body, 'enemy');
  advance(run, 1);
  return run;
}

/** Packs chasers against the east wall. */
function heap({ world }: Run, depth: number, from = WALL_RADIUS + 5) {
  for (let x = from; x < from + depth; x += 2.8)
    for (let y = -24; y <= 24; y += 3.1) spawnSwarm(world, CHASER, { x, y });
}

/** The second wave's breaker, at its stand, with nothing behind it. */
function withBreaker() {
  const run = callWave(deserted(), 1);
  const siege = siegeOf(run);
  advance(run, 1);
  siege.pourTick = Infinity;
  const [{ body, bearing }] = siege.breakers;
  moveShip(run, along(CORE, wayAt(bearing + 4), 40));
  const { x, y } = along(CORE, wayAt(bearing), STAND);
  run.world.bodies.place(run.world.bodies.indexOf(body), x, y);
  return { run, body, bearing, section: siege.sections[bearing] };
}

/** Brings the present wave to the end of its time, with all its breakers sent. */
function runOutTheWave(run: Run) {
  const siege = siegeOf(run);
  const { seconds, breakers } = SIEGE.waves[siege.wave];
  siege.pourTick = run.world.tick - ticksIn(seconds);
  siege.breakersSent = breakers;
}

describe('the waves', () => {
  it.each(TIDES)('grow to the whole of a tide of %i', (tide) => {
    const sizes = SIEGE.waves.map((wave) => sizeOf(wave, tide));
    expect(sizes).toEqual(sizes.toSorted((one, other) => one - other));
    expect(sizes.at(-1)).toBe(tide);
  });

  it('take from 10 to 12 minutes', () => {
    const seconds = SIEGE.waves.reduce((sum, wave) => sum + wave.ebbSeconds + wave.seconds, 0);
    expect(seconds).toBeGreaterThanOrEqual(600);
    expect(seconds).toBeLessThan(720);
  });

  it('are announced, and come from the side that was named', () => {
    const run = flood();
    const surge = advance(run, ticksIn(3)).find(({ type }) => type === 'surge');
    const [side] = siegeOf(run).sides;
    expect(surge).toMatchObject({ wave: 1, size: SIEGE.waves[0].size, from: `the ${COMPASS[side]}` });
    expect(briefingOf(run).line).toContain(`from the ${COMPASS[side]} in`);
    expect(run.sector.swarmCount).toBe(0);

    advance(run, ticksIn(9));
    const way = wayAt(side);
    const places = swarmWithin(run, 1000).map((index) => positionOf(run.world, index));
    expect(places.length).toBeGreaterThan(50);
    expect(places.filter(({ x, y }) => x * way.x + y * way.y < 0.6 * magnitude(x, y))).toEqual([]);
  });

  it('ebb away without straining the wall, but for what is inside the wall', () => {
    const run = deserted();
    heap(run, 30);
    const stray = spawnSwarm(run.world, CHASER, { x: 0, y: -40 });
    run.world.bodies.flags[stray] |= Flag.Invulnerable;
    runOutTheWave(run);
    expect(advance(run, 1)).toContainEqual(expect.objectContaining({ deed: 'waveHeld', left: LAST_WAVE }));
    expect(typesOf(advance(run, DRAINING_TICKS))).not.toContain('wallStrain');
    expect(run.sector.swarmCount).toBe(1);
  });

  it('harden against guns, but not against a throw, and are thrown as far as ever', () => {
    const blow = (seconds: number, by, cause: string) => {
      const { world } = flood();
      const victim = spawnSwarm(world, CHASER, { x: 300, y: 0 });
      world.tick = ticksIn(seconds);
      strike(world, { victim, damage: 5, direction: EAST, by, cause });
      settle(world);
      const { maximumHealth, health, accelerationX } = world.bodies;
      return { lost: maximumHealth[victim] - health[victim], push: accelerationX[victim] };
    };
    const [early, late] = [0, 700].map((seconds) => blow(seconds, 'ship', 'pulse'));
    expect(early.lost).toBeCloseTo(5, 9);
    expect(late.lost).toBeLessThan(2);
    expect(late.push).toBeCloseTo(early.push);
    expect(blow(700, 'slam', 'throw').lost).toBeCloseTo(5, 9);
  });

  it('leave orbs that merge, and lose nothing by it', () => {
    const { world } = flood();
    for (let body = 0; body < 3000; body++) {
      const index = spawnSwarm(world, CHASER, world.random.pointIn({ x: 400, y: 0, radius: 200 }));
      kill(world, index, { by: 'ship', cause: 'pulse', direction: EAST });
    }
    expect(world.orbs.length).toBeLessThanOrEqual(MOST_ORBS);
    expect(world.orbs.reduce((total, { experience }) => total + experience, 0)).toBe(3000 * CHASER.orbs);
  });
});

describe('the wall', () => {
  it('cracks the sooner the deeper the crowd, and only where that stands', () => {
    const [thin, shallow, deep] = [3, 20, 90].map((depth) => {
      const run = deserted();
      heap(run, depth);
      advance(run, ticksIn(3));
      expect(siegeOf(run).sections[4].strain).toBe(0);
      return siegeOf(run).sections[0].strain;
    });
    expect(thin).toBe(0);
    expect(shallow).toBeGreaterThan(0);
    expect(deep).toBeGreaterThan(2.75 * shallow);
  });

  it('keeps the crowd out until it bursts, and then lets it pour in', () => {
    const run = deserted();
    const [east] = siegeOf(run).sections;
    heap(run, 60);
    advance(run, ticksIn(4));
    expect(swarmWithin(run, WALL_RADIUS - 4)).toEqual([]);
    east.strain = 0.99;
    expect(advance(run, ticksIn(3))).toContainEqual(
      expect.objectContaining({ type: 'breach', side: 'east' }),
    );
    expect(swarmWithin(run, WALL_RADIUS - 4).length).toBeGreaterThan(50);
    expect(briefingOf(run).line).toMatch(/^Rebuild the wall/);
    expect(goalsOf(run)[0]).toMatchObject({ task: 'mend', strain: 1, cost: PRICES.rebuild, lane: 0 });
  });

  it('puts back a body that is squeezed through it', () => {
    const run = deserted();
    const { bodies } = run.world;
    const body = bodies.handle[spawnSwarm(run.world, CHASER, { x: WALL_RADIUS + 4.3, y: 0 })];
    advance(run, 1);
    bodies.x[bodies.indexOf(body)] = WALL_RADIUS - 1;
    advance(run, 30);
    expect(bodies.x[bodies.indexOf(body)]).toBeGreaterThan(WALL_RADIUS);
  });

  it('lets the ship, its shots and its grip over', () => {
    const run = deserted();
    const { world } = run;
    heap(run, 12);
    moveShip(run, { x: WALL_RADIUS - 12, y: 0 });
    const aiming = { ...IDLE, aimX: 1, moveX: 0.1 };
    expect(advance(run, 30, { ...aiming, fire: true })).toContainEqual(
      expect.objectContaining({ type: 'hit', cause: 'pulse' }),
    );
    advance(run, 40, { ...aiming, grab: true });
    advance(run, 40, { ...IDLE, aimX: -1, grab: true });
    expect(swarmWithin(run, WALL_RADIUS - 4).length).toBeGreaterThan(10);

    moveShip(run, { x: -50, y: 0 });
    advance(run, ticksIn(2), { ...IDLE, moveX: -1 });
    expect(world.bodies.x[shipIndex(world)]).toBeLessThan(-WALL_RADIUS - 10);
  });

  it('stands round a Core whose pulse throws back a stray, and mends it', () => {
    const run = begin({ mode: 'flood', tide: 2000 });
    const { world, sector } = run;
    const health = () => world.bodies.health[world.bodies.indexOf(sector.core)];
    world.tick = PULSE.ticks - 2;
    spawnSwarm(world, CHASER, { x: 0, y: 18 });
    hit(run, sector.core, 'enemy', 500);
    advance(run, 1);
    const wounded = health();
    expect(advance(run, 1)).toContainEqual(expect.objectContaining({ type: 'hit', cause: 'core' }));
    expect(health()).toBeCloseTo(wounded + PULSE.mends);
  });
});

describe('supply', () => {
  it.each([
    ['repair', 0.4, Math.ceil(0.4 * PRICES.repair)],
    ['rebuild', 1, PRICES.rebuild],
  ])('pays for a %s of the wall at hand', (job, strain, cost) => {
    const run = deserted();
    const [east] = siegeOf(run).sections;
    strainSection(run.world, east, strain, 'weight');
    moveShip(run, { x: 55, y: 0 });
    expect(worksFor(run, run.world.players[0])).toMatchObject({ job, cost });
    run.sector.supply = 50;
    expect(typesOf(advance(run, 1, BUILD))).toContain('wallBuilt');
    expect(run.sector.supply).toBeCloseTo(50 - cost, 0);
    expect(east.strain).toBe(0);
    expect(east.pieces.filter((piece) => livingIndex(run.world, piece) !== NONE)).toHaveLength(
      east.places.length,
    );
  });

  it('builds a barricade elsewhere, which bears the crowd in place of the wall until it bursts', () => {
    const run = deserted();
    const { sections } = siegeOf(run);
    moveShip(run, { x: WALL_RADIUS + 6, y: 0 });
    advance(run, 1, BUILD);
    moveShip(run, CORE);
    const built = sections[COMPASS.length];
    heap(run, 70, built.x + 5);
    advance(run, ticksIn(5));
    expect(built.strain).toBeGreaterThan(0.05);
    expect(sections[0].strain).toBeLessThan(built.strain / 4);
    built.strain = 0.999;
    expect(typesOf(advance(run, ticksIn(1)))).not.toContain('breach');
    expect(sections).toHaveLength(COMPASS.length);
  });

  it.each([
    ['too little', { x: 40, y: 0 }, 5, PRICES.barricade - 5],
    ['no room', { x: WALL_RADIUS - 7, y: 0 }, 50, 0],
  ])('is kept when there is %s', (_, at, supply, lacking) => {
    const run = deserted();
    moveShip(run, at);
    run.sector.supply = supply;
    expect(advance(run, 1, BUILD)).toContainEqual({
      type: 'dropRefused',
      seat: 0,
      slot: BUILD_SLOT,
      lacking,
    });
    expect(run.sector.supply).toBeGreaterThan(supply);
  });

  it('builds where the second pilot is, when that one asks', () => {
    const run = deserted({ secondShip: 'wisp' });
    const { world } = run;
    world.bodies.place(shipIndex(world, world.players[1]), 0, -40);
    stepRun(run, { commands: [IDLE, BUILD] });
    expect(distanceBetween(siegeOf(run).sections[COMPASS.length], { x: 0, y: -47 })).toBeLessThan(1);
  });

  it('builds nothing in a campaign', () => {
    const run = begin();
    const { supply } = run.sector;
    expect(typesOf(advance(run, 1, BUILD))).not.toContain('dropRefused');
    expect(run.sector.supply).toBeGreaterThan(supply);
  });
});

describe('a breaker', () => {
  it('stands beyond a throw from the wall, and takes nothing from troops and little from what is not aimed', () => {
    expect(STAND - SIEGE.breaker.radius).toBeGreaterThanOrEqual(WALL_RADIUS + THROW_RANGE);
    const { run, body } = withBreaker();
    const lostTo = (by, cause) => {
      strike(run.world, { victim: run.world.bodies.indexOf(body), damage: 100, direction: EAST, by, cause });
      return advance(run, 1).find((event) => event.type === 'hit' && event.body === body)?.lost ?? 0;
    };
    expect(lostTo('ally', 'gunner')).toBe(0);
    expect(lostTo('ship', 'mortar')).toBeCloseTo(20);
    expect(lostTo('ship', 'pulse')).toBeCloseTo(100);
    expect(lostTo('slam', 'throw')).toBeCloseTo(100);
  });

  it('warns, clears its lane and strains the wall, and through a breach strikes the Core', () => {
    const { run, bearing, section } = withBreaker();
    const { world, sector } = run;
    const inLane = spawnSwarm(world, CHASER, along(CORE, wayAt(bearing), STAND - 20));
    world.bodies.flags[inLane] |= Flag.Passive;
    expect(typesOf(advance(run, BLOW.warnTicks - 1))).toContain('telegraph');
    expect(section.strain).toBe(0);
    expect(advance(run, 3)).toContainEqual(expect.objectContaining({ type: 'death', cause: 'breaker' }));
    expect(section.strain).toBeCloseTo(BLOW.strain);

    strainSection(world, section, 1, 'weight');
    expect(isBreached(section)).toBe(true);
    expect(advance(run, BLOW.everyTicks)).toContainEqual(
      expect.objectContaining({ type: 'hit', body: sector.core }),
    );
  });
});

describe('the last wave', () => {
  it('goes on while a breaker lives, is won when none does, and can be played on from', () => {
    const run = callWave(deserted(), LAST_WAVE);
    const siege = siegeOf(run);
    advance(run, 1);
    runOutTheWave(run);
    siege.pourTick -= ticksIn(60);
    advance(run, 30);
    expect(siege.wave).toBe(LAST_WAVE);

    for (const { body } of siege.breakers) hit(run, body, 'ship');
    advance(run, ticksIn(4));
    expect(run).toMatchObject({ outcome: 'won', sector: { swarmCount: 0 } });

    stepRun(run, { actions: [{ type: 'playOn' }] });
    const events = advance(run, ticksIn(SIEGE.waves[LAST_WAVE].ebbSeconds));
    expect(events).toContainEqual(
      expect.objectContaining({ type: 'surge', wave: LAST_WAVE + 2, size: 2000 }),
    );
    hit(run, run.sector.core, 'enemy');
    advance(run, 1);
    expect(run.outcome).toBe('lost');
  });

  it(
    'is beaten by the expert at the smallest tide, which overruns an idle pilot in a few minutes',
    { tags: 'soak' },
    () => {
      const [idle, expert] = (['idle', 'expert'] as const).map((skill) => {
        const run = begin({ mode: 'flood', tide: 2000 });
        playRun(run, createBot(skill, 1));
        return run;
      });
      expect(idle.outcome).toBe('lost');
      expect(idle.ticks).toBeLessThan(ticksIn(300));
      expect(expert.outcome).toBe('won');
      expect(expert.ticks).toBeLessThan(ticksIn(14 * 60));
    },
  );
});
