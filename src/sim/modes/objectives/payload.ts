// Get a bomb down its lane to the gate. Troops shoulder it on while a beam lifts it, throws drive it, and the enemy
// shoves it back.
import { clamp, type Disc, dot, type Point } from '../../math/vector';
import { Firmness, Flag, type Handle } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, discOf, isHeld, kindOf, positionOf } from '../../state/body';
import type { FeatureKind } from '../../state/kinds';
import { Layer, type Team, TROOP_LAYER } from '../../state/layers';
import type { Goal, Objective } from '../../state/modes';
import type { Run } from '../../state/run';
import type { World } from '../../state/world';
import { crush } from '../../systems/combat/bites';
import { kill, vanish } from '../../systems/combat/death';
import { setStation } from '../../systems/lanes/stations';
import { spawnFeature } from '../../systems/spawn';
import { followLane, type Lane, type LanePlace, locateOnLane, pointOnLane } from '../../terrain/lane';
import { STRUCTURE_RADIUS } from '../../terrain/map';
import { TICK_SECONDS } from '../../time';
import { isInBeam } from './beam';
import { fellGate, reachMilestone } from './milestones';
import { sitesOf } from './sites';
import { layTrack } from './track';

/** Speeds are for a track of this length, and in proportion on any other, so that each takes about as long. */
const STANDARD_LENGTH = 420;
/** Each troop within `reach` of its edge is worth this speed, up to `most` of them. A charging one counts as several. */
const SHOULDERS = { reach: 13, most: 6, speed: { ally: 0.4, enemy: 0.4 }, charging: 11 };
/** The share of its speed that the bomb loses in a second. */
const FRICTION = 1.2;
/** How hard it is drawn back to the middle of its track, for each unit that it has strayed. */
const CENTRING = 3;
const TRACK_GRIP = 200;
/** Nothing that is fixed in its way may stop it for good. */
const CRUSHING = { reach: 0.5, layers: Layer.Barricade | Layer.Boulder | Layer.Swarm };
/** It goes off this near the end of its track, which stops this short of the gate. */
const ARRIVAL = 3;
/** Troops stand this far behind or before its middle. Enemies within `notice` along the lane come to shove it. */
const ESCORT = { standOff: 12, radius: 5, notice: 30 };
/** Its track is in this many stretches, each with a stop behind it. */
export const STOPS = 4;
const THROW_WORTH = 400;
const BLAST = { radius: 170, damage: 150, speed: 130 };

export interface Payload {
  bomb: Handle;
  lane: number;
  readonly track: Lane;
  /** Where it is on its track. */
  place: LanePlace;
  /** It cannot be shoved back past this, the last stop that it has passed. */
  ratchet: number;
  /** How many of each side have their shoulders to it. */
  shoulders: Record<Team, number>;
  isLifted: boolean;
  hasGoneOff: boolean;
}

function shouldersOf(world: World, bomb: number, team: Team): number {
  const { bodies } = world;
  let [pushing, charging] = [0, 0];
  const reach = bodies.radius[bomb] + SHOULDERS.reach;
  for (const index of world.physics.space.within(positionOf(world, bomb), reach, TROOP_LAYER[team])) {
    const line = world.troops.get(bodies.handle[index])?.order?.line;
    const way = directionTo(world, index, bomb);
    if (line?.stage === 'charge' && dot(line.direction, way) > 0) charging++;
    else if (!isHeld(world, index)) pushing++;
  }
  return Math.min(SHOULDERS.most, pushing) + Math.min(SHOULDERS.most, charging) * SHOULDERS.charging;
}

/** Adds what the shoulders give to the speed that it has along its track, and takes away any across it. */
function roll(world: World, payload: Payload, bomb: number): void {
  const { bodies, army } = world;
  const { place, shoulders, track } = payload;
  const { tangentX, tangentY } = place;
  const forwards = payload.isLifted ? shoulders.ally * SHOULDERS.speed.ally * army.pylonDamage : 0;
  const pushed = (forwards - shoulders.enemy * SHOULDERS.speed.enemy) * (track.length / STANDARD_LENGTH);
  const speed = bodies.velocityX[bomb] * tangentX + bodies.velocityY[bomb] * tangentY;
  const free = speed + (pushed - speed) * FRICTION * TICK_SECONDS;
  const along = Math.max(free, (payload.ratchet - place.distance) * CENTRING);
  const across = -place.offset * CENTRING;
  steer(bodies, bomb, tangentX * along - tangentY * across, tangentY * along + tangentX * across, TRACK_GRIP);
}

function escortPost({ track, place }: Payload, side: 1 | -1): Disc {
  const { x, y } = pointOnLane(track, place.distance + side * ESCORT.standOff, 0);
  return { x, y, radius: ESCORT.radius };
}

/** The enemy's troops on its lane stay to shove it for as long as it will go back. */
function callShovers(world: World, payload: Payload, at: Point): void {
  const lane = world.lanes[payload.lane];
  const { distance } = locateOnLane(lane, at);
  const post =
    !payload.hasGoneOff && payload.place.distance > payload.ratchet + 1 ? escortPost(payload, 1) : null;
  for (const troop of world.troops.values()) {
    if (troop.team !== 'enemy' || troop.lane !== lane) continue;
    const isNear = Math.abs(troop.place.distance - distance) < ESCORT.notice;
    if (troop.station || isNear) setStation(world, troop, post);
  }
}

function passStops(run: Run, payload: Payload, at: Disc): void {
  const { track, place } = payload;
  const passed = Math.floor((place.distance / track.length) * STOPS);
  const ratchet = (track.length * passed) / STOPS;
  if (ratchet <= payload.ratchet) return;
  payload.ratchet = ratchet;
  if (passed === STOPS / 2) reachMilestone(run, { deed: 'bombHalfway', at, left: 1, hands: 1 });
}

function goOff(run: Run, payload: Payload, bomb: number): void {
  const { world } = run;
  const at = discOf(world, bomb);
  const direction = { x: payload.place.tangentX, y: payload.place.tangentY };
  payload.hasGoneOff = true;
  vanish(world, bomb);
  fellGate(run, direction);
  for (const index of world.physics.space.within(at, BLAST.radius / 2, Layer.EnemyTroop))
    kill(world, index, { by: 'ship', cause: 'shock-ring', direction: directionTo(world, bomb, index) });
  reachMilestone(run, { deed: 'bombBlast', at, left: 0, hands: 1, shock: BLAST });
}

function advice({ isLifted, shoulders, place, ratchet }: Payload): string {
  if (!isLifted) return 'Fly to the bomb, and drive it to the gate';
  if (shoulders.enemy > shoulders.ally && place.distance > ratchet + 1)
    return 'They are shoving it back: clear them off';
  return shoulders.ally === 0 ? 'Drop a squad to push the bomb' : 'Throw the swarm at the back of the bomb';
}

function goalOf({ world }: Run, payload: Payload): Goal {
  const bomb = world.bodies.indexOf(payload.bomb);
  return {
    ...discOf(world, bomb),
    task: 'push',
    badge: kindOf(world, bomb).id,
    lane: payload.lane,
    muster: escortPost(payload, -1),
    facing: { x: -payload.place.tangentX, y: -payload.place.tangentY },
    throwWorth: THROW_WORTH,
    isOneSided: true,
  };
}

export const payload = behaviour('payload', ({ bomb: kind }: { bomb: FeatureKind }): Objective<Payload> => ({
  begin(run) {
    const { world } = run;
    const [site] = sitesOf(run, 'payload');
    const lane = world.lanes[site.lane];
    const end = lane.length - STRUCTURE_RADIUS.gate - kind.radius - ARRIVAL;
    const track = layTrack(world, lane, site, [locateOnLane(lane, site).distance, end], kind.radius + 1);
    const bomb = spawnFeature(world, kind, site);
    world.bodies.flags[bomb] |= Flag.Invulnerable;
    world.bodies.firmness[bomb] = Firmness.Braced;
    // Only its track brakes it.
    world.bodies.drag[bomb] = 1;
    return {
      bomb: world.bodies.handle[bomb],
      lane: lane.index,
      track,
      place: locateOnLane(track, site),
      ratchet: 0,
      shoulders: { ally: 0, enemy: 0 },
      isLifted: false,
      hasGoneOff: false,
    };
  },
  tick(run, memory) {
    if (memory.hasGoneOff) return true;
    const { world } = run;
    const { track, place } = memory;
    const bomb = world.bodies.indexOf(memory.bomb);
    const at = positionOf(world, bomb);
    followLane(track, at, place);
    memory.isLifted = isInBeam(world, at);
    memory.shoulders = { ally: shouldersOf(world, bomb, 'ally'), enemy: shouldersOf(world, bomb, 'enemy') };
    roll(world, memory, bomb);
    crush(world, bomb, CRUSHING.reach, CRUSHING.layers, 'slam');
    passStops(run, memory, { ...at, radius: kind.radius });
    if (place.distance >= track.length - ARRIVAL) goOff(run, memory, bomb);
    callShovers(world, memory, at);
    return memory.hasGoneOff;
  },
  goals: (run, memory) => [goalOf(run, memory)],
  brief(_, memory) {
    const value = Math.floor(100 * clamp(memory.place.distance / memory.track.length, 0, 1));
    return { line: advice(memory), gauge: { type: 'percent', label: 'Bomb', value, most: 100 } };
  },
}));
