import { NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { queueAhead, STEERING_LIMIT } from '../../physics/queueing';
import { livingIndex, positionOf } from '../../state/body';
import type { World } from '../../state/world';
import { flank, isHunting, surveyRing } from './flanking';

// The bulk of the swarm: bodies that head for the quarry, flow round it and queue behind each other.

/** Hunters take turns to choose a heading, each once in this many ticks. They queue in every tick. */
const STEERING_TICKS = 3;

export function hunt(world: World): void {
  const { bodies } = world;
  const { count, flags, stagger } = bodies;
  const hunted = livingIndex(world, world.quarry);
  const quarry = hunted === NONE ? null : positionOf(world, hunted);
  const route = world.routes.swarm;
  const heed = world.tuning.QUEUEING;
  if (quarry) {
    route.leadTo(quarry, world.tick);
    surveyRing(world, quarry);
  }

  for (let index = 0; index < count; index++) {
    if (!isHunting(flags[index]) || stagger[index] > 0) continue;
    if (quarry) {
      if ((index + world.tick) % STEERING_TICKS === 0) {
        route.turn(bodies, index);
        flank(world, index, quarry);
      }
      queueAhead(bodies, index, heed);
    } else {
      steer(bodies, index, 0, 0, STEERING_LIMIT);
    }
  }
}
