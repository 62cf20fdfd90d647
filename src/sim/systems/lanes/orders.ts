// What a troop under orders does with its body, and how it goes back to a lane.
import { distanceBetween, type Point, unit } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { face, positionOf } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Order } from '../../state/orders';
import type { Troop, World } from '../../state/world';
import { type Lane, locateOnLane, nearestLane, nearestSubPath } from '../../terrain/lane';

export const CHARGE_SPEED = 48;
/** Every kind runs to its post at one speed, so that a line is whole in about two seconds. */
const MUSTER_SPEED = 40;
const STEERING_LIMIT = 400;
/** Speed towards the post, for each unit of distance from it. */
const APPROACH_RATE = 9;
/** This near to its post, a troop is in place. */
const IN_PLACE = 2;
/** The share of a blow from the front that gets past the shields of a troop under orders. */
const SHIELDED_SHARE = 0.3;

export function isInPlace(world: World, { post }: Order, index: number): boolean {
  return distanceBetween(post, positionOf(world, index)) <= IN_PLACE;
}

/** Braced, it gives no ground to a crowd, and so can also plough through one to its post. */
export function obey(world: World, order: Order, index: number): void {
  const { bodies } = world;
  const { line, post } = order;
  const isMustering = line.stage === 'hold' && !isInPlace(world, order, index);
  bodies.firmness[index] = Firmness.Braced;
  // Ranks open for a friend who is still running to its post. A solid front rank would shut out the rear.
  bodies.passes[index] = isMustering ? Layer.AllyTroop : 0;
  face(world, index, line.direction);

  const at = positionOf(world, index);
  const fastest = line.stage === 'hold' ? MUSTER_SPEED : CHARGE_SPEED;
  const speed = Math.min(fastest, distanceBetween(at, post) * APPROACH_RATE);
  const way = unit(post.x - at.x, post.y - at.y);
  steer(bodies, index, way.x * speed, way.y * speed, STEERING_LIMIT);
}

/** The share that a body takes of a blow that travels in `direction`. */
export function exposure(world: World, index: number, direction: Point): number {
  if (world.bodies.layer[index] !== Layer.AllyTroop) return 1;
  const facing = world.troops.get(world.bodies.handle[index])?.order?.line.direction;
  return facing && facing.x * direction.x + facing.y * direction.y < 0 ? SHIELDED_SHARE : 1;
}

/** Ends any order, and has a troop make for a lane from wherever it is. Left out, the lane is its own. */
export function dismiss(world: World, troop: Troop, lane: Lane = troop.lane): void {
  const { bodies } = world;
  const index = bodies.indexOf(troop.body);
  if (troop.order) {
    bodies.firmness[index] = Firmness.Ordinary;
    bodies.passes[index] = 0;
    troop.order = null;
  }
  troop.lane = lane;
  Object.assign(troop.place, locateOnLane(lane, positionOf(world, index)));
  troop.subPath = nearestSubPath(lane, troop.place.offset);
}

/** Puts a troop on the lane that is nearest to it, which it then finds its way to. */
export function rejoinLane(world: World, troop: Troop): void {
  const at = positionOf(world, world.bodies.indexOf(troop.body));
  dismiss(world, troop, nearestLane(world.lanes, at).lane);
}
