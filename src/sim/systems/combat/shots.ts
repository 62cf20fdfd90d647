import { removeWhere } from '../../lists';
import { magnitude, timeOfImpact, unit, type Point } from '../../math/vector';
import { applyForce, integrateParticle } from '../../physics/motion';
import { behaviourOf } from '../../state/behaviour';
import { isDashing, isHeld, subjectOf } from '../../state/body';
import type { Attacker } from '../../state/events';
import { ENEMIES, Layer, SOLID_FEATURES } from '../../state/layers';
import { isInSight } from '../../state/sight';
import type { Shot } from '../../state/weapons';
import type { World } from '../../state/world';
import { TICKS_PER_SECOND } from '../../time';
import { blast, TARGETS_OF } from './blast';
import { strike } from './damage';

const MOST_SHOTS = 20_000;
const SHOT_RADIUS = 0.5;

/** A boulder is so heavy that a shot's own knockback would not show. */
const BOULDER_NUDGE = 10;
const SCENERY = Layer.Rock | SOLID_FEATURES;

/** What stops a shot without being hurt by it. */
const OBSTACLES: Readonly<Record<Attacker, number>> = {
  ship: SCENERY | Layer.Pylon | Layer.Gate,
  slam: SCENERY,
  ally: SCENERY | Layer.Gate,
  enemy: SCENERY,
};

type ShotTraits =
  'radius' | 'knockback' | 'hits' | 'pierce' | 'blastRadius' | 'tethered' | 'behaviour' | 'memory' | 'volley';

export interface ShotOrder
  extends Pick<Shot, 'look' | 'by' | 'cause' | 'damage'>, Partial<Pick<Shot, ShotTraits>> {
  origin: Point;
  direction: Point;
  speed: number;
  /** How long it lasts. */
  seconds: number;
}

export function launchShot(world: World, order: ShotOrder): Shot {
  const { origin, direction, speed, by } = order;
  const shot: Shot = {
    look: order.look,
    by,
    cause: order.cause,
    x: origin.x,
    y: origin.y,
    previousX: origin.x,
    previousY: origin.y,
    velocityX: direction.x * speed,
    velocityY: direction.y * speed,
    accelerationX: 0,
    accelerationY: 0,
    radius: order.radius ?? SHOT_RADIUS,
    damage: order.damage,
    knockback: order.knockback ?? 1,
    hits: order.hits ?? TARGETS_OF[by] | OBSTACLES[by],
    pierce: order.pierce ?? 0,
    struck: [],
    blastRadius: order.blastRadius ?? 0,
    age: 0,
    ticksLeft: Math.max(1, Math.round(order.seconds * TICKS_PER_SECOND)),
    tethered: order.tethered ?? false,
    behaviour: order.behaviour ?? null,
    memory: order.memory ?? {},
    volley: order.volley ?? null,
  };
  for (const { ref, player } of world.effects) {
    if (player === shot.volley?.player) behaviourOf(ref).shot?.(world, shot);
  }
  if (world.shots.length < MOST_SHOTS) world.shots.push(shot);
  return shot;
}

/** Kicks a shooter back, against its aim, and raises the `fire` event. Call it once for each volley. */
export function recoil(
  world: World,
  index: number,
  weapon: string,
  direction: Point,
  muzzleForce: number,
): void {
  const force = muzzleForce * world.tuning.RECOIL_SHARE;
  applyForce(world.bodies, index, -direction.x * force, -direction.y * force);
  world.raised.push({ type: 'fire', ...subjectOf(world, index), weapon, force: muzzleForce, direction });
}

export function moveShots(world: World): void {
  for (const shot of world.shots) {
    if (shot.behaviour) behaviourOf(shot.behaviour).steer?.(world, shot);
    integrateParticle(shot);
    shot.age++;
  }
}

export function collideShots(world: World): void {
  for (const shot of world.shots) {
    if (shot.hits !== 0 && shot.ticksLeft > 0) sweep(world, shot);
    if (--shot.ticksLeft <= 0) end(world, shot);
  }
  removeWhere(world.shots, (shot) => shot.ticksLeft <= 0);
}

/** Whether a shot meets a body that it touches from `place`, or goes by. */
function canMeet(world: World, shot: Shot, place: Point, victim: number): boolean {
  const { x, y, layer, handle } = world.bodies;
  // A load stops the enemy's shots, and lets the pilot's through.
  if (isHeld(world, victim) ? shot.by !== 'enemy' : (layer[victim] & shot.hits) === 0) return false;
  // A shot that has bounced off a rock leaves from the face of it, and may come back.
  if (layer[victim] === Layer.Rock)
    return (x[victim] - shot.previousX) * shot.velocityX + (y[victim] - shot.previousY) * shot.velocityY >= 0;
  return (
    !shot.struck.includes(handle[victim]) && !isDashing(world, victim) && isInSight(world, place, victim)
  );
}

/** The bodies that a shot met in this tick, first met first. Both moves are swept, so no speed skips a hit. */
function bodiesMet(world: World, shot: Shot): { victim: number; time: number }[] {
  const { bodies, physics } = world;
  const moveX = shot.x - shot.previousX;
  const moveY = shot.y - shot.previousY;
  const range = magnitude(moveX, moveY) / 2 + shot.radius + physics.longestMove;

  const screen = shot.by === 'enemy' && world.players.some(({ ship }) => ship.grip.isOn) ? ENEMIES : 0;
  const count = physics.space.find(shot.x - moveX / 2, shot.y - moveY / 2, range, shot.hits | screen);
  const met = [];
  for (let result = 0; result < count; result++) {
    const victim = physics.space.found[result];
    // A rock stops only a shot's middle, so that a shot of any width gets to whatever is in sight.
    const time = timeOfImpact(
      shot.previousX - bodies.previousX[victim],
      shot.previousY - bodies.previousY[victim],
      moveX - (bodies.x[victim] - bodies.previousX[victim]),
      moveY - (bodies.y[victim] - bodies.previousY[victim]),
      (bodies.layer[victim] === Layer.Rock ? 0 : shot.radius) + bodies.radius[victim],
    );
    if (time > 1) continue;
    const place = { x: shot.previousX + moveX * time, y: shot.previousY + moveY * time };
    if (canMeet(world, shot, place, victim)) met.push({ victim, time });
  }
  return met.length > 1 ? met.sort((one, other) => one.time - other.time) : met;
}

function sweep(world: World, shot: Shot): void {
  const { by, cause, damage, knockback } = shot;
  for (const { victim, time } of bodiesMet(world, shot)) {
    const direction = unit(shot.velocityX, shot.velocityY);
    const layer = world.bodies.layer[victim];
    const blocked = (layer & OBSTACLES[by]) !== 0;
    const stopped = blocked || shot.pierce-- <= 0;
    shot.struck.push(world.bodies.handle[victim]);
    if (stopped) {
      shot.x = shot.previousX + (shot.x - shot.previousX) * time;
      shot.y = shot.previousY + (shot.y - shot.previousY) * time;
      shot.ticksLeft = 0;
    }
    if (blocked) {
      const from = layer === Layer.Pylon ? 'pylon' : 'rock';
      world.raised.push({ type: 'deflect', x: shot.x, y: shot.y, from, by, direction });
      const nudge = layer === Layer.Boulder ? damage * world.tuning.KNOCKBACK_PER_DAMAGE * BOULDER_NUDGE : 0;
      applyForce(world.bodies, victim, direction.x * nudge, direction.y * nudge);
    } else if (shot.blastRadius === 0) {
      strike(world, { victim, damage, direction, knockback, by, cause, firer: shot.volley?.player.seat });
    }
    if (shot.behaviour) behaviourOf(shot.behaviour).onHit?.(world, shot, victim);
    for (const { ref, player } of world.effects) {
      if (player === shot.volley?.player) behaviourOf(ref).shotHit?.(world, shot, victim);
    }
    if (stopped) return;
  }
}

function end(world: World, shot: Shot): void {
  const { by, cause, damage, knockback } = shot;
  if (shot.blastRadius > 0)
    blast(world, {
      at: shot,
      radius: shot.blastRadius,
      by,
      cause,
      damage,
      knockback,
      firer: shot.volley?.player.seat,
    });
  if (shot.behaviour) behaviourOf(shot.behaviour).onEnd?.(world, shot);
}
