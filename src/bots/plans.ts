// Where a pilot wants to be.
import {
  directionAt,
  distanceBetween,
  type Lane,
  locateOnLane,
  type Point,
  pointOnLane,
  rotate,
  unit,
} from '../sim/read';
import type { Sight } from './sight';

export interface Post extends Point {
  /** The lane that squads should go to; any will do if this is left out. */
  lane?: number;
}

/** A plan may remember what it was doing, so each bot makes its own. */
export type Plan = (sight: Sight) => Post;

/** Behind its own line, where the enemy's lances cannot reach. */
const ESCORT_SETBACK = 16;
const PYLON_STANDOFF = 34;
const BOSS_STANDOFF = 44;
/** Radians ahead on an orbit. */
const ORBIT_LEAD = 0.5;
/** How far a pilot strays from its goal for an orb. */
const ORB_DETOUR = 42;
/** A lane is worth leaving for another only when that one is this much nearer its pylon. */
const LOYALTY = 60;
/** A defence goes on until the front is this much farther out than where it began. */
const BREATHING_ROOM = 50;

export function orbit(ship: Point, centre: Point, radius: number): Point {
  const ahead = rotate(unit(ship.x - centre.x, ship.y - centre.y), ORBIT_LEAD);
  return { x: centre.x + ahead.x * radius, y: centre.y + ahead.y * radius };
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

function behindTheFront({ fronts }: Sight, lane: Lane, farthest = Infinity): Post {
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

/**
 * Plays for the goals: escorts troops to the likeliest, and circles what must be destroyed. It turns back for any
 * front that comes within `alarm` of the Core.
 */
export function campaign(alarm: number): Plan {
  let attacking = -1;
  let defending = -1;
  return (sight) => {
    const { ship, lanes, fronts, goals, core } = sight;
    const boss = goals.find(({ task }) => task === 'destroy');
    const weakest = fronts.indexOf(Math.min(...fronts));
    if (defending >= 0 && !(fronts[defending] < alarm + BREATHING_ROOM)) defending = -1;
    if (defending < 0 && fronts[weakest] < alarm) defending = weakest;
    if (boss && (defending < 0 || core.health > 0.5))
      return viaOrbs(sight, orbit(ship, boss, BOSS_STANDOFF), ORB_DETOUR / 3);
    if (defending >= 0) return viaOrbs(sight, behindTheFront(sight, lanes[defending]), ORB_DETOUR / 2);

    const assaults = goals
      .filter(({ task }) => task === 'escort')
      .map((pylon) => {
        const distance = locateOnLane(lanes[pylon.lane], pylon).distance;
        const toGo = distance - fronts[pylon.lane];
        return {
          lane: lanes[pylon.lane],
          distance,
          toGo,
          cost: toGo - (pylon.lane === attacking ? LOYALTY : 0),
        };
      })
      .sort((one, other) => one.cost - other.cost);
    if (assaults.length === 0) return viaOrbs(sight, orbit(ship, core, BOSS_STANDOFF), ORB_DETOUR);
    const [{ lane, distance, toGo }] = assaults;
    attacking = lane.index;
    const goal = behindTheFront(sight, lane, distance - PYLON_STANDOFF);
    return viaOrbs(sight, goal, toGo < BOSS_STANDOFF ? ORB_DETOUR / 2 : ORB_DETOUR);
  };
}
