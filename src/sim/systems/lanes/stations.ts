// A troop with a station has left off marching. It makes for that place by any way, and fights whatever it meets.
import { clamp, type Disc, distanceBetween, positivePart, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { face, positionOf } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { APPROACH_RATE, BACKING_OFF, SHOULDERING_LIMIT, STEERING_LIMIT } from './movement';
import { fightingDistance, rangeTo } from './ranges';
import { guide, joinLane } from './routes';

/** Gives a troop a station, or with null sends it back to its march. */
export function setStation(world: World, troop: Troop, station: Disc | null): void {
  if (!station !== !troop.station) joinLane(world, troop, troop.lane);
  troop.station = station;
}

export function keepStation(world: World, troop: Troop, station: Disc, index: number, target: number): void {
  const { bodies } = world;
  troop.speedLimit = bodies.speed[index];
  if (bodies.stagger[index] > 0) return;
  const at = positionOf(world, index);
  // The swarm is endless, and would draw it ever farther off.
  const isChasing = target !== NONE && bodies.layer[target] !== Layer.Swarm;
  const goal = isChasing ? positionOf(world, target) : station;
  const toGo = isChasing
    ? rangeTo(world, index, target) - fightingDistance(troop.kind)
    : positivePart(distanceBetween(at, station) - station.radius);
  const way = unit(goal.x - at.x, goal.y - at.y);
  const speed = clamp(toGo * APPROACH_RATE, -bodies.speed[index] * BACKING_OFF, bodies.speed[index]);
  const wanted = { x: way.x * speed, y: way.y * speed };
  face(world, index, way);
  guide(world, troop, index, wanted, bodies.speed[index]);
  // One that knows the way round must get past friends who are still pressing straight on.
  steer(bodies, index, wanted.x, wanted.y, troop.route ? SHOULDERING_LIMIT : STEERING_LIMIT);
}
