// The tide's coming and going. It wells up on a shore round the Core, and at the ebb it turns and runs back out.
import { FULL_TURN } from '../../math/trigonometry';
import { along, distanceBetween } from '../../math/vector';
import { Flag } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { STEERING_LIMIT } from '../../physics/queueing';
import { pickSwarmKind, release } from '../../run/swarmBodies';
import { shipPlaces } from '../../state/body';
import { Layer } from '../../state/layers';
import type { Run } from '../../state/run';
import { vanish } from '../../systems/combat/death';
import { TICK_SECONDS, ticksIn } from '../../time';
import { type Siege, type Wave, wayAt } from './siege';
import { WALL_RADIUS } from './wall';

/** The tide for which a wave's own size is given. */
const SMALLEST_TIDE = 2000;
/** The shore lies this far out, and farther by the ground that the tide already covers. */
export const SHORE = { radius: 240, depth: 40, areaPerBody: 9 };
/** A side reaches this many points of the compass either way, so four of them close the ring. */
const SIDE_SPREAD = 1;
const ALL_SIDES = 4;
/** The share of a wave that comes in a second: until all of it has, and then to make up its losses. */
const FLOW = { pouring: 1 / 12, renewing: 1 / 30 };
/** Nothing appears this near a ship. */
const SHIP_CLEARANCE = 30;
/** It runs out at this many times its speed, and is gone beyond a line that closes in from `from` to the shore. */
const EBB = { pace: 1.6, from: 700, closingTicks: ticksIn(9) };
export const DRAINING_TICKS = ticksIn(13);

/** How many of a wave stand at once. */
export function sizeOf({ size, share }: Wave, tide: number): number {
  return Math.round(size + (tide - SMALLEST_TIDE) * share);
}

export function pour(run: Run, siege: Siege, wave: Wave): void {
  const { world, sector } = run;
  const { random } = world;
  const size = sizeOf(wave, run.options.tide);
  // A deeper crowd dies faster, and would otherwise pay for a build that makes it the easier one.
  sector.orbShare = Math.sqrt(wave.size / size);
  const flow = siege.poured < size ? FLOW.pouring : FLOW.renewing;
  sector.spawnDebt = Math.min(sector.spawnDebt + size * flow * TICK_SECONDS, size - sector.swarmCount);
  if (sector.spawnDebt < 1) return;

  const covered = (sector.swarmCount * SHORE.areaPerBody * ALL_SIDES) / siege.sides.length;
  const shore = Math.sqrt(SHORE.radius * SHORE.radius + covered / (FULL_TURN / 2));
  const ships = shipPlaces(world);
  for (; sector.spawnDebt >= 1; sector.spawnDebt--, siege.poured++) {
    const way = wayAt(random.pick(siege.sides) + random.between(-SIDE_SPREAD, SIDE_SPREAD));
    const at = along(sector.map.core, way, shore + random.between(0, SHORE.depth));
    if (ships.every((ship) => distanceBetween(at, ship) >= SHIP_CLEARANCE))
      release(run, pickSwarmKind(run), at, sector.plan.scale);
  }
}

/** Drives what is outside the wall away. Whatever is inside fights on, as do the stragglers once it is over. */
export function drain({ world, sector }: Run, elapsedTicks: number): void {
  const { bodies } = world;
  const { count, x, y, layer, flags, stagger, speed, headingX, headingY } = bodies;
  const { core } = sector.map;
  const edge = EBB.from + (SHORE.radius - EBB.from) * Math.min(1, elapsedTicks / EBB.closingTicks);
  const isOver = elapsedTicks === DRAINING_TICKS;
  for (let index = 0; index < count; index++) {
    if (layer[index] !== Layer.Swarm) continue;
    const offsetX = x[index] - core.x;
    const offsetY = y[index] - core.y;
    const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
    if (isOver || distance < WALL_RADIUS || flags[index] & Flag.Held) flags[index] |= Flag.Hunts;
    else if (distance > edge) vanish(world, index);
    else if (stagger[index] === 0) {
      if (flags[index] & Flag.Hunts) bodies.wake(index);
      flags[index] &= ~Flag.Hunts;
      headingX[index] = offsetX / distance;
      headingY[index] = offsetY / distance;
      const pace = speed[index] * EBB.pace;
      steer(bodies, index, headingX[index] * pace, headingY[index] * pace, STEERING_LIMIT);
    }
  }
}
