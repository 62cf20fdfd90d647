import { expect, it } from 'vitest';
import { RAMPART } from '../../../src/content/props';
import { distanceBetween } from '../../../src/sim/math/vector';
import { WALL_RADIUS } from '../../../src/sim/modes/objectives/rampart';
import { Flag } from '../../../src/sim/physics/bodies';
import { goalsOf } from '../../../src/sim/run/briefing';
import { musterTroops } from '../../../src/sim/run/muster';
import { positionOf } from '../../../src/sim/state/body';
import { spawnFeature } from '../../../src/sim/systems/spawn';
import { locateOnLane, pointOnLane } from '../../../src/sim/terrain/lane';
import { advance } from '../run/support';
import { alone, lancer, SECOND } from './support';

it('takes on a troop that is held up just short of the work, and leaves one that is still marching', () => {
  const { run, world } = alone('dam');
  const [goal] = goalsOf(run);
  const lane = world.lanes[goal.lane];
  const at = pointOnLane(lane, locateOnLane(lane, goal).distance - 45, 0);
  const [heldUp, marching] = [0, 1].map(() =>
    world.troops.get(world.bodies.handle[lancer(run, 'ally', goal.lane, at)])!,
  );
  heldUp.route = { waypoints: [goal], segment: null };
  world.tick = 0;
  musterTroops(world, [goal]);
  expect([heldUp.station, marching.station]).toEqual([goal.muster, null]);
});

it('finds work for a troop that a wall holds up, however far from the gate', () => {
  const { run, world } = alone('breach');
  const [lane] = world.lanes;
  const middle = lane.length / 2;
  world.bodies.flags[spawnFeature(world, RAMPART, pointOnLane(lane, middle + 6, 0))] |= Flag.Invulnerable;
  const [heldUp, marching] = [middle, middle - 30].map((distance) =>
    world.troops.get(world.bodies.handle[lancer(run, 'ally', 0, pointOnLane(lane, distance, 0))])!,
  );
  advance(run, 1);
  world.tick = 0;
  musterTroops(world, goalsOf(run));
  expect([heldUp.station !== null, marching.station !== null]).toEqual([true, false]);
});

it('lets no troop over the wall of a Breach, however many crowd round it', () => {
  const { run, world } = alone('breach');
  const [lane] = world.lanes;
  const bodies = Array.from({ length: 30 }, (_, place) => {
    const at = pointOnLane(lane, lane.length - 70 - 8 * Math.floor(place / 5), 8 * (place % 5) - 16);
    const index = lancer(run, 'ally', 0, at);
    world.bodies.flags[index] |= Flag.Invulnerable;
    return world.bodies.handle[index];
  });
  advance(run, 20 * SECOND);
  const fromGate = bodies.map((body) =>
    distanceBetween(positionOf(world, world.bodies.indexOf(body)), run.sector.map.gate),
  );
  expect(Math.min(...fromGate)).toBeGreaterThan(WALL_RADIUS);
});
