import { expect, it } from 'vitest';
import { goalsOf } from '../../../src/sim/run/briefing';
import { musterTroops } from '../../../src/sim/run/muster';
import { locateOnLane, pointOnLane } from '../../../src/sim/terrain/lane';
import { alone, lancer } from './support';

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
