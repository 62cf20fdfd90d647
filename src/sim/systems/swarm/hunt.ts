import type { Point } from '../../math/vector';
import type { Bodies } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { queueAhead, STEERING_LIMIT } from '../../physics/queueing';
import { positionOf } from '../../state/body';
import { quarriesOf } from '../../state/quarry';
import type { World } from '../../state/world';
import type { FlowField } from '../../terrain/flowField';
import { flank, isHunting, surveyRing } from './flanking';

// The bulk of the swarm: bodies that head for the quarry, flow round it and queue behind each other.

/** Hunters choose their headings on the first of this many ticks, and queue in all of them. */
const STEERING_TICKS = 3;

function isNearer({ x, y }: Bodies, index: number, one: Point, other: Point): boolean {
  const [middleX, middleY] = [(one.x + other.x) / 2, (one.y + other.y) / 2];
  return (x[index] - middleX) * (one.x - other.x) + (y[index] - middleY) * (one.y - other.y) > 0;
}

/** Turns every hunter to a quarry, but for those that are nearer to a `decoy`. */
function chooseHeadings(world: World, route: FlowField, quarry: Point, decoy?: Point): void {
  const { bodies } = world;
  const { count, flags, stagger } = bodies;
  route.leadTo(quarry, world.tick);
  surveyRing(world, quarry);
  for (let index = 0; index < count; index++) {
    if (!isHunting(flags[index]) || stagger[index] > 0) continue;
    if (decoy && isNearer(bodies, index, decoy, quarry)) continue;
    route.turn(bodies, index);
    flank(world, index, quarry);
  }
}

export function hunt(world: World): void {
  const { bodies } = world;
  const { count, flags, stagger } = bodies;
  const [first, second]: (Point | undefined)[] = quarriesOf(world).map((index) => positionOf(world, index));
  const heed = world.tuning.QUEUEING;
  if (first && world.tick % STEERING_TICKS === 1) {
    chooseHeadings(world, world.routes.swarm, first, second);
    if (second) chooseHeadings(world, world.routes.second, second, first);
  }
  for (let index = 0; index < count; index++) {
    if (!isHunting(flags[index]) || stagger[index] > 0) continue;
    if (!first) steer(bodies, index, 0, 0, STEERING_LIMIT);
    else queueAhead(bodies, index, heed);
  }
}
