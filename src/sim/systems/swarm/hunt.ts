// The bulk of the swarm: bodies that head for the quarry and queue behind each other.
import { Flag, NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { queueAhead, STEERING_LIMIT } from '../../physics/queueing';
import { livingIndex, positionOf } from '../../state/body';
import type { World } from '../../state/world';

export function hunt(world: World): void {
  const { bodies } = world;
  const { count, flags, stagger } = bodies;
  const quarry = livingIndex(world, world.quarry);
  const route = world.routes.swarm;
  const heed = world.tuning.QUEUEING;
  if (quarry !== NONE) route.leadTo(positionOf(world, quarry), world.tick);

  for (let index = 0; index < count; index++) {
    if ((flags[index] & (Flag.Hunts | Flag.Passive)) !== Flag.Hunts || stagger[index] > 0) continue;
    if (quarry === NONE) {
      steer(bodies, index, 0, 0, STEERING_LIMIT);
    } else {
      route.turn(bodies, index);
      queueAhead(bodies, index, heed);
    }
  }
}
