// A pilot's plan for a wall that must be held: mend what is about to give, sally against what batters it, and
// otherwise stand behind the part that the crowd leans on hardest.
import { distanceBetween, type Goal } from '../sim/read';
import { beside, type Plan, type Post, viaOrbs } from './plans';
import type { Sight } from './sight';

/** It stands this far inside the wall. */
const SETBACK = 14;
/** A wall this strained comes before a breaker. */
const DIRE = 0.85;
/** It attacks from this far before a breaker, and this far aside of the lane of its blows. */
const SALLY = { before: 34, aside: 19 };
/** It turns for home with less hull than this, and goes out again with this much. */
const NERVE = { lost: 0.3, regained: 0.45 };
/** Supply that it keeps back from squads, for the wall. */
const RESERVE = 55;
const ORB_DETOUR = 16;

function nearest(goals: readonly Goal[], { ship }: Sight): Goal | undefined {
  return [...goals].sort((one, other) => distanceBetween(one, ship) - distanceBetween(other, ship)).at(0);
}

function sallyAgainst(breaker: Goal, { ship }: Sight): Post {
  const { x, y } = beside(breaker, SALLY.before);
  const { facing = { x: 0, y: 0 } } = breaker;
  const side = (ship.y - y) * facing.x - (ship.x - x) * facing.y < 0 ? -SALLY.aside : SALLY.aside;
  return { x: x - facing.y * side, y: y + facing.x * side, mark: breaker };
}

export function holdTheWall(): Plan {
  let isShaken = false;
  function choose(sight: Sight): Post {
    const { goals, supply, hull, ship } = sight;
    isShaken = hull < (isShaken ? NERVE.regained : NERVE.lost);
    const mends = goals.filter(({ task, cost = 0 }) => task === 'mend' && cost <= supply);
    const breaker = nearest(
      goals.filter(({ task }) => task === 'destroy'),
      sight,
    );
    const dire = nearest(
      mends.filter(({ strain = 0 }) => strain >= DIRE),
      sight,
    );
    if (breaker && !dire && !isShaken) return sallyAgainst(breaker, sight);
    const mend = dire ?? nearest(mends, sight);
    if (mend) return { ...beside(mend, SETBACK), mends: true };
    const post = beside(goals.find(({ task }) => task === 'mend') ?? goals[goals.length - 1], SETBACK);
    return distanceBetween(ship, post) < ORB_DETOUR ? viaOrbs(sight, post, ORB_DETOUR) : post;
  }
  return (sight) => ({ ...choose(sight), reserve: RESERVE });
}

/** Whether to spend supply on the wall that the ship is at. */
export function isTimeToMend({ works, supply, ship }: Sight, post: Post): boolean {
  const isThere = post.mends === true && distanceBetween(ship, post) < SETBACK;
  return isThere && works !== null && works.job !== 'build' && works.cost <= supply;
}
