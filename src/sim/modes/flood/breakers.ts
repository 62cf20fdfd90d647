// Breakers lead a wave. Each takes its stand beyond the reach of the wall, and hurls all that lies between at it.
// That leaves a lane open for a moment, which is the pilot's way to it through any depth of tide.
import { removeWhere } from '../../lists';
import { along, distanceBetween, opposite, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { STEERING_LIMIT } from '../../physics/queueing';
import { gainSupply } from '../../run/squads';
import { behaviour } from '../../state/behaviour';
import { discOf, face, isHeld, livingIndex, positionOf } from '../../state/body';
import type { BlowAct } from '../../state/kinds';
import { ALLIES, Layer } from '../../state/layers';
import type { Run } from '../../state/run';
import type { World } from '../../state/world';
import { blast } from '../../systems/combat/blast';
import { strike } from '../../systems/combat/damage';
import { kill, vanish } from '../../systems/combat/death';
import { shove } from '../../systems/combat/knockback';
import { telegraph } from '../../systems/combat/telegraphs';
import { spawnSwarm } from '../../systems/spawn';
import { ticksIn } from '../../time';
import { type Breaker, COMPASS, type Section, type Siege, type SiegePlan, waveOf, wayAt } from './siege';
import { SHORE } from './tide';
import { isBreached, strainSection, WALL_RADIUS } from './wall';

const CAUSE = 'breaker';
/** From the Core. No troop's weapon, and no throw from inside the wall, goes so far. */
export const STAND = WALL_RADIUS + 100;
/** The first comes this long before its wave, and the last this share of the way through it. */
const COMING = { leadTicks: ticksIn(4), lastShare: 0.75 };
const HEALTH_PER_WAVE = 0.08;
/** It closes on its stand at this many times the distance a second, and begins from this near. */
const ARRIVAL = { rate: 2, slack: 6 };
export const BLOW = {
  warnTicks: ticksIn(2),
  everyTicks: ticksIn(5),
  width: 20,
  speed: 120,
  strain: 0.22,
  knockback: 0.3,
  /** How far past a wall that stops it the troops still feel it. */
  spill: 16,
};
/** The share of its health that each loses to a blow. */
const HARM: Readonly<Record<number, number>> = {
  [Layer.Ship]: 0.2,
  [Layer.AllyTroop]: 0.3,
  [Layer.Core]: 0.05,
};
const DEATH = { radius: 55, damage: 60, speed: 90, supply: 10 };

/** Troops cannot harm it. Slams and an aimed weapon count in full, and only `strayShare` of a ship's other fire. */
export const shrugsOffStrays = behaviour(
  'shrugsOffStrays',
  ({ strayShare }: { strayShare: number }): BlowAct =>
    ({ players }, blow) => {
      const isAimed = blow.by === 'ship' && players.some(({ ship }) => ship.weapons[0].id === blow.cause);
      if (blow.by !== 'slam' && !isAimed) blow.damage *= blow.by === 'ship' ? strayShare : 0;
    },
);

/** A point of the compass within the wave's sides, and one that no other breaker has while any is free. */
function bearingFor({ random }: World, { sides, breakers }: Siege): number {
  const bearings = sides.flatMap((side) =>
    [-1, 0, 1].map((turn) => (side + turn + COMPASS.length) % COMPASS.length),
  );
  const free = bearings.filter((bearing) => breakers.every((other) => other.bearing !== bearing));
  return random.pick(free.length > 0 ? free : bearings);
}

export function sendBreakers({ world, sector }: Run, plan: SiegePlan, siege: Siege): void {
  const { breakers, seconds } = waveOf(plan, siege);
  const gap = (ticksIn(seconds) * COMING.lastShare) / Math.max(2, breakers - 1);
  const dueTick = siege.pourTick - COMING.leadTicks + gap * siege.breakersSent;
  if (siege.breakersSent === breakers || world.tick < dueTick) return;
  const bearing = bearingFor(world, siege);
  const at = along(sector.map.core, wayAt(bearing), SHORE.radius);
  const index = spawnSwarm(world, plan.breaker, at, { scale: 1 + HEALTH_PER_WAVE * siege.wave });
  if (index === NONE) return;
  siege.breakersSent++;
  siege.breakers.push({ body: world.bodies.handle[index], bearing, blowTick: NONE });
  world.raised.push({ type: 'breakerArrive', ...at, side: COMPASS[bearing] });
}

/** How far along a blow's lane a disc lies, or Infinity if it is clear of the lane. */
function placeInLane(from: Point, way: Point, { x, y }: Point, radius: number): number {
  const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = (y - from.y) * way.x - (x - from.x) * way.y;
  return ahead > 0 && Math.abs(aside) < BLOW.width / 2 + radius ? ahead : Infinity;
}

/** The first wall in a blow's way. With none, it goes on to the Core. */
function aimOf(
  { sector }: Run,
  { sections }: Siege,
  from: Point,
  way: Point,
): { wall: Section | null; reach: number } {
  let aim = { wall: null as Section | null, reach: distanceBetween(from, sector.map.core) };
  for (const wall of sections) {
    const reach = placeInLane(from, way, wall, BLOW.width / 4);
    if (reach < aim.reach && !isBreached(wall)) aim = { wall, reach };
  }
  return aim;
}

function batter(run: Run, siege: Siege, breaker: number, direction: Point): void {
  const { world } = run;
  const { bodies } = world;
  const from = positionOf(world, breaker);
  const { wall, reach } = aimOf(run, siege, from, direction);
  const blow = { direction, by: 'enemy', cause: CAUSE } as const;
  const middle = along(from, direction, reach / 2);
  for (const victim of world.physics.space.within(middle, reach / 2 + BLOW.spill, Layer.Swarm | ALLIES)) {
    const ahead = placeInLane(from, direction, positionOf(world, victim), bodies.radius[victim]);
    if (bodies.layer[victim] !== Layer.Swarm) {
      const damage = bodies.maximumHealth[victim] * HARM[bodies.layer[victim]];
      if (ahead <= reach + BLOW.spill) strike(world, { ...blow, victim, damage, knockback: BLOW.knockback });
    } else if (ahead <= reach && bodies.kind[victim] !== bodies.kind[breaker] && !isHeld(world, victim)) {
      shove(world, victim, direction, BLOW.speed);
      kill(world, victim, blow);
    }
  }
  world.raised.push({ type: 'breakerBlow', ...from, direction, reach });
  if (wall) strainSection(world, wall, BLOW.strain, CAUSE);
}

function work(run: Run, siege: Siege, breaker: Breaker, index: number): void {
  const { world, sector } = run;
  const outwards = wayAt(breaker.bearing);
  const direction = opposite(outwards);
  const at = positionOf(world, index);
  const stand = along(sector.map.core, outwards, STAND);
  const toGo = distanceBetween(at, stand);
  const pace = Math.min(ARRIVAL.rate, world.bodies.speed[index] / Math.max(1, toGo));
  steer(world.bodies, index, (stand.x - at.x) * pace, (stand.y - at.y) * pace, STEERING_LIMIT);
  face(world, index, direction);

  if (breaker.blowTick === NONE && toGo < ARRIVAL.slack) breaker.blowTick = world.tick + BLOW.warnTicks;
  if (world.tick === breaker.blowTick - BLOW.warnTicks) {
    const { reach } = aimOf(run, siege, at, direction);
    telegraph(world, index, { shape: 'line', ticks: BLOW.warnTicks, direction, reach, width: BLOW.width });
  } else if (world.tick === breaker.blowTick) {
    batter(run, siege, index, direction);
    breaker.blowTick += BLOW.everyTicks;
  }
}

export function workBreakers(run: Run, siege: Siege): void {
  removeWhere(siege.breakers, (breaker) => {
    const index = livingIndex(run.world, breaker.body);
    if (index !== NONE) work(run, siege, breaker, index);
    return index === NONE;
  });
}

/** Its end clears the ground round it, which is the pilot's way home. */
export function burstBreaker(run: Run, { x, y }: Point): void {
  const { radius, damage, speed, supply } = DEATH;
  run.world.raised.push({ type: 'breakerDown', x, y });
  blast(run.world, { at: { x, y }, radius, damage, speed, by: 'slam', cause: 'shock-ring' });
  gainSupply(run, supply);
}

/** Those that outlast their wave sink with it. */
export function sinkBreakers(world: World, { breakers }: Siege): void {
  for (const { body } of breakers.splice(0)) {
    const index = livingIndex(world, body);
    if (index === NONE) continue;
    world.raised.push({ type: 'brood', ...discOf(world, index) });
    vanish(world, index);
  }
}
