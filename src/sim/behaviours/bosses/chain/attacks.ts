// What a head does with its chain: lays it in a ring or a wall, and fires along the length of it.
import { rotate } from '../../../math/trigonometry';
import { along, clamp, directionBetween, distanceBetween, type Point, sideOf } from '../../../math/vector';
import { behaviour } from '../../../state/behaviour';
import {
  courseOf,
  directionTo,
  distanceTo,
  headingOf,
  isHeld,
  kindOf,
  positionOf,
} from '../../../state/body';
import { chainOf, linksOf } from '../../../state/chains';
import type { SwarmKind } from '../../../state/kinds';
import { Layer } from '../../../state/layers';
import { telegraph } from '../../../systems/combat/telegraphs';
import { ticksIn } from '../../../time';
import { hatch } from '../../enemies/brood';
import { fireVolley, type Gun } from '../../enemies/gunfire';
import { isVacant } from '../../enemies/room';
import { type Attack, holdStill, type Timing, type Turn } from '../../enemies/routine';
import { safeRun } from '../stalk';
import { swim } from './swim';

interface Coil extends Timing {
  /** The pen's radius at first, and at last. */
  radius: readonly [number, number];
  speed: number;
  seconds: number;
  /** It lays these inside the pen until that holds `plenty`, so that there is always something to throw. */
  brood: SwarmKind;
  plenty: number;
}

/** At each pulse the pen is marked anew, up to `drift` nearer to the quarry. */
const PULSE = { ticks: ticksIn(0.9), drift: 12 };
/** The head turns straight for the ring from this far off it, and reaches its full speed within `onTrack`. */
const RING = { softness: 14, onTrack: 3, joiningSpeed: 52, steepest: 0.95 };
/** Each is laid between `least` and `most` times `inset` inside the ring. */
const LAYING = { ticks: ticksIn(0.1), inset: 10, least: 0.7, most: 1.2, clearOfQuarry: 10 };

function runRing(turn: Turn, radius: number, speed: number): void {
  const { world, actor, index } = turn;
  const at = positionOf(world, index);
  const inwards = directionBetween(at, actor.aim);
  const facing = headingOf(world, index);
  const side = sideOf(inwards, facing);
  const astray = distanceBetween(at, actor.aim) - radius;
  // Even on the ring it must lean inwards, to turn.
  const closing = clamp((astray + RING.onTrack) / RING.softness, -1, RING.steepest);
  const onwards = side * Math.sqrt(1 - closing * closing);
  const way = { x: inwards.x * closing - inwards.y * onwards, y: inwards.y * closing + inwards.x * onwards };
  swim(turn, { way, speed: Math.abs(astray) <= RING.onTrack ? speed : Math.min(speed, RING.joiningSpeed) });
}

function lay({ world, actor, index, quarry }: Turn, { brood, plenty }: Coil, radius: number): void {
  const pen = actor.aim;
  const head = positionOf(world, index);
  const inwards = directionBetween(head, pen);
  const inset = world.bodies.radius[index] + LAYING.inset * world.random.between(LAYING.least, LAYING.most);
  const at = along(head, inwards, inset);
  if (
    distanceBetween(at, pen) > radius ||
    distanceBetween(at, positionOf(world, quarry)) < LAYING.clearOfQuarry
  )
    return;
  if (world.physics.space.find(pen.x, pen.y, radius, Layer.Swarm) >= plenty) return;
  if (isVacant(world, at, brood.radius)) hatch(world, index, brood, at);
}

/** Runs rings round the quarry, which pens it in with the crowd. It must dash out, or cut its way out. */
export const coil = behaviour('coil', (order: Coil): Attack => {
  const [first, last] = order.radius;
  const actTicks = ticksIn(order.seconds);
  const radiusAt = (ticks: number): number => first + (last - first) * Math.min(1, ticks / actTicks);
  const mark = ({ world, actor, index }: Turn, reach: number, ticks: number): void => {
    const width = 2 * world.bodies.radius[index];
    telegraph(world, index, { shape: 'ring', at: actor.aim, reach, width, ticks });
  };
  return {
    ...order,
    actSeconds: order.seconds,
    steers: true,
    roams: true,
    warn(turn, ticks) {
      turn.actor.aim = positionOf(turn.world, turn.quarry);
      mark(turn, first, ticks);
    },
    windUp: (turn) => runRing(turn, first, turn.world.bodies.speed[turn.index]),
    act(turn, elapsedTicks) {
      const { world, actor, quarry } = turn;
      if (elapsedTicks % PULSE.ticks === 0 && elapsedTicks + PULSE.ticks <= actTicks) {
        actor.aim = towards(actor.aim, positionOf(world, quarry), PULSE.drift);
        mark(turn, radiusAt(elapsedTicks + PULSE.ticks), PULSE.ticks);
      }
      runRing(turn, radiusAt(elapsedTicks), order.speed);
      if (elapsedTicks % LAYING.ticks === 0) lay(turn, order, radiusAt(elapsedTicks));
    },
  };
});

function towards(from: Point, to: Point, most: number): Point {
  return along(from, directionBetween(from, to), Math.min(most, distanceBetween(from, to)));
}

interface Fence extends Timing {
  speed: number;
  length: number;
  /** How far to one side of the quarry it passes. */
  lead: number;
  /** How long it then lies there. */
  lieSeconds: number;
}

/** Shoots across the quarry's bows, and leaves the chain lying as a wall over that way and any lane in it. */
export const fence = behaviour('fence', (order: Fence): Attack => {
  const { speed, length, lead } = order;
  const runTicks = ticksIn(length / speed);
  return {
    ...order,
    actSeconds: length / speed + order.lieSeconds,
    steers: true,
    roams: true,
    warn(turn, ticks) {
      const { world, actor, index, quarry } = turn;
      const straight = directionTo(world, index, quarry);
      const course = courseOf(world, quarry);
      const side = sideOf(straight, course);
      const radius = world.bodies.radius[index];
      actor.aim = rotate(straight, (side * lead) / Math.max(lead, distanceTo(world, index, quarry)));
      const reach = safeRun(turn, actor.aim, length) + radius;
      telegraph(world, index, { shape: 'line', direction: actor.aim, reach, width: 2 * radius, ticks });
    },
    windUp: (turn) => swim(turn, { way: turn.actor.aim, speed: 0 }),
    act(turn, elapsedTicks) {
      const isRunning = elapsedTicks < runTicks && safeRun(turn, turn.actor.aim, speed / 4) === speed / 4;
      if (isRunning) swim(turn, { way: turn.actor.aim, speed });
      else if (elapsedTicks < runTicks) swim(turn, { way: turn.actor.aim, speed: 0 });
      else holdStill(turn.world, turn.index);
    },
  };
});

/** Every few links fire one shot, square to the chain and on the quarry's side of it. */
export const broadside = behaviour('chainBroadside', (order: Timing & Gun & { every: number }): Attack => ({
  ...order,
  actSeconds: 0,
  blind: true,
  warn({ world, actor, index, quarry }, ticks) {
    const chain = chainOf(actor);
    const cause = kindOf(world, index).id;
    const guns = (chain ? linksOf(world, chain) : []).filter((_, place) => place % order.every === 0);
    for (const link of guns.filter((gun) => !isHeld(world, gun))) {
      const { x, y } = headingOf(world, link);
      const target = directionTo(world, link, quarry);
      const side = x * target.y - y * target.x >= 0 ? 1 : -1;
      const direction = { x: -y * side, y: x * side };
      telegraph(world, link, { shape: 'line', direction, reach: order.reach, width: 2, ticks, cause });
    }
  },
  // A link that has been cut off or gripped meanwhile has lost its warning, and does not fire.
  act(turn) {
    const { world, actor } = turn;
    const links = chainOf(actor)?.links ?? [];
    for (const { owner, direction } of world.telegraphs.filter((shown) => links.includes(shown.owner)))
      fireVolley({ ...turn, index: world.bodies.indexOf(owner) }, order, [0], direction);
  },
}));
