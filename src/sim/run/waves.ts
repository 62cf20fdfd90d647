// The swarm's comings: packs on the sector's wave profile, and stragglers brought back in ahead of the ship.
import { distanceBetween, type Point, unit } from '../math/vector';
import { Firmness, Flag, NONE } from '../physics/bodies';
import { face, kindOf, positionOf, shipIndex } from '../state/body';
import { byId } from '../state/content';
import { ELITE, type SwarmKind } from '../state/kinds';
import { Layer } from '../state/layers';
import type { Run } from '../state/run';
import type { World } from '../state/world';
import { vanish } from '../systems/combat/death';
import { spawnSwarm } from '../systems/spawn';
import { locateOnLane } from '../terrain/lane';
import { TICK_SECONDS, ticksIn } from '../time';
import { findArrival, isOpenGround, isOutOfSight, PACK_RADIUS, VIEW_BOX } from './arrivals';
import { currentPhase, enemyScale, overtimeFactor } from './clock';

export const MOST_SWARM = 2500;
/** Bodies that shoot or cast, at once. More would be noise and not threat. */
const MOST_ACTORS = 60;
const PACK_SIZE = 6;
const SHARE_AHEAD = 0.5;
const SHARE_FROM_ZONES = 0.2;
const LINE_GAP = 3.4;

const STRAGGLER_DISTANCE = 200;
/** Each body is checked for straggling once in this many ticks. */
const ROLL_CALL_TICKS = ticksIn(1);

export function pickSwarmKind(run: Run): SwarmKind {
  const { weights } = currentPhase(run);
  const kind = byId(
    run.content.swarm,
    run.world.random.pickWeighted(Object.keys(weights), (id) => weights[id]),
  );
  return kind.mind && run.world.actors.length >= MOST_ACTORS ? run.content.swarm[0] : kind;
}

function isOnLane({ lanes }: World, at: Point, radius: number): boolean {
  return lanes.some((lane) => Math.abs(locateOnLane(lane, at).offset) < lane.width / 2 + radius);
}

/** Spawns one swarm body, which may be an elite, unless the place is taken by a rock or lies outside the arena. */
export function release({ world, sector }: Run, kind: SwarmKind, at: Point, scale: number): number {
  if (!isOpenGround(world, at, kind.radius)) return NONE;
  // Rooted beside a pylon or a rock, it would make a pocket that troops walk into and never leave.
  if (kind.movement === 'fixed' && isOnLane(world, at, kind.radius)) return NONE;
  const elite =
    world.random.chance(sector.plan.eliteChance + world.enemy.eliteChance) &&
    isOpenGround(world, at, kind.radius * ELITE.radius);
  return spawnSwarm(world, kind, at, { scale, elite });
}

/** A line abreast, all on one heading across the ship. */
function sendLine(run: Run, kind: SwarmKind, length: number, centre: Point, ship: Point): void {
  const { world } = run;
  const heading = unit(ship.x - centre.x, ship.y - centre.y);
  for (let file = 0; file < length; file++) {
    const across = (file - (length - 1) / 2) * LINE_GAP;
    const at = { x: centre.x - heading.y * across, y: centre.y + heading.x * across };
    const index = isOutOfSight(ship, at) ? release(run, kind, at, enemyScale(run)) : NONE;
    if (index === NONE) continue;
    face(world, index, heading);
    // Past its first beat, in which it would choose a heading of its own.
    world.actors[world.actors.length - 1].beat = 1;
  }
}

function sendPack(run: Run, ship: number): void {
  const { world, sector } = run;
  const { random } = world;
  const shipAt = positionOf(world, ship);
  const ahead = random.chance(SHARE_AHEAD);
  const fromZone =
    !ahead && sector.map.spawnZones.length > 0 && random.chance(SHARE_FROM_ZONES / (1 - SHARE_AHEAD));
  const zone = fromZone ? random.pointIn(random.pick(sector.map.spawnZones)) : null;
  const centre = zone && isOutOfSight(shipAt, zone) ? zone : findArrival(world, ship, ahead);
  if (!centre) return;
  for (let member = 0; member < PACK_SIZE; member++) {
    const kind = pickSwarmKind(run);
    if (kind.lineLength) sendLine(run, kind, kind.lineLength, centre, shipAt);
    else
      release(run, kind, random.pointIn({ x: centre.x, y: centre.y, radius: PACK_RADIUS }), enemyScale(run));
  }
}

/** Puts the first packs at the nearest edges of the view, so that there is something to shoot at once. */
export function sendOpeningPacks(run: Run): void {
  const { world } = run;
  const ship = positionOf(world, shipIndex(world));
  for (const side of [-1, 1]) {
    const disc = { x: ship.x, y: ship.y + side * (VIEW_BOX.height / 2 + PACK_RADIUS), radius: PACK_RADIUS };
    for (let member = 0; member < PACK_SIZE; member++) {
      release(run, run.content.swarm[0], world.random.pointIn(disc), enemyScale(run));
    }
  }
}

/** Outrunning the swarm would otherwise roll it into a harmless ball. */
function recallStragglers(world: World, ship: number): void {
  const { bodies } = world;
  const shipAt = positionOf(world, ship);
  for (let index = world.tick % ROLL_CALL_TICKS; index < bodies.count; index += ROLL_CALL_TICKS) {
    if (bodies.layer[index] !== Layer.Swarm) continue;
    if (distanceBetween(shipAt, positionOf(world, index)) <= STRAGGLER_DISTANCE) continue;
    if (bodies.firmness[index] === Firmness.Fixed) vanish(world, index);
    const kind = kindOf(world, index);
    const follows = bodies.flags[index] & Flag.Crowd && !('lineLength' in kind);
    const at = follows ? findArrival(world, ship, true) : null;
    if (at) bodies.place(index, at.x, at.y);
  }
}

export function sendWaves(run: Run, ship: number): void {
  const { world, sector } = run;
  const rate = sector.plan.spawnRate * currentPhase(run).rate * world.enemy.spawnRate * overtimeFactor(run);
  sector.spawnDebt += rate * TICK_SECONDS;
  for (; sector.spawnDebt >= PACK_SIZE; sector.spawnDebt -= PACK_SIZE) {
    if (sector.swarmCount < MOST_SWARM) sendPack(run, ship);
  }
  recallStragglers(world, ship);
}
