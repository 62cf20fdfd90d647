import { expect, test } from 'vitest';
import { OVERTIME_TICK } from '../../../src/sim/run/clock';
import { POINTS_PER_SPARE_TICK } from '../../../src/sim/run/score';
import { spawnSwarm } from '../../../src/sim/systems/spawn';
import { ticksIn } from '../../../src/sim/time';
import { advance, becalm, begin, clearSector, hit, protect } from './support';

test('a kill scores until overtime, and then nothing', () => {
  const scoreOfAKill = (tick: number) => {
    const run = becalm(protect(begin()));
    const { world } = run;
    world.tick = tick;
    advance(run, 2);
    const chaser = spawnSwarm(world, run.content.swarm[0], { x: 0, y: 100 });
    hit(run, world.bodies.handle[chaser], 'ship');
    advance(run, 1);
    return [run.tally.kills, run.score];
  };
  expect(scoreOfAKill(OVERTIME_TICK - 10)).toEqual([1, 20]);
  expect(scoreOfAKill(OVERTIME_TICK - 1)).toEqual([1, 0]);
});

test('each tick by which the first sector beats overtime is paid for', () => {
  const scoreAt = (secondsToSpare: number) => {
    const run = becalm(begin());
    run.world.tick = OVERTIME_TICK - ticksIn(secondsToSpare);
    clearSector(run);
    return run.score;
  };
  // Thirteen seconds apart, so that the same waves are on the field for the sweep.
  expect((scoreAt(26) - scoreAt(13)) / ticksIn(13) / POINTS_PER_SPARE_TICK).toBeCloseTo(1, 1);
});
