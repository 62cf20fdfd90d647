// How bad it would be to fly a certain way, or to be in a certain place.
import {
  cosine,
  distanceBetween,
  Layer,
  magnitude,
  type Point,
  type Telegraph,
  timeOfImpact,
} from '../sim/read';
import type { Mover, Sight } from './sight';

/** How far ahead a pilot thinks, in seconds. */
const HORIZON = 0.6;
/** The share of the present velocity that still counts over that time. */
const INERTIA = 0.3;

interface Hazard extends Mover {
  weight: number;
}

const WEIGHT = { swarm: 1, troop: 0.6, boss: 4, shot: 2.5, wall: 0.8, telegraph: 2.5 };
/** The room that a pilot likes to leave. A troop's is the reach of its lance. */
const BERTH = { swarm: 2.5, troop: 9, boss: 12, shot: 1.5, wall: 1, telegraph: 2 };
const NEAR = 50;

export function hazardsIn({ ship, foes, shots, terrain, structures, features }: Sight): Hazard[] {
  const hazard = ({ x, y, radius, velocityX, velocityY }: Mover, sort: keyof typeof WEIGHT): Hazard => ({
    x: x - ship.x,
    y: y - ship.y,
    radius: radius + ship.radius + BERTH[sort],
    velocityX,
    velocityY,
    weight: WEIGHT[sort],
  });
  const solids = structures.filter(({ role, fallen }) => role !== 'core' && !fallen);
  return [
    ...foes.map((foe) =>
      hazard(foe, foe.layer === Layer.Swarm ? 'swarm' : foe.layer === Layer.Boss ? 'boss' : 'troop'),
    ),
    ...shots.map((shot) => hazard(shot, 'shot')),
    ...[...terrain.rocks, ...solids, ...features].map(({ x, y, radius }) =>
      hazard({ x, y, radius, velocityX: 0, velocityY: 0 }, 'wall'),
    ),
  ].filter(({ x, y, radius, weight }) => weight === WEIGHT.shot || magnitude(x, y) - radius < NEAR);
}

function covers(telegraph: Telegraph, at: Point, margin: number): boolean {
  const { direction, reach, width } = telegraph;
  const distance = distanceBetween(telegraph, at);
  const along = (at.x - telegraph.x) * direction.x + (at.y - telegraph.y) * direction.y;
  const across = Math.abs((at.y - telegraph.y) * direction.x - (at.x - telegraph.x) * direction.y);
  switch (telegraph.shape) {
    case 'disc':
      return distance < reach + margin;
    case 'ring':
      return Math.abs(distance - reach) < width / 2 + margin;
    case 'line':
      return along > -margin && along < reach + margin && across < width / 2 + margin;
    case 'cone':
      return distance < reach && along > distance * cosine(width / 2);
  }
}

/** The danger of being at a place soon: warnings on the floor, and the arena's edge. */
export function dangerOfPlace({ telegraphs, terrain, ship }: Sight, at: Point): number {
  const warned = telegraphs.filter((telegraph) =>
    covers(telegraph, at, ship.radius + BERTH.telegraph),
  ).length;
  return warned * WEIGHT.telegraph + (terrain.contains(at.x, at.y, 0) ? 0 : 2 * WEIGHT.wall);
}

/** The sum of what a course would run into, the sooner the worse. */
export function dangerOfCourse(sight: Sight, hazards: readonly Hazard[], thrust: Point): number {
  const { ship, topSpeed } = sight;
  const moveX = (ship.velocityX * INERTIA + thrust.x * topSpeed * (1 - INERTIA)) * HORIZON;
  const moveY = (ship.velocityY * INERTIA + thrust.y * topSpeed * (1 - INERTIA)) * HORIZON;
  let danger = dangerOfPlace(sight, { x: ship.x + moveX, y: ship.y + moveY });
  for (const { x, y, radius, velocityX, velocityY, weight } of hazards) {
    const closingX = moveX - velocityX * HORIZON;
    const closingY = moveY - velocityY * HORIZON;
    const time = timeOfImpact(-x, -y, closingX, closingY, radius);
    const leaving = closingX * x + closingY * y <= 0;
    if (time <= 1 && !leaving) danger += weight * (1.2 - time);
  }
  return danger;
}
