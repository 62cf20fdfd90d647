// A pilot's hands: weighs a ring of courses between danger and the goal, and dashes when all are bad.
import {
  DASH_SPEED,
  DASH_TICKS,
  directionAt,
  distanceBetween,
  FULL_TURN,
  type Point,
  TICK_SECONDS,
  runBefore,
  magnitude,
} from '../sim/read';
import { dangerOfCourse, dangerOfPlace, hazardsIn } from './danger';
import type { Sight } from './sight';

const COURSES = Array.from({ length: 16 }, (_, course) => directionAt((course * FULL_TURN) / 16));
/** A touch of thrust, which holds the ship against its own recoil where none would let it coast. */
const HOVER = 0.1;
/** The goal pulls with full strength from this far off. */
const ARRIVAL = 20;
const GOAL_WEIGHT = 0.7;
const DASH_LENGTH = DASH_SPEED * DASH_TICKS * TICK_SECONDS;
const LANDING_ROOM = 9;
/** A dash is worth spending when the best course is this dangerous. */
const CORNERED = 1.4;

/** A pilot dashes over a barricade or a boulder that is this near along its way. */
const HURDLE = 12;

export interface Flight {
  thrust: Point;
  dash: boolean;
}

function lowest(courses: readonly Point[], cost: (course: Point) => number): Point {
  const costs = courses.map(cost);
  return courses[costs.indexOf(Math.min(...costs))];
}

export function dangerOfDash(sight: Sight, course: Point): number {
  const { ship, foes, terrain } = sight;
  const landing = { x: ship.x + course.x * DASH_LENGTH, y: ship.y + course.y * DASH_LENGTH };
  if (!terrain.canSee(ship.x, ship.y, landing.x, landing.y)) return Infinity;
  const crowd = foes.filter((foe) => distanceBetween(foe, landing) < foe.radius + LANDING_ROOM).length;
  return crowd / 2 + dangerOfPlace(sight, landing);
}

function facesHurdle({ ship, features }: Sight, goal: Point, way: Point): boolean {
  const run = Math.min(HURDLE, distanceBetween(ship, goal));
  return features.some((feature) => runBefore(feature, ship, way, run) < run);
}

/** `way` is the direction in which the route to the goal sets off. */
export function fly(sight: Sight, goal: Point, way: Point, mayDash: boolean): Flight {
  const hazards = hazardsIn(sight);
  const urge = Math.min(1, distanceBetween(sight.ship, goal) / ARRIVAL);
  const wanted = { x: way.x * urge, y: way.y * urge };
  const detour = (course: Point): number => GOAL_WEIGHT * distanceBetween(course, wanted);
  const hover = { x: way.x * HOVER, y: way.y * HOVER };
  const thrust = lowest(
    [hover, way, ...COURSES],
    (course) => dangerOfCourse(sight, hazards, course) + detour(course),
  );

  const isHeldUp = magnitude(sight.ship.velocityX, sight.ship.velocityY) < sight.topSpeed / 2;
  if (sight.canDash && isHeldUp && facesHurdle(sight, goal, way)) return { thrust: way, dash: true };
  const danger = dangerOfCourse(sight, hazards, thrust);
  if (!mayDash || !sight.canDash || danger < CORNERED) return { thrust, dash: false };
  const escape = lowest(COURSES, (course) => dangerOfDash(sight, course) + detour(course) / 2);
  return dangerOfDash(sight, escape) < danger ? { thrust: escape, dash: true } : { thrust, dash: false };
}
