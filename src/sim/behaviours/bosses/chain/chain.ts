// A head that draws a chain behind it. Each link is tethered to the one before, and steers for its berth on the
// head's trail, which is what lets the chain lie in a ring or a wall. In a grip it goes limp, and is only a rope.
import { removeWhere } from '../../../lists';
import { distanceBetween } from '../../../math/vector';
import { Flag, NONE } from '../../../physics/bodies';
import { steer } from '../../../physics/motion';
import { tether } from '../../../physics/tether';
import { actorOf } from '../../../state/actors';
import { behaviour, behaviourOf, type Ref } from '../../../state/behaviour';
import {
  directionTo,
  distanceTo,
  face,
  isHeld,
  livingIndex,
  positionOf,
  speedOf,
  subjectOf,
} from '../../../state/body';
import { type Chain, chainOf, linksOf } from '../../../state/chains';
import type { Mind, SwarmKind } from '../../../state/kinds';
import type { World } from '../../../state/world';
import { vanish } from '../../../systems/combat/death';
import { ticksIn } from '../../../time';
import { hatch } from '../../enemies/brood';
import { cut, shed } from './cuts';
import { type Berth, berthsOn, extendTrail } from './trail';

interface Chained {
  link: SwarmKind;
  links: number;
  spacing: number;
  /** How long it takes to grow a link again. */
  growSeconds: number;
  head: Ref<Mind>;
}

/** A link closes on its berth at `rate` times its distance a second. */
const MUSCLE = { rate: 7, topSpeed: 70, acceleration: 1200 };
/** The most that a joint can accelerate a link. A grip pulls harder, and so can part it. */
const JOINT_STRENGTH = 500;
/** In lengths of a joint: where one parts under a grip, and where one gives up a tail that has snagged. */
const STRETCH = { torn: 2.2, snagged: 5 };
/** A head this far from its trail has warped. */
const WARPED = 20;

function join(world: World, chain: Chain, index: number): Chain {
  const actor = actorOf(world, index);
  if (actor) actor.memory = chain;
  world.bodies.flags[index] |= Flag.Jointed;
  return chain;
}

/** The links go under with the head, and follow it out at its new place. */
function bury(world: World, chain: Chain): void {
  for (const link of linksOf(world, chain)) {
    world.raised.push({ type: 'teleport', ...subjectOf(world, link), from: positionOf(world, link) });
    vanish(world, link);
    chain.buried++;
  }
  chain.links.length = chain.trail.length = 0;
}

function grow(world: World, chain: Chain, head: number, order: Chained, berth: Berth): void {
  if (chain.buried === 0 && world.tick < chain.growTick) return;
  const link = hatch(world, head, order.link, berth);
  if (link === NONE) return;
  join(world, chain, link).links.push(world.bodies.handle[link]);
  chain.buried = Math.max(0, chain.buried - 1);
  chain.growTick = world.tick + ticksIn(order.growSeconds);
}

function keepBerth(world: World, link: number, berth: Berth, pace: number): void {
  const { bodies } = world;
  const gap = distanceBetween(berth, positionOf(world, link));
  const rate = gap * MUSCLE.rate > MUSCLE.topSpeed ? MUSCLE.topSpeed / gap : MUSCLE.rate;
  const wantedX = berth.way.x * pace + (berth.x - bodies.x[link]) * rate;
  const wantedY = berth.way.y * pace + (berth.y - bodies.y[link]) * rate;
  steer(bodies, link, wantedX, wantedY, MUSCLE.acceleration);
}

function haul(
  world: World,
  chain: Chain,
  head: number,
  berths: Berth[],
  neck: number,
  spacing: number,
): void {
  const { bodies } = world;
  const links = linksOf(world, chain);
  const isLimp = links.some((link) => isHeld(world, link));
  const pace = speedOf(world, head);
  for (const [place, link] of links.entries()) {
    const leader = place === 0 ? head : links[place - 1];
    const length = place === 0 ? neck : spacing;
    const stretch = distanceTo(world, leader, link) / length;
    if (isLimp && stretch > STRETCH.torn) return cut(world, chain, link, 'throw');
    if (stretch > STRETCH.snagged) return void shed(world, chain, place);
    tether(bodies, leader, link, length, JOINT_STRENGTH * bodies.mass[link]);
    if (!isLimp && place < berths.length) keepBerth(world, link, berths[place], pace);
    face(world, link, directionTo(world, link, leader));
  }
}

export const chained = behaviour('chained', (order: Chained): Mind => (world, actor, head) => {
  const { links, spacing } = order;
  const chain =
    chainOf(actor) ??
    join(world, { head: actor.body, links: [], trail: [], buried: links, growTick: 0 }, head);
  behaviourOf(order.head)(world, actor, head);

  const at = positionOf(world, head);
  const neck = world.bodies.radius[head] + spacing / 2;
  removeWhere(chain.links, (link) => livingIndex(world, link) === NONE);
  if (chain.trail.length > 0 && distanceBetween(chain.trail[0], at) > WARPED) bury(world, chain);
  extendTrail(chain.trail, at, neck + links * spacing);
  const berths = berthsOn(chain.trail, at, neck, spacing).slice(0, links);
  if (chain.links.length < berths.length) grow(world, chain, head, order, berths[chain.links.length]);
  haul(world, chain, head, berths, neck, spacing);
});
