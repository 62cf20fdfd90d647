// How a troop rates the hostiles that it can see, by the lane controller's own functions.
import {
  canSee,
  HOSTILE_TO,
  Layer,
  prefers,
  type Score,
  scoreTarget,
  type Troop,
  type World,
} from '../sim/read';

export interface Candidate {
  index: number;
  score: Score;
  isTarget: boolean;
}

const MOST_LISTED = 4;

/** The best few, best first, and always the present target. The swarm is listed only when it is that target. */
export function appraise(world: World, troop: Troop): Candidate[] {
  const { bodies } = world;
  const looker = bodies.indexOf(troop.body);
  const target = bodies.indexOf(troop.target);
  const layers = HOSTILE_TO[troop.team] & ~Layer.Swarm;
  const seen = Array.from({ length: bodies.count }, (_, index) => index)
    .filter(
      (index) => index === target || (bodies.layer[index] & layers && canSee(world, troop, looker, index)),
    )
    .sort((one, other) => (prefers(world, troop, looker, one, other) ? -1 : 1));
  const listed = seen.slice(0, MOST_LISTED);
  if (seen.indexOf(target) >= MOST_LISTED) listed[MOST_LISTED - 1] = target;
  return listed.map((index) => ({
    index,
    score: scoreTarget(world, troop, looker, index),
    isTarget: index === target,
  }));
}
