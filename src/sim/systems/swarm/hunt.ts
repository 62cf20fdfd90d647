import type { Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { queueAhead, STEERING_LIMIT } from '../../physics/queueing';
import { livingIndex, positionOf } from '../../state/body';
import type { World } from '../../state/world';
import { flank, isHunting, surveyRing } from './flanking';

// The bulk of the swarm: bodies that head for the quarry, flow round it and queue behind each other.

/** Hunters choose their headings on the first of this many ticks, and queue in all of them. */
const STEERING_TICKS = 3;

function chooseHeadings(world: World, quarry: Point): void {
  const { bodies } = world;
  const { count, flags, stagger } = bodies;
  const route = world.routes.swarm;
  route.leadTo(quarry, world.tick);
  surveyRing(world, quarry);
  for (let index = 0; index < count; index++) {
    if (!isHunting(flags[index]) || stagger[index] > 0) continue;
    route.turn(bodies, index);
    flank(world, index, quarry);
  }
}

export function hunt(world: World): void {
  const { bodies } = world;
  const { count, flags, stagger } = bodies;
  const quarry = livingIndex(world, world.quarry);
  const heed = world.tuning.QUEUEING;
  if (quarry !== NONE && world.tick % STEERING_TICKS === 1) chooseHeadings(world, positionOf(world, quarry));
  for (let index = 0; index < count; index++) {
    if (!isHunting(flags[index]) || stagger[index] > 0) continue;
    if (quarry === NONE) steer(bodies, index, 0, 0, STEERING_LIMIT);
    else queueAhead(bodies, index, heed);
  }
}
