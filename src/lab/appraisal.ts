// How a troop rates the hostiles that it can see, by the lane controller's own functions.
import {
  canSee,
  detectionRange,
  distanceTo,
  HOSTILE_TO,
  isPassive,
  Layer,
  prefers,
  type Score,
  scoreTarget,
  strikingRange,
  type Troop,
  type World,
} from '../sim/read';
import { livingBodies } from './field';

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
  if (isPassive(world, looker)) return [];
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

/** What a troop is doing that its scores do not say, or null. A marching troop strikes the swarm without a target. */
export function conductOf(world: World, troop: Troop): string | null {
  const { bodies } = world;
  const looker = bodies.indexOf(troop.body);
  if (isPassive(world, looker)) return 'Passive: it does not look or attack.';
  const candidates = appraise(world, troop);
  if (troop.state === 'combat')
    return candidates[0]?.isTarget ? null : 'It keeps a target until that falls or leaves its sight.';
  const swarmGap = livingBodies(world)
    .filter((index) => bodies.layer[index] & HOSTILE_TO[troop.team] & Layer.Swarm)
    .reduce(
      (least, index) => Math.min(least, distanceTo(world, looker, index) - bodies.radius[index]),
      Infinity,
    );
  if (swarmGap <= strikingRange(troop.kind)) return 'Marching, and attacking the swarm as it passes.';
  if (swarmGap <= detectionRange(world, troop.kind))
    return 'Marching. The swarm is in sight, but out of reach.';
  return candidates.length > 0 ? null : 'Marching, with no hostile in sight.';
}
