import { describe, expect, it } from 'vitest';
import { createBot } from '../../../src/bots';
import { playRun, playTick } from '../../../src/bots/play';
import { CONTENT } from '../../../src/content';
import { distanceBetween } from '../../../src/sim/math/vector';
import { FULL_TIDE_TICK, tideSize } from '../../../src/sim/modes/flood';
import { BREAKWATER } from '../../../src/sim/modes/objectives/breakwater';
import { positionOf } from '../../../src/sim/state/body';
import { Layer } from '../../../src/sim/state/layers';
import type { Run } from '../../../src/sim/state/run';
import { strike } from '../../../src/sim/systems/combat/damage';
import { kill } from '../../../src/sim/systems/combat/death';
import { MOST_ORBS } from '../../../src/sim/systems/combat/orbs';
import { settle } from '../../../src/sim/systems/settle';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { ticksIn } from '../../../src/sim/time';
import { advance, begin, hit, moveShip, protect } from './support';

const CORE = { x: 0, y: 0 };
const EAST = { x: 1, y: 0 };
const [CHASER] = CONTENT.swarm;

function flood(tide = 2000, tick = 0) {
  const run = begin({ mode: 'flood', tide });
  run.world.tick = tick;
  return run;
}

function placesOf({ world }: Run, layer: number) {
  const indices = Array.from({ length: world.bodies.count }, (_, index) => index);
  return indices
    .filter((index) => world.bodies.layer[index] === layer)
    .map((index) => positionOf(world, index));
}

describe('the tide', () => {
  it.each([2000, 5000, 20_000])('grows from a small start to %i in four minutes, and no farther', (tide) => {
    const run = flood(tide);
    const sizes = [0, 60, 120, 239, 240, 900].map((seconds) => {
      run.world.tick = ticksIn(seconds);
      return tideSize(run);
    });
    expect(sizes).toEqual(sizes.toSorted((one, other) => one - other));
    expect(sizes[1]).toBeLessThan(1000);
    expect(sizes[3]).toBeLessThan(tide);
    expect(sizes.slice(4)).toEqual([tide, tide]);
  });

  it('is made up to its size, and piles up outside the wall', { tags: 'soak' }, () => {
    const run = protect(flood(2000, FULL_TIDE_TICK));
    advance(run, ticksIn(35));
    expect(run.sector.swarmCount).toBeGreaterThan(1950);
    expect(run.tally.peakSwarm).toBeLessThan(2050);
    const outside = placesOf(run, Layer.Swarm).filter((place) => distanceBetween(place, CORE) > 95);
    expect(outside.length).toBeGreaterThan(1000);
  });

  it('sets out beyond the wall, and heads for the Core wherever the ship is', () => {
    const run = flood();
    const nearest = () =>
      Math.min(...placesOf(run, Layer.Swarm).map((place) => distanceBetween(place, CORE)));
    expect(nearest()).toBeGreaterThan(110);
    moveShip(run, { x: 700, y: 400 });
    advance(run, ticksIn(5));
    expect(nearest()).toBeLessThan(110);
  });

  it('hardens all at once, but is thrown as far as ever', () => {
    const [early, late] = [0, ticksIn(450)].map((tick) => {
      const { world } = flood();
      const victim = spawnSwarm(world, CHASER, { x: 300, y: 0 });
      world.tick = tick;
      strike(world, { victim, damage: 5, direction: EAST, by: 'ship', cause: 'pulse' });
      settle(world);
      return {
        lost: world.bodies.maximumHealth[victim] - world.bodies.health[victim],
        push: world.bodies.accelerationX[victim],
      };
    });
    expect(early.lost).toBeCloseTo(5, 9);
    expect(late.lost).toBeLessThan(1);
    expect(late.push).toBeCloseTo(early.push);
  });

  it('leaves orbs that merge, and lose nothing by it', () => {
    const { world } = flood();
    for (let body = 0; body < 3000; body++) {
      const index = spawnSwarm(world, CHASER, world.random.pointIn({ x: 400, y: 0, radius: 200 }));
      kill(world, index, { by: 'ship', cause: 'pulse', direction: EAST });
    }
    expect(world.orbs.length).toBeLessThanOrEqual(MOST_ORBS);
    expect(world.orbs.reduce((total, { experience }) => total + experience, 0)).toBe(3000 * CHASER.orbs);
  });
});

describe('the defence', () => {
  it('begins with a garrison in each gap, and gets no free troops', () => {
    const run = flood();
    const garrison = [...run.world.troops.values()];
    expect(new Set(garrison.map(({ lane }) => lane)).size).toBe(4);
    expect(garrison.filter(({ lane, place }) => place.distance < lane.length - 15)).toEqual([]);
    advance(run, ticksIn(15));
    expect([...run.world.troops.values()].filter((troop) => !garrison.includes(troop))).toEqual([]);
  });

  it('has a Core whose pulse kills a stray and mends it', () => {
    const run = flood(2000, BREAKWATER.ticks - 2);
    const { world, sector } = run;
    const health = () => world.bodies.health[world.bodies.indexOf(sector.core)];
    spawnSwarm(world, CHASER, { x: 0, y: 18 });
    hit(run, sector.core, 'enemy', 500);
    advance(run, 1);
    const wounded = health();
    expect(advance(run, 1)).toContainEqual(expect.objectContaining({ type: 'death', cause: 'core' }));
    expect(health()).toBeCloseTo(wounded + BREAKWATER.mends);
  });

  it(
    'fails an idle pilot within a few minutes, when an expert still has an army and a sound Core',
    { tags: 'soak' },
    () => {
      const idle = flood();
      playRun(idle, createBot('idle', 1));
      expect(idle.ticks).toBeGreaterThan(ticksIn(90));
      expect(idle.ticks).toBeLessThan(ticksIn(200));

      const run = flood();
      const expert = createBot('expert', 1);
      while (!run.outcome && run.ticks < idle.ticks) playTick(run, expert);
      const { bodies, troops } = run.world;
      const core = bodies.indexOf(run.sector.core);
      expect(bodies.health[core]).toBeGreaterThan(bodies.maximumHealth[core] / 2);
      expect(troops.size).toBeGreaterThan(idle.world.troops.size * 2);
    },
    300_000,
  );
});
