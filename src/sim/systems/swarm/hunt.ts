import type { Point } from '../../math/vector';
import { type Bodies, isHunting } from '../../physics/bodies';
import { FEWEST_TO_DOZE, isBeat } from '../../physics/dozing';
import { steer } from '../../physics/motion';
import { queueAhead, STEERING_LIMIT } from '../../physics/queueing';
import { positionOf, shipIndices } from '../../state/body';
import { Layer } from '../../state/layers';
import { quarriesOf, wayTo } from '../../state/quarry';
import type { World } from '../../state/world';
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

/** Turns every hunter to a quarry, but for those that are nearer to another. */
function chooseHeadings(world: World, hunted: number, quarries: readonly number[]): void {
  const { bodies } = world;
  const { count, flags, stagger, dozing } = bodies;
  const turnsDozers = world.tick % DOZER_STEERING_TICKS === 1;
  const quarry = positionOf(world, hunted);
  const other = quarries.find((index) => index !== hunted);
  const decoy = other === undefined ? null : positionOf(world, other);
  const route = wayTo(world, hunted);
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
  const quarries = quarriesOf(world);
  const hasQuarry = quarries.length > 0;
  const heed = world.tuning.QUEUEING;
  if (count >= FEWEST_TO_DOZE && isBeat(world.tick)) wakeRoundShips(world);
  if (world.tick % STEERING_TICKS === 1) {
    for (const quarry of quarries) chooseHeadings(world, quarry, quarries);
  }
  for (let index = 0; index < count; index++) {
    if ((dozing[index] && !steersDozers) || !isHunting(flags[index]) || stagger[index] > 0) continue;
    if (!hasQuarry) steer(bodies, index, 0, 0, STEERING_LIMIT);
    else queueAhead(bodies, index, heed);
  }
}
