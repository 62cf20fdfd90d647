// A troop's feet. Both marching and fighting come down to a speed along the lane and an offset across it.
import { clamp, unit } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { STRUCTURES } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { nearestSubPath, subPathOffset, subPathWidth } from '../../terrain/lane';
import { fightingDistance, marchSign, rangeTo, strikingRange, canStrike, canHit } from './ranges';
import { guide } from './routes';

export const STEERING_LIMIT = 90;
/** Enough for melee, or a marcher from another lane, to force a way through friends who are holding their places. */
export const SHOULDERING_LIMIT = 360;
/** Speed towards a wanted place, for each unit of distance from it. */
export const APPROACH_RATE = 4;
/** Backing away is this share of a troop's speed, which is what lets melee catch ranged. */
export const BACKING_OFF = 0.35;
/** How far from its sub-path's centre a fighter may stand, as a share of the sub-path's width. */
const STANCE = 0.25;
/** A fighter looks this far along its next step, to be sure of still seeing its target. */
const STRIDE = 1;

/** The velocity that the troop being moved wants; shared, so that moving allocates nothing. */
const wanted = { x: 0, y: 0, along: 0, across: 0, speed: 0 };

export function march(world: World, troop: Troop, index: number): void {
  const { bodies } = world;
  const sign = marchSign(troop);
  wanted.along = sign * troop.lane.length;
  wanted.across = subPathOffset(troop.lane, troop.subPath) - troop.place.offset;
  wanted.speed = bodies.speed[index];
  bodies.headingX[index] = troop.place.tangentX * sign;
  bodies.headingY[index] = troop.place.tangentY * sign;
  walk(world, troop, index);
}

/** Makes for the point on the line to the target at fighting distance, kept inside a sub-path. */
export function takePosition(world: World, troop: Troop, index: number, target: number): void {
  const { bodies } = world;
  const { lane, place, kind } = troop;

  const offsetX = bodies.x[target] - bodies.x[index];
  const offsetY = bodies.y[target] - bodies.y[index];
  const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
  if (distance > 0) {
    bodies.headingX[index] = offsetX / distance;
    bodies.headingY[index] = offsetY / distance;
  }
  const towardsAlong = bodies.headingX[index] * place.tangentX + bodies.headingY[index] * place.tangentY;
  const towardsAcross = bodies.headingY[index] * place.tangentX - bodies.headingX[index] * place.tangentY;
  const range = rangeTo(world, index, target);
  const toClose = range - fightingDistance(kind);

  const targetOffset = place.offset + towardsAcross * distance;
  const reach = fightingDistance(kind) + distance - range;
  const isOutOfReach = Math.abs(targetOffset - subPathOffset(lane, troop.subPath)) > reach;
  if (isOutOfReach && range > strikingRange(kind))
    troop.subPath += Math.sign(nearestSubPath(lane, targetOffset) - troop.subPath);
  const centre = subPathOffset(lane, troop.subPath) - place.offset;
  // A structure will never come nearer, so for one a troop leaves its sub-path if it must.
  const stance = isOutOfReach && bodies.layer[target] & STRUCTURES ? Infinity : subPathWidth(lane) * STANCE;
  wanted.along = towardsAlong * toClose;
  wanted.across = clamp(towardsAcross * toClose, centre - stance, centre + stance);
  wanted.speed = bodies.speed[index] * (toClose < 0 ? BACKING_OFF : 1);
  walk(world, troop, index, target);
}

/** Whether the next step would lose the troop a target that it can strike from where it is. */
function wouldLose(world: World, { kind }: Troop, index: number, target: number): boolean {
  if (!canStrike(world, kind, index, target)) return false;
  const way = unit(wanted.x, wanted.y);
  const next = { x: world.bodies.x[index] + way.x * STRIDE, y: world.bodies.y[index] + way.y * STRIDE };
  return !canHit(world, kind, next, target);
}

/** Steers towards the place `wanted.along` and `wanted.across` from here, never past the lane's ends. */
function walk(world: World, troop: Troop, index: number, target = NONE): void {
  const { bodies } = world;
  if (bodies.stagger[index] > 0) return;
  const { place, lane } = troop;
  const { speed } = wanted;
  const sign = marchSign(troop);
  const toGo = clamp(wanted.along, -place.distance, lane.length - place.distance);
  const along = sign * clamp(sign * toGo * APPROACH_RATE, -speed, Math.min(speed, troop.speedLimit));
  const obstacle = obstacleOf(world, troop, index);
  // Pulling back towards its sub-path while walking round something would pin it against that thing.
  const pinned = obstacle !== NONE && wanted.across * asideOf(world, troop, index, obstacle) > 0;
  const across = pinned ? 0 : clamp(wanted.across * APPROACH_RATE, -speed, speed);
  const allowed = speed / Math.max(speed, Math.sqrt(along * along + across * across));
  wanted.x = (place.tangentX * along - place.tangentY * across) * allowed;
  wanted.y = (place.tangentY * along + place.tangentX * across) * allowed;
  guide(world, troop, index, wanted, bodies.speed[index]);
  // A route has already dealt with whatever cannot walk.
  if (obstacle !== NONE && !(troop.route && bodies.speed[obstacle] === 0)) walkRound(world, index, obstacle);
  if (target !== NONE && wouldLose(world, troop, index, target)) wanted.x = wanted.y = 0;
  const mustGetPast = troop.kind.troopClass === 'melee' || troop.state === 'moving';
  const shoulders = mustGetPast && obstacle !== NONE && bodies.side[obstacle] === bodies.side[index];
  steer(bodies, index, wanted.x, wanted.y, shoulders ? SHOULDERING_LIMIT : STEERING_LIMIT);
}

function asideOf({ bodies: { x, y } }: World, { place }: Troop, index: number, other: number): number {
  return (y[other] - y[index]) * place.tangentX - (x[other] - x[index]) * place.tangentY;
}

/** What the troop must walk round, or NONE. Something that covers the lane's end has no far side to reach. */
function obstacleOf({ bodies }: World, troop: Troop, index: number): number {
  const obstacle = bodies.indexOf(troop.obstacle);
  if (obstacle === NONE) return NONE;
  const { points } = troop.lane;
  const end = points[troop.team === 'ally' ? points.length - 1 : 0];
  const reach = bodies.radius[obstacle] + bodies.radius[index];
  const covers = Math.abs(end.x - bodies.x[obstacle]) < reach && Math.abs(end.y - bodies.y[obstacle]) < reach;
  return covers && troop.state === 'moving' ? NONE : obstacle;
}

/** Turns the part of the wanted velocity that heads into an obstacle along its side instead. */
function walkRound({ bodies }: World, index: number, obstacle: number): void {
  const offsetX = bodies.x[obstacle] - bodies.x[index];
  const offsetY = bodies.y[obstacle] - bodies.y[index];
  const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
  const inwards = (wanted.x * offsetX + wanted.y * offsetY) / distance;
  if (distance === 0 || inwards <= 0) return;
  const normalX = offsetX / distance;
  const normalY = offsetY / distance;
  const side = wanted.y * normalX - wanted.x * normalY < 0 ? -1 : 1;
  // A wall takes all of the inward part. A troop keeps half, and so shoulders its way past.
  const turned = bodies.speed[obstacle] === 0 ? inwards : inwards / 2;
  wanted.x -= (normalX + normalY * side) * turned;
  wanted.y -= (normalY - normalX * side) * turned;
}
