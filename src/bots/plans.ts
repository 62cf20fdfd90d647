// Where a pilot wants to be.
import {
  directionAt,
  distanceBetween,
  type Goal,
  type Lane,
  NONE,
  type Point,
  pointOnLane,
  rotate,
  unit,
} from '../sim/read';
import type { Sight } from './sight';

export interface Post extends Point {
  /** The lane that squads should go to; any will do if this is left out. */
  lane?: number;
  /** What it goes there to shoot, whether it goes there to mend a wall, and the supply that it keeps back from squads. */
  mark?: Point;
  mends?: true;
  reserve?: number;
}

/** A plan may remember what it was doing, so each bot makes its own. */
export type Plan = (sight: Sight) => Post;

/** Behind its own line, where the enemy's lances cannot reach. */
const ESCORT_SETBACK = 16;
/** Radians ahead on an orbit. */
const ORBIT_LEAD = 0.5;
/** How far a pilot strays from its goal for an orb. */
export const ORB_DETOUR = 42;

export function orbit(ship: Point, centre: Point, radius: number): Point {
  const ahead = rotate(unit(ship.x - centre.x, ship.y - centre.y), ORBIT_LEAD);
  return { x: centre.x + ahead.x * radius, y: centre.y + ahead.y * radius };
}

/** The place at a distance from a goal, on the side that it faces. */
export function beside({ x, y, lane, facing = { x: 0, y: 0 } }: Goal, distance: number): Post {
  return { x: x + facing.x * distance, y: y + facing.y * distance, ...(lane !== NONE && { lane }) };
}

/** The nearest orb that lies within `detour` of the goal, or else the goal. */
export function viaOrbs({ ship, orbs }: Sight, goal: Post, detour: number): Post {
  let nearest: Point | null = null;
  for (const orb of orbs) {
    if (distanceBetween(orb, goal) > detour) continue;
    if (!nearest || distanceBetween(orb, ship) < distanceBetween(nearest, ship)) nearest = orb;
  }
  return nearest ? { ...goal, x: nearest.x, y: nearest.y } : goal;
}

export function behindTheFront({ fronts }: Sight, lane: Lane, farthest = Infinity): Post {
  const distance = Math.max(0, Math.min(fronts[lane.index] - ESCORT_SETBACK, farthest));
  return { ...pointOnLane(lane, distance, 0), lane: lane.index };
}

/** Gathers orbs round the middle of the map, and minds nothing else. */
export function forage(): Plan {
  return (sight) => {
    const way = directionAt(sight.tick / 300);
    return viaOrbs(sight, { x: way.x * 90, y: way.y * 70 }, Infinity);
  };
}
