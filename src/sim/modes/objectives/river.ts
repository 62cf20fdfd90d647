// A river of the swarm, which hunts no ship but runs down a lane to the Core.
import { clamp, directionBetween, distanceBetween } from '../../math/vector';
import { Flag, type Handle, NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { queueAhead, STEERING_LIMIT } from '../../physics/queueing';
import { enemyScale } from '../../run/clock';
import { pickMindlessKind, release } from '../../run/swarmBodies';
import { face, isHeld, livingIndex, positionOf } from '../../state/body';
import { LIVING } from '../../state/layers';
import type { Run } from '../../state/run';
import type { World } from '../../state/world';
import { followLane, type Lane, type LanePlace, locateOnLane, pointOnLane } from '../../terrain/lane';

/** Where each of its bodies is on the lane. */
export type River = Map<Handle, LanePlace>;

/** A place that a river must squeeze through, at the share `pace` of its speed. */
interface Narrows {
  distance: number;
  halfWidth: number;
  depth: number;
  pace: number;
}

/** It wells up along this much of its bed, wherever a body has this much room. */
const SPRING = { length: 60, room: 1.3, tries: 8 };
/** A body makes for its own part of the lane this far ahead, and chooses its heading once in this many ticks. */
const LOOK_AHEAD = 14;
const STEERING_TICKS = 6;
/** Its bed, in widths of its lane. */
const BED = 1.8;
/** How much it widens for each unit of distance from its narrows. */
const FUNNEL = 0.6;
/** It runs this much faster than a herd hunts. */
const HASTE = 1.35;
/** It queues this much less than a herd, whose front would keep its distance from steady fire and never arrive. */
const PATIENCE = 0.55;
/** Its health is multiplied by this, which tells against guns and hardly against a throw. */
const TOUGHNESS = 1.8;

/** Adds one body to a river, from `distance` along the lane onwards, if there is room. */
export function wellUp(run: Run, river: River, lane: Lane, distance: number): boolean {
  const { world } = run;
  const { random, bodies } = world;
  for (let tries = SPRING.tries; tries > 0; tries--) {
    const offset = random.between(-0.5, 0.5) * lane.width * BED;
    const at = pointOnLane(lane, distance + random.between(0, SPRING.length), offset);
    if (world.physics.space.find(at.x, at.y, SPRING.room, LIVING) > 0) continue;
    const index = release(run, pickMindlessKind(run), at, enemyScale(run));
    if (index === NONE) continue;
    bodies.flags[index] &= ~Flag.Hunts;
    bodies.speed[index] *= HASTE;
    bodies.health[index] = bodies.maximumHealth[index] *= TOUGHNESS;
    face(world, index, { x: -at.tangentX, y: -at.tangentY });
    river.set(bodies.handle[index], locateOnLane(lane, at));
    return true;
  }
  return false;
}

function chooseHeading(
  { world, sector }: Run,
  lane: Lane,
  narrows: Narrows,
  index: number,
  place: LanePlace,
): void {
  const at = positionOf(world, index);
  followLane(lane, at, place);
  const bank = Math.min(
    (lane.width * BED) / 2,
    narrows.halfWidth + FUNNEL * Math.abs(place.distance - LOOK_AHEAD - narrows.distance),
  );
  const isAtMouth = place.distance < 2 * LOOK_AHEAD || distanceBetween(at, sector.map.core) < lane.width;
  const goal = isAtMouth
    ? sector.map.core
    : pointOnLane(lane, place.distance - LOOK_AHEAD, clamp(place.offset, -bank, bank));
  face(world, index, directionBetween(at, goal));
}

/** Steers a river for a tick. */
export function flow(run: Run, river: River, lane: Lane, narrows: Narrows): void {
  const { world } = run;
  const { bodies } = world;
  for (const [handle, place] of river) {
    const index = livingIndex(world, handle);
    if (index === NONE) river.delete(handle);
    else if (bodies.stagger[index] === 0 && !isHeld(world, index)) {
      if ((world.tick + bodies.serial[index]) % STEERING_TICKS === 0)
        chooseHeading(run, lane, narrows, index, place);
      const pace = Math.abs(place.distance - narrows.distance) < narrows.depth / 2 ? narrows.pace : 1;
      const speed = bodies.speed[index] * pace;
      if (pace === 1) queueAhead(bodies, index, world.tuning.QUEUEING * PATIENCE);
      else
        steer(bodies, index, bodies.headingX[index] * speed, bodies.headingY[index] * speed, STEERING_LIMIT);
    }
  }
}

/** Turns what is left of a river on the ships. */
export function disperse(world: World, river: River): void {
  for (const handle of river.keys()) {
    const index = livingIndex(world, handle);
    if (index === NONE) continue;
    world.bodies.flags[index] |= Flag.Hunts;
    world.bodies.speed[index] /= HASTE;
  }
  river.clear();
}
