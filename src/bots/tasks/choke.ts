// Bring troops up to what must be choked, and then circle it within a throw.
import { distanceBetween, type Goal, locateOnLane } from '../../sim/read';
import { behindTheFront, ORB_DETOUR, orbit, type Plan, viaOrbs } from '../plans';

const STANDOFF = 42;
/** Troops are at a goal once their lane's front is this near it. */
const ARRIVED = 35;
/** A goal is worth leaving for another only when that one is this much less far. */
const LOYALTY = 120;

export function choke(): Plan {
  let chosen: Goal | undefined;
  return (sight) => {
    const { goals, lanes, fronts, ship, grip } = sight;
    const toGo = (goal: Goal): number => locateOnLane(lanes[goal.lane], goal).distance - fronts[goal.lane];
    const cost = (goal: Goal): number =>
      Math.max(0, toGo(goal)) +
      distanceBetween(ship, goal) / 2 -
      (chosen && distanceBetween(chosen, goal) === 0 ? LOYALTY : 0);
    const [goal] = [...goals].sort((one, other) => cost(one) - cost(other));
    chosen = goal;
    if (toGo(goal) > ARRIVED) return viaOrbs(sight, behindTheFront(sight, lanes[goal.lane]), ORB_DETOUR);
    const post = { ...orbit(ship, goal, STANDOFF), lane: goal.lane };
    return grip.isOn ? post : viaOrbs(sight, post, ORB_DETOUR / 2);
  };
}
