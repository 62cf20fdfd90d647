import type { Point } from '../../math/vector';
import { type Bodies, isHunting } from '../../physics/bodies';
import { FEWEST_TO_DOZE, isBeat } from '../../physics/dozing';
import { steer } from '../../physics/motion';
import { queueAhead, STEERING_LIMIT } from '../../physics/queueing';
import { positionOf, shipIndices } from '../../state/body';
import { Layer } from '../../state/layers';
import { quarriesOf } from '../../state/quarry';
import type { World } from '../../state/world';
import type { FlowField } from '../../terrain/flowField';
import { flank, surveyRing } from './flanking';

// The bulk of the swarm: bodies that head for the quarry, flow round it and queue behind each other.

/** Hunters choose their headings on the first of this many ticks, and queue in all of them. */
const STEERING_TICKS = 3;
const DOZER_STEERING_TICKS = 2 * STEERING_TICKS;
/** Nobody dozes this near a ship, so that the fight itself feels the same in a crowd of any size. */
const WAKING_RANGE = 30;

function wakeRoundShips(world: World): void {
  const { bodies } = world;
  const { space } = world.physics;
  for (const ship of shipIndices(world)) {
    const count = space.find(bodies.x[ship], bodies.y[ship], WAKING_RANGE, Layer.Swarm);
    for (let result = 0; result < count; result++) bodies.wake(space.found[result]);
  }
}

function isNearer({ x, y }: Bodies, index: number, one: Point, other: Point): boolean {
  const middleX = (one.x + other.x) / 2;
  const middleY = (one.y + other.y) / 2;
  return (x[index] - middleX) * (one.x - other.x) + (y[index] - middleY) * (one.y - other.y) > 0;
}

/** Turns every hunter to a quarry, but for those that are nearer to a `decoy`. */
function chooseHeadings(world: World, route: FlowField, quarry: Point, decoy?: Point): void {
  const { bodies } = world;
  const { count, flags, stagger, dozing } = bodies;
  const turnsDozers = world.tick % DOZER_STEERING_TICKS === 1;
  route.leadTo(quarry, world.tick);
  surveyRing(world, quarry);
  for (let index = 0; index < count; index++) {
    if ((dozing[index] && !turnsDozers) || !isHunting(flags[index]) || stagger[index] > 0) continue;
    if (decoy && isNearer(bodies, index, decoy, quarry)) continue;
    route.turn(bodies, index);
    flank(world, index, quarry);
  }
}

export function hunt(world: World): void {
  const { bodies } = world;
  const { count, flags, stagger, dozing } = bodies;
  const steersDozers = isBeat(world.tick - 1);
  const [first, second]: (Point | undefined)[] = quarriesOf(world).map((index) => positionOf(world, index));
  const heed = world.tuning.QUEUEING;
  if (count >= FEWEST_TO_DOZE && isBeat(world.tick)) wakeRoundShips(world);
  if (first && world.tick % STEERING_TICKS === 1) {
    chooseHeadings(world, world.routes.swarm, first, second);
    if (second) chooseHeadings(world, world.routes.second, second, first);
  }
  for (let index = 0; index < count; index++) {
    if ((dozing[index] && !steersDozers) || !isHunting(flags[index]) || stagger[index] > 0) continue;
    if (!first) steer(bodies, index, 0, 0, STEERING_LIMIT);
    else queueAhead(bodies, index, heed);
  }
}
