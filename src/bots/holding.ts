// A pilot's plan for goals that must be held: stand behind whichever gap is nearest to giving way.
import { distanceBetween, type Goal, Layer, pointOnLane, type World } from '../sim/read';
import { type Plan, viaOrbs } from './plans';

/** One lane, as the screen and the minimap show it. */
export interface Gap {
  /** Swarm bodies at its mouth, and those that are already through. */
  pressing: number;
  through: number;
  troops: number;
}

const MOUTH_RADIUS = 30;
const WEIGHT = { pressing: 0.3, through: 1, troop: 2 };
/** A gap is worth leaving for another only when that one is this much worse, and some. */
const LOYALTY = { factor: 1.3, margin: 12 };
/** How far short of the gap it stands: behind the line while that holds, and nearer the Core once it does not. */
const SETBACK = { holding: 20, perBodyThrough: 0.4, most: 60 };
const ORB_DETOUR = 16;

export function lookAtGap({ lanes, physics: { space } }: World, mouth: Goal): Gap {
  const lane = lanes[mouth.lane];
  const inside = pointOnLane(lane, lane.length / 2, 0);
  return {
    pressing: space.find(mouth.x, mouth.y, MOUTH_RADIUS, Layer.Swarm),
    through: space.find(inside.x, inside.y, MOUTH_RADIUS, Layer.Swarm),
    troops: space.find(mouth.x, mouth.y, MOUTH_RADIUS, Layer.AllyTroop),
  };
}

export function holdTheGaps(): Plan {
  let held = 0;
  return (sight) => {
    const { gaps, lanes, ship } = sight;
    const needs = gaps.map(
      ({ pressing, through, troops }) =>
        pressing * WEIGHT.pressing + through * WEIGHT.through - troops * WEIGHT.troop,
    );
    const worst = Math.max(...needs);
    if (worst > Math.max(needs[held], needs[held] * LOYALTY.factor) + LOYALTY.margin)
      held = needs.indexOf(worst);
    const lane = lanes[held];
    const setback = Math.min(SETBACK.most, SETBACK.holding + gaps[held].through * SETBACK.perBodyThrough);
    const post = { ...pointOnLane(lane, lane.length - setback, 0), lane: held };
    return distanceBetween(ship, post) < ORB_DETOUR ? viaOrbs(sight, post, ORB_DETOUR) : post;
  };
}
