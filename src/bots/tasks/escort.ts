// Fly behind the front of whichever lane is nearest to its goal.
import { locateOnLane } from '../../sim/read';
import { behindTheFront, ORB_DETOUR, type Plan, viaOrbs } from '../plans';

const STANDOFF = 34;
/** With less than this to go, it strays less for orbs. */
const LAST_STRETCH = 44;
/** A lane is worth leaving for another only when that one is this much nearer its goal. */
const LOYALTY = 60;

export function escort(): Plan {
  let attacking = -1;
  return (sight) => {
    const { lanes, fronts, goals } = sight;
    const [{ lane, distance, toGo }] = goals
      .map((goal) => {
        const { distance } = locateOnLane(lanes[goal.lane], goal);
        const toGo = distance - fronts[goal.lane];
        return {
          lane: lanes[goal.lane],
          distance,
          toGo,
          cost: toGo - (goal.lane === attacking ? LOYALTY : 0),
        };
      })
      .sort((one, other) => one.cost - other.cost);
    attacking = lane.index;
    const post = behindTheFront(sight, lane, distance - STANDOFF);
    return viaOrbs(sight, post, toGo < LAST_STRETCH ? ORB_DETOUR / 2 : ORB_DETOUR);
  };
}
