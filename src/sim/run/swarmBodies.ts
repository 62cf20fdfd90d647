import type { Point } from '../math/vector';
import { NONE } from '../physics/bodies';
import { livingIndex, kindOf } from '../state/body';
import { byId } from '../state/content';
import { type SwarmKind, ELITE } from '../state/kinds';
import type { Run } from '../state/run';
import type { World } from '../state/world';
import { spawnSwarm } from '../systems/spawn';
import { locateOnLane } from '../terrain/lane';
import { isOpenGround } from './arrivals';
import { currentMix } from './clock';

// Which of the swarm comes next, and its coming onto the field.

function isAtItsMost(world: World, kind: SwarmKind): boolean {
  if (kind.mostAtOnce === undefined) return false;
  const living = world.actors.map(({ body }) => livingIndex(world, body)).filter((index) => index !== NONE);
  return living.filter((index) => kindOf(world, index) === kind).length >= kind.mostAtOnce;
}

export function pickSwarmKind(run: Run): SwarmKind {
  const kind = byId(run.content.swarm, run.world.random.pickKey(currentMix(run)));
  return isAtItsMost(run.world, kind) ? run.content.swarm[0] : kind;
}

/** For a crowd that an objective leads. One with a mind of its own would go after the ship. */
export function pickMindlessKind(run: Run): SwarmKind {
  const kind = pickSwarmKind(run);
  return kind.mind ? run.content.swarm[0] : kind;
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
