// What a troop under orders does with its body, and how it goes back to a lane.
import { distanceBetween, type Point, unit } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { face, positionOf } from '../../state/body';
import { Layer, TROOP_LAYER } from '../../state/layers';
import type { Order } from '../../state/orders';
import type { Troop, World } from '../../state/world';
import { guide, joinLane } from './routes';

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
export function obey(world: World, troop: Troop, order: Order, index: number): void {
  const { bodies } = world;
  const { line, post } = order;
  const isMustering = line.stage === 'hold' && !isInPlace(world, order, index);
  bodies.firmness[index] = Firmness.Braced;
  // Ranks open for a friend who is still running to its post. A solid front rank would shut out the rear.
  bodies.passes[index] = isMustering ? TROOP_LAYER[troop.team] : 0;
  face(world, index, line.direction);

  const at = positionOf(world, index);
  const fastest = line.stage === 'hold' ? MUSTER_SPEED : CHARGE_SPEED;
  const speed = Math.min(fastest, distanceBetween(at, post) * APPROACH_RATE);
  const way = unit(post.x - at.x, post.y - at.y);
  const wanted = { x: way.x * speed, y: way.y * speed };
  if (isMustering) guide(world, troop, index, wanted, MUSTER_SPEED);
  else troop.route = null;
  steer(bodies, index, wanted.x, wanted.y, STEERING_LIMIT);
}

/** The share that a body takes of a blow that travels in `direction`. */
export function exposure(world: World, index: number, direction: Point): number {
  if ((world.bodies.layer[index] & (Layer.AllyTroop | Layer.EnemyTroop)) === 0) return 1;
  const facing = world.troops.get(world.bodies.handle[index])?.order?.line.direction;
  return facing && facing.x * direction.x + facing.y * direction.y < 0 ? SHIELDED_SHARE : 1;
}

/** Ends a troop's order, and sends it back to its lane. */
export function dismiss(world: World, troop: Troop): void {
  const { bodies } = world;
  const index = bodies.indexOf(troop.body);
  bodies.firmness[index] = Firmness.Ordinary;
  bodies.passes[index] &= ~TROOP_LAYER[troop.team];
  troop.order = null;
  joinLane(world, troop, troop.lane);
}
