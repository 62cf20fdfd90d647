import { keepHeading } from '../behaviours/enemies/sweep';
import { removeWhere } from '../lists';
import { rotate } from '../math/trigonometry';
import { clamp, directionBetween, distanceBetween, opposite, overlap, type Point } from '../math/vector';
import { Flag, NONE } from '../physics/bodies';
import {
  courseOf,
  distanceTo,
  face,
  kindOf,
  positionOf,
  shipIndex,
  shipIndices,
  shipPlaces,
} from '../state/body';
import { type Herd, byId } from '../state/content';
import { Layer } from '../state/layers';
import type { Run, ComingHerd } from '../state/run';
import type { World } from '../state/world';
import { vanish } from '../systems/combat/death';
import { ticksIn } from '../time';
import { isOutOfSight } from './arrivals';
import { overtimeFactor, enemyScale } from './clock';
import { type Ground, hasRoomToHatch, layInWait, layOut } from './herdPlaces';
import { pickSwarmKind, release } from './swarmBodies';

// The campaign's swarm comes in herds, to each sector's rhythm. A herd's places are chosen and shown first, and its
// bodies hatch in them a little later, so that one which must appear in view is no surprise. Where the map has lairs, a
// pool lies in one of them until a ship comes near.

export const HERD_WARNING_TICKS = ticksIn(1.5);
/** A herd lies in wait for this long at most. */
const PATIENCE_TICKS = ticksIn(20);
/** The share of herds that come from where the ship is heading. */
const SHARE_AHEAD = 0.6;
/** Radians to either side of the ship's course. */
const AHEAD_SPREAD = 0.6;
/** Nothing hatches this near a ship, so that flying into a warning is not punished with a bite. */
const SAFE_DISTANCE = 9;
const STRAGGLER_DISTANCE = 210;
/** A herd that lies in wait wakes for a ship within this of its edge. */
const HEARING = 25;

function announce({ world }: Run, { herd, places }: ComingHerd): void {
  const ships = shipPlaces(world);
  const inView = places.some((at) => ships.some((ship) => !isOutOfSight(ship, at)));
  world.raised.push({ type: 'herd', shape: herd.shape, size: places.length, inView });
}

/** A herd that lies in wait gives the usual warning when a ship comes near, or when its patience ends. */
function stir(run: Run, coming: ComingHerd): void {
  const { world } = run;
  const { lair } = coming;
  if (!lair || lair.isAwake) return;
  const isHeard = shipIndices(world).some((ship) => overlap(lair, positionOf(world, ship), HEARING));
  if (!isHeard && coming.tick > world.tick + HERD_WARNING_TICKS) return;
  lair.isAwake = true;
  coming.tick = world.tick + HERD_WARNING_TICKS;
  coming.places = coming.places.filter((at) => hasRoomToHatch(world, at));
  announce(run, coming);
}

/** From ahead of the ship, or else from the side of a lair. */
function wayOfHerd({ world, sector }: Run, ship: number): Point {
  const { random } = world;
  if (random.chance(SHARE_AHEAD))
    return rotate(courseOf(world, ship), random.between(-AHEAD_SPREAD, AHEAD_SPREAD));
  if (sector.map.lairs.length === 0) return random.direction();
  const [lair, at] = [random.pick(sector.map.lairs), positionOf(world, ship)];
  return directionBetween(at, lair);
}

/** Whether a body of a hunting kind is being led somewhere else, as a river is. */
function isOtherwiseLed(world: World, index: number): boolean {
  const kind = kindOf(world, index);
  return kind.role === 'swarm' && kind.movement === 'hunts' && (world.bodies.flags[index] & Flag.Hunts) === 0;
}

/** Takes off the field what the ships have left far behind, which would otherwise roll into a harmless ball. */
function recallStragglers(world: World): number {
  const { bodies } = world;
  const ships = shipIndices(world);
  let recalled = 0;
  for (let index = 0; index < bodies.count; index++) {
    if (bodies.layer[index] !== Layer.Swarm || isOtherwiseLed(world, index)) continue;
    if (ships.some((ship) => distanceTo(world, ship, index) <= STRAGGLER_DISTANCE)) continue;
    vanish(world, index);
    recalled++;
  }
  return recalled;
}

function warnOfHerd(run: Run, herd: Herd): void {
  const { world, sector } = run;
  // Stragglers come again with the herd.
  const stragglers = herd.kind ? 0 : recallStragglers(world);
  const waiting = sector.comingHerds.reduce((sum, { places }) => sum + places.length, 0);
  const room = sector.plan.mostSwarm - sector.swarmCount - waiting;
  const wanted = herd.size * (herd.kind ? 1 : sector.herdShare) * world.enemy.spawnRate * overtimeFactor(run);
  const size = stragglers + Math.round(clamp(room, herd.kind ? herd.size : 0, wanted));
  if (size === 0) return;
  const ship = world.random.pick(shipIndices(world));
  const sized = { ...herd, size };
  const inWait = herd.shape === 'pool' ? layInWait(run, sized, positionOf(world, ship)) : undefined;
  const tick = world.tick + (inWait ? PATIENCE_TICKS : 0) + HERD_WARNING_TICKS;
  const coming = { tick, ...(inWait ?? layOut(run, sized, ship, wayOfHerd(run, ship))) };
  sector.comingHerds.push(coming);
  if (!inWait) announce(run, coming);
}

function hatch(run: Run, { herd, way, places }: Ground): void {
  const { world } = run;
  const ships = shipPlaces(world);
  for (const at of places) {
    if (ships.some((ship) => distanceBetween(at, ship) <= SAFE_DISTANCE)) continue;
    const kind = herd.kind ? byId(run.content.swarm, herd.kind) : pickSwarmKind(run);
    const index = release(run, kind, at, enemyScale(run));
    if (index === NONE) continue;
    face(world, index, opposite(way));
    if (herd.shape === 'line' && kind.mind) keepHeading(world.actors[world.actors.length - 1]);
  }
}

/** Brings a herd on with no warning. It comes from `way` if there is room. */
export function hatchAtOnce(run: Run, herd: Herd, way: Point, inView = false): void {
  const size = Math.round(herd.size * run.world.enemy.spawnRate);
  hatch(run, layOut(run, { ...herd, size }, shipIndices(run.world)[0], way, inView));
}

/** The first herd is there from the start, by the shortest way, so that there is something to shoot at once. */
export function sendOpeningHerd(run: Run): void {
  const { y } = positionOf(run.world, shipIndex(run.world));
  hatchAtOnce(run, run.sector.plan.herds[0], { x: 0, y: y > 0 ? -1 : 1 });
}

export function sendHerds(run: Run): void {
  const { world, sector } = run;
  const { herds } = sector.plan;
  let due = world.tick % herds.reduce((sum, { seconds }) => sum + ticksIn(seconds), 0);
  for (const herd of herds) {
    if (due === 0) warnOfHerd(run, herd);
    due -= ticksIn(herd.seconds);
  }
  removeWhere(sector.comingHerds, (coming) => {
    stir(run, coming);
    if (coming.tick <= world.tick) hatch(run, coming);
    return coming.tick <= world.tick;
  });
}
