// What stops a charge, and what the stop costs the charger.
import { FULL_TURN, rotate } from '../../math/trigonometry';
import { along, distanceBetween, dot, opposite, type Point, runBefore } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { behaviour, behaviourOf } from '../../state/behaviour';
import { discOf, isHeld, positionOf, speedOf, velocityOf } from '../../state/body';
import type { BlowAct } from '../../state/kinds';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { knock } from '../../systems/combat/knockback';
import { isInPlace } from '../../systems/lanes/orders';
import { TICKS_PER_SECOND } from '../../time';
import { clearRun } from '../enemies/room';
import type { Turn } from '../enemies/routine';
import { announceBreak, daze, guard, hide, type Hide } from './guard';
import { lobShell, type Shell } from './shells';
import { hullOf } from './stalk';

export interface Crash {
  /** How long it is helpless afterwards. */
  dazeSeconds: number;
  /** The share of its health that it loses. */
  toll: number;
  /** Shaken down round the quarry, so that the opening is not free. */
  rubble?: Shell & { count: number; spread: number };
}

/** Below this speed, meeting something is no crash. */
const CRASH_SPEED = 40;
/** A line of fewer troops is ploughed through. */
const FEWEST_TO_STOP = 4;

/** How far a charge can go, and the body that stops it there, which is NONE for a wall. */
export interface Stop {
  run: number;
  body: number;
}

function standsFirm(world: World, body: number, against: Point): boolean {
  if (isHeld(world, body)) return false;
  if (world.bodies.layer[body] === Layer.Boulder) return true;
  const order = world.troops.get(world.bodies.handle[body])?.order;
  if (!order || order.line.strength < FEWEST_TO_STOP) return false;
  const { direction, stage } = order.line;
  const faces = dot(direction, against) < 0;
  return faces && (stage === 'charge' || isInPlace(world, order, body));
}

/** The first wall, boulder or rallied line within `limit` along its aim. */
export function stopAhead(turn: Turn, limit: number): Stop | null {
  const { world, actor } = turn;
  const hull = hullOf(turn);
  const stop = { run: clearRun(world, hull, actor.aim, limit), body: NONE };
  for (const body of world.physics.space.within(hull, hull.radius + limit, Layer.Boulder | Layer.AllyTroop)) {
    const run = runBefore(discOf(world, body), hull, actor.aim, limit);
    if (run < stop.run && standsFirm(world, body, actor.aim)) Object.assign(stop, { run, body });
  }
  return stop.run < limit ? stop : null;
}

/** Where a charge of this length would come to grief, at a stop or in a pit. */
export function griefAhead(turn: Turn, length: number): Point | null {
  const { world, actor } = turn;
  const { x, y, radius } = hullOf(turn);
  const centre = { x, y, radius: 0 };
  const stop = stopAhead(turn, length);
  let reach = stop ? stop.run + radius : Infinity;
  for (const pit of world.terrain.pitGrid.near(x, y, length)) {
    const run = runBefore(pit, centre, actor.aim, length);
    if (run < length && distanceBetween(pit, centre) > pit.radius) reach = Math.min(reach, run);
  }
  return reach === Infinity ? null : along(centre, actor.aim, reach);
}

/** What stopped it pays too: a boulder is sent flying, and a line is scattered. */
function giveWay({ world, actor }: Turn, body: number, speed: number): void {
  const line = world.troops.get(world.bodies.handle[body])?.order?.line;
  if (line) line.endTick = world.tick;
  else knock(world, body, actor.aim, speed * world.bodies.mass[body] * TICKS_PER_SECOND);
}

/** One piece falls on the quarry and the rest in a ring round it, with ways out between them. */
function shakeDown(turn: Turn, rubble: NonNullable<Crash['rubble']>): void {
  const centre = positionOf(turn.world, turn.quarry);
  const first = turn.world.random.direction();
  lobShell(turn, rubble, centre);
  for (let piece = 0; piece < rubble.count; piece++) {
    const way = rotate(first, (piece * FULL_TURN) / rubble.count);
    lobShell(turn, rubble, along(centre, way, rubble.spread));
  }
}

export function crash(turn: Turn, { body }: Stop, { dazeSeconds, toll, rubble }: Crash): void {
  const { world, actor, index } = turn;
  const { bodies } = world;
  const { aim } = actor;
  const speed = dot(velocityOf(world, index), aim);
  actor.timer = 0;
  bodies.velocityX[index] = bodies.velocityY[index] = 0;
  if (speed < CRASH_SPEED) return;

  const nose = along(positionOf(world, index), aim, bodies.radius[index]);
  daze(turn, dazeSeconds);
  if (body !== NONE) giveWay(turn, body, speed);
  world.raised.push({ type: 'slam', ...nose, first: actor.body, second: NONE, speed, cause: 'slam' });
  announceBreak(world, index, nose);
  if (rubble) shakeDown(turn, rubble);
  const damage = toll * bodies.maximumHealth[index];
  const direction = opposite(aim);
  strike(world, { victim: index, damage, direction, knockback: 0, by: 'slam', cause: 'slam' });
}

/** A hide, on a boss that also stumbles when a pit catches it at speed. */
export const stumbles = behaviour('stumbles', (order: Hide & Pick<Crash, 'dazeSeconds'>): BlowAct => {
  const meet = behaviourOf(hide(order));
  return guard((world, actor, blow) => {
    const { velocityX, velocityY } = world.bodies;
    const index = blow.victim;
    meet(world, blow);
    if (blow.cause !== 'pit' || speedOf(world, index) < CRASH_SPEED) return;
    velocityX[index] = velocityY[index] = 0;
    daze({ world, actor, index }, order.dazeSeconds);
    announceBreak(world, index, positionOf(world, index));
  });
});
