// A rival's grip. Its ball is held as a player's is, so shots pass through it. Mass does not: that bursts it.
import { removeWhere } from '../../../lists';
import { type Disc, distanceBetween } from '../../../math/vector';
import { Flag, NONE, isHunting } from '../../../physics/bodies';
import { steer } from '../../../physics/motion';
import { extentOf } from '../../../physics/spacing';
import {
  directionFrom,
  face,
  headingOf,
  impetusOf,
  isDashing,
  isHeld,
  livingIndex,
  livingIndices,
  positionOf,
  speedOf,
  subjectOf,
} from '../../../state/body';
import type { Impetus } from '../../../state/impetus';
import type { SwarmKind } from '../../../state/kinds';
import { Layer } from '../../../state/layers';
import type { Rival } from '../../../state/rivals';
import { bodiesInSight } from '../../../state/sight';
import type { World } from '../../../state/world';
import { strike } from '../../../systems/combat/damage';
import { credit, knock, shove } from '../../../systems/combat/knockback';
import { ballRadiusOf, drawIntoBall } from '../../../systems/pilots/load';
import { ticksIn } from '../../../time';
import { hatch } from '../../enemies/brood';
import { isVacant } from '../../enemies/room';
import { dropGuard } from '../guard';
import { announce, crash, type Crash, type Flying } from './controls';

export interface RivalGrip {
  /** How many it holds, and from how far it draws them. */
  bodies: number;
  reach: number;
  /** With none in reach it hatches these, so that clearing the field does not disarm it. */
  brood: SwarmKind;
  throwSpeed: number;
  /** The force of a full throw on it, for one tick. */
  kick: number;
  crash: Crash;
  /** What a burst costs it: a share of its health, and this long helpless. */
  burst: { share: number; dazeSeconds: number };
}

/** A thrown body is harmless below this speed, and no slower one bursts a ball. */
const STRIKING_SPEED = 35;
const FLIGHT_TICKS = ticksIn(1.2);
/** It takes this much flying mass to burst a ball: three chasers. A ball of fewer than `leastLoad` is not yet one. */
const BURST = { mass: 12, margin: 4, leastLoad: 8, speed: 80, knockback: 0.6 };
const MISSILES = Layer.Swarm | Layer.EnemyTroop | Layer.Boulder | Layer.Corpse | Layer.AllyTroop | Layer.Ship;

/** Switches the grip off, and returns what it held. */
export function letGo(world: World, rival: Rival): number[] {
  const freed = livingIndices(world, rival.load.splice(0));
  for (const index of freed) {
    world.bodies.flags[index] &= ~Flag.Held;
    world.bodies.passes[index] &= ~Layer.Boss;
  }
  rival.ball = null;
  rival.fullness = 0;
  return freed;
}

function placeBall({ world, index }: Flying, load: readonly number[]): Disc {
  const radius = ballRadiusOf(world, load);
  const { x, y } = positionOf(world, index);
  const aim = headingOf(world, index);
  const wanted = extentOf(world.bodies, world.tuning, index) + radius;
  const distance = world.terrain.sweep({ x, y, radius: radius / 2 }, aim, wanted);
  return { x: x + aim.x * distance, y: y + aim.y * distance, radius };
}

/** The hunter nearest to the ball, or a new one, or NONE. */
function nextToLift({ world, index }: Flying, { reach, brood }: RivalGrip, ball: Disc): number {
  const from = positionOf(world, index);
  const gapTo = (body: number): number => distanceBetween(ball, positionOf(world, body));
  const loose = bodiesInSight(world, from, reach, Layer.Swarm).filter(
    (body) => isHunting(world.bodies.flags[body]) && impetusOf(world, body) === 'slam',
  );
  if (loose.length > 0)
    return loose.reduce((nearest, body) => (gapTo(body) < gapTo(nearest) ? body : nearest));
  const at = world.random.pointIn({ ...from, radius: reach });
  const isClear = isVacant(world, at, 2 * brood.radius) && world.terrain.canSee(from.x, from.y, at.x, at.y);
  return isClear ? hatch(world, index, brood, at) : NONE;
}

function hold(flying: Flying, grip: RivalGrip): void {
  const { world, index, rival } = flying;
  const { flags, passes, handle } = world.bodies;
  if (!rival.ball) announce(flying, 'grip');
  removeWhere(rival.load, (body) => livingIndex(world, body) === NONE);
  const load = rival.load.map((body) => world.bodies.indexOf(body));
  const ball = (rival.ball = placeBall(flying, load));
  for (const body of load) drawIntoBall(world, body, index, ball);
  rival.fullness = load.length / grip.bodies;
  const lifted = load.length < grip.bodies ? nextToLift(flying, grip, ball) : NONE;
  if (lifted === NONE) return;
  flags[lifted] |= Flag.Held;
  passes[lifted] |= Layer.Boss;
  rival.load.push(handle[lifted]);
}

function hurl(flying: Flying, { throwSpeed, kick }: RivalGrip, ball: Disc): void {
  const { world, index, rival } = flying;
  const { bodies } = world;
  const aim = headingOf(world, index);
  knock(world, index, aim, -kick * rival.fullness);
  announce(flying, 'throw');
  for (const body of letGo(world, rival)) {
    // One that a rock has held back would fly outside the warning.
    if (distanceBetween(ball, positionOf(world, body)) > ball.radius + BURST.margin) continue;
    steer(bodies, body, aim.x * throwSpeed, aim.y * throwSpeed, Infinity);
    face(world, body, aim);
    bodies.stagger[body] = FLIGHT_TICKS;
    credit(world, body, 'slam');
    rival.flying.push(bodies.handle[body]);
  }
}

/** What a pilot has set going a body with, if it has: a dash is the ship's own, and a charge a troop's. */
function driveOf(world: World, body: number): Impetus {
  if (isDashing(world, body)) return 'dash';
  const troop = world.troops.get(world.bodies.handle[body]);
  return troop?.team === 'ally' && troop.order?.line.stage === 'charge' ? 'charge' : impetusOf(world, body);
}

/** What has just burst a ball, or null. A ship or a troop is enough by itself. */
function burstBy(world: World, ball: Disc): Impetus | null {
  const { mass, layer } = world.bodies;
  let weight = 0;
  for (const body of bodiesInSight(world, ball, ball.radius + BURST.margin, MISSILES)) {
    const drive = driveOf(world, body);
    if (drive === 'slam' || isHeld(world, body) || speedOf(world, body) < STRIKING_SPEED) continue;
    weight += layer[body] & (Layer.Ship | Layer.AllyTroop) ? BURST.mass : mass[body];
    if (weight >= BURST.mass) return drive;
  }
  return null;
}

function burst(flying: Flying, { share, dazeSeconds }: RivalGrip['burst'], ball: Disc, cause: Impetus): void {
  const { world, index, rival } = flying;
  const { bodies } = world;
  for (const body of letGo(world, rival)) {
    shove(world, body, directionFrom(world, ball, body), BURST.speed);
    credit(world, body, cause);
  }
  dropGuard(flying, dazeSeconds);
  bodies.stagger[index] = ticksIn(dazeSeconds);
  removeWhere(world.telegraphs, ({ owner, follows }) => follows && owner === bodies.handle[index]);
  world.raised.push({ type: 'bossBreak', ...subjectOf(world, index), at: { x: ball.x, y: ball.y } });
  const direction = directionFrom(world, ball, index);
  const damage = share * bodies.maximumHealth[index];
  strike(world, { victim: index, damage, direction, knockback: BURST.knockback, by: 'slam', cause });
}

export function workGrip(flying: Flying, grip: RivalGrip): void {
  const { world, rival } = flying;
  removeWhere(rival.flying, (handle) => {
    const body = livingIndex(world, handle);
    if (body === NONE || isHeld(world, body) || impetusOf(world, body) !== 'slam') return true;
    return crash(flying, body, grip.crash) || speedOf(world, body) < STRIKING_SPEED;
  });
  const { ball, load, command } = rival;
  const cause = ball && load.length >= BURST.leastLoad ? burstBy(world, ball) : null;
  if (ball && cause) burst(flying, grip.burst, ball, cause);
  else if (command.grab) hold(flying, grip);
  else if (ball) hurl(flying, grip, ball);
}
