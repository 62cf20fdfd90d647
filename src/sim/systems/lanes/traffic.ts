// How a troop gets past what is in its way: it changes sub-path, or queues, or walks round.
// It queues only behind a friend who is farther along its own lane, so a queue can never wait on itself.
import { Firmness, Flag, NONE } from '../../physics/bodies';
import { FRIENDLY_GAP } from '../../physics/spacing';
import { Layer, STRUCTURES, SOLID_FEATURES } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { subPathOffset } from '../../terrain/lane';
import { marchSign } from './ranges';

/** How far beyond its own hull a troop looks. */
const LOOK_AHEAD = 9;
/** The gap at which it waits behind a friend, and how quickly it closes up to that. */
const QUEUE_GAP = 1.5;
const CLOSING_RATE = 4;
/** A friend ahead that goes slower than this share of a troop's speed is worth passing. */
const SLOW_FRIEND = 0.8;
/** It walks round a body from this far off. */
const AVOIDING_GAP = 3;
const IN_THE_WAY =
  Layer.AllyTroop | Layer.EnemyTroop | Layer.Rock | Layer.Pit | Layer.Boss | STRUCTURES | SOLID_FEATURES;

/** Sets of sub-paths, one bit each. */
const MOST_SUB_PATHS = 31;

/** The sub-paths on which a troop would run into something `clearance` to either side of `offset`. */
function subPathsCovered({ lane }: Troop, offset: number, clearance: number): number {
  let covered = 0;
  for (let subPath = 0; subPath < Math.min(lane.subPaths, MOST_SUB_PATHS); subPath++) {
    if (Math.abs(subPathOffset(lane, subPath) - offset) < clearance) covered |= 1 << subPath;
  }
  return covered;
}

/** Melee troops shoulder through ranged friends; queueing behind them, they would never reach the fight. */
function queuesBehind(troop: Troop, other: Troop | undefined): boolean {
  if (!other || other.order || other.station || other.team !== troop.team || other.lane !== troop.lane)
    return false;
  if ((other.place.distance - troop.place.distance) * marchSign(troop) <= 0) return false;
  return troop.kind.troopClass !== 'melee' || other.kind.troopClass === 'melee';
}

/** Whether the friends ahead hold it to a crawl. */
export function isQueueing({ speedLimit, kind }: Troop): boolean {
  return speedLimit < kind.speed / 2;
}

/** The nearest sub-path that is not taken, with none in `barred` on the way to it, or the troop's own. */
function nearestFree({ lane, subPath, place }: Troop, taken: number, barred: number): number {
  const leaning = place.offset > subPathOffset(lane, subPath) ? 1 : -1;
  let chosen = subPath;
  for (let side = leaning, turn = 0; turn < 2; side = -side, turn++) {
    let other = subPath + side;
    while (other >= 0 && other < lane.subPaths && taken & ~barred & (1 << other)) other += side;
    if (other < 0 || other >= lane.subPaths || barred & (1 << other)) continue;
    if (chosen === subPath || Math.abs(other - subPath) < Math.abs(chosen - subPath)) chosen = other;
  }
  return chosen;
}

/** Looks ahead, and sets the troop's sub-path, speed limit and obstacle. */
export function readTraffic(world: World, troop: Troop, index: number, mayChangeSubPath: boolean): void {
  const { bodies } = world;
  const { space } = world.physics;
  const { tangentX, tangentY, offset } = troop.place;
  const sign = marchSign(troop);
  const speed = bodies.speed[index];
  let blocked = 0;
  let beside = 0;
  let nearestGap = Infinity;
  // Searching the swarm is dear, so only a troop that is held up looks there for a fixed sniper in its way.
  const isHeldUp =
    troop.obstacle !== NONE ||
    Math.abs(bodies.velocityX[index]) + Math.abs(bodies.velocityY[index]) < speed / 2;
  const layers = isHeldUp && troop.team === 'enemy' ? IN_THE_WAY | Layer.Swarm : IN_THE_WAY;
  troop.speedLimit = speed;
  troop.obstacle = NONE;

  const count = space.find(bodies.x[index], bodies.y[index], bodies.radius[index] + LOOK_AHEAD, layers);
  for (let result = 0; result < count; result++) {
    const other = space.found[result];
    if (other === index || bodies.handle[other] === troop.target || bodies.flags[other] & Flag.Crowd)
      continue;
    const offsetX = bodies.x[other] - bodies.x[index];
    const offsetY = bodies.y[other] - bodies.y[index];
    const ahead = (offsetX * tangentX + offsetY * tangentY) * sign;
    const aside = offsetY * tangentX - offsetX * tangentY;
    const clearance = bodies.radius[index] + bodies.radius[other] + FRIENDLY_GAP;
    const gap = Math.sqrt(offsetX * offsetX + offsetY * offsetY) - clearance;
    const isFixed = bodies.firmness[other] === Firmness.Fixed;
    const queues = !isFixed && ahead > 0 && queuesBehind(troop, world.troops.get(bodies.handle[other]));
    const pace = (bodies.velocityX[other] * tangentX + bodies.velocityY[other] * tangentY) * sign;

    if (isFixed ? ahead > -clearance / 2 : queues && pace < speed * SLOW_FRIEND) {
      blocked |= subPathsCovered(troop, offset + aside, clearance);
    }
    if (!isFixed && Math.abs(ahead) < clearance)
      beside |= subPathsCovered(troop, offset + aside, clearance / 2);

    if (queues) {
      const limit = Math.max(0, pace + (gap - QUEUE_GAP) * CLOSING_RATE);
      if (Math.abs(aside) < clearance - FRIENDLY_GAP) troop.speedLimit = Math.min(troop.speedLimit, limit);
    } else if (
      gap < Math.min(nearestGap, AVOIDING_GAP) &&
      (isFixed || (ahead > 0 && Math.abs(aside) < clearance))
    ) {
      nearestGap = gap;
      troop.obstacle = bodies.handle[other];
    }
  }
  if (mayChangeSubPath && blocked & (1 << troop.subPath)) troop.subPath = nearestFree(troop, blocked, beside);
}
