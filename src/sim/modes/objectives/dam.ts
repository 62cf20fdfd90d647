// Hold a narrow place against three waves that run down a lane at the Core. A beam powers the dam, which slows them
// until they pile up behind it, and leaks the more the deeper they do. Whatever gets past bursts on the Core.
import type { Disc } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { isOpenGround } from '../../run/arrivals';
import { behaviour } from '../../state/behaviour';
import { directionTo, heal, isHeld, livingIndex } from '../../state/body';
import type { FeatureKind } from '../../state/kinds';
import { Layer } from '../../state/layers';
import type { Objective } from '../../state/modes';
import type { Run } from '../../state/run';
import { strike } from '../../systems/combat/damage';
import { vanish } from '../../systems/combat/death';
import { attractEveryOrb } from '../../systems/combat/orbs';
import { spawnFeature } from '../../systems/spawn';
import { locateOnLane, pointOnLane } from '../../terrain/lane';
import { STRUCTURE_RADIUS } from '../../terrain/map';
import { TICKS_PER_SECOND, ticksIn } from '../../time';
import { isInBeam } from './beam';
import { handsFor, reachMilestone, weakenLanes } from './milestones';
import { disperse, flow, type River, wellUp } from './river';
import { sitesOf } from './sites';

/** Each comes after a lull, and pours for a time. Its size is for the first sector. */
export const WAVES = [
  { lullTicks: ticksIn(10), pourTicks: ticksIn(22), size: 1300 },
  { lullTicks: ticksIn(6), pourTicks: ticksIn(26), size: 2000 },
  { lullTicks: ticksIn(6), pourTicks: ticksIn(30), size: 3000 },
];
/** A wave is held once only this share of it is left, or this long after it has poured. */
const SPENT = { share: 0.04, ticks: ticksIn(26) };
/** A wave wells up this far from the dam, or at this share of the way to the gate if that is nearer. */
const UPSTREAM = { distance: 240, share: 0.7 };
/** How much larger a wave is for each unit of a sector's scale beyond 1. Its bodies are tougher too. */
const GROWTH = 0.3;
/** Across this much of the lane, a powered dam holds the swarm to a share of its speed, which grows with the pressure. */
export const FIELD = { depth: 10, leastPace: 0.03, paceWhenFull: 0.2 };
/** The pressure is 1 with `full` of the swarm within this length of the dam. */
const RESERVOIR = { length: 110, full: 480 };
/**
 * A full dam overflows this often. The head of the wave is hurled through, and each troop there that is not in a line
 * is swept back and loses the share `harm` of its health.
 */
const GUSH = { ticks: ticksIn(3), length: 45, speed: 95, harm: 0.25 };
/** The Core falls if this share of all the waves gets to it. */
const FATAL_SHARE = 0.032;
const CORE_REPAIR_SHARE = 0.12;
/** The share of their size that the sector's own herds keep. */
const HERD_SHARE = 0.55;
/** Troops stand this far behind the dam. Boulders are left this far behind it, at the edges of the lane. */
const BEHIND = { troops: 20, boulders: 24 };
/** The share of the gap's width over which the troops stand. */
const MUSTER_SHARE = 0.6;
/** The river keeps this far from each side of the gap. */
const BANK = 2;
/** This pressure, and this many past the dam, are worth a warning. */
export const OVERFLOWING = 0.85;
const LEAK = 40;

export interface Dam {
  /** Its radius is half the gap. */
  site: Disc;
  lane: number;
  /** How far along the lane it stands. */
  distance: number;
  /** How many have been held, and so the index of the one that is coming. */
  wave: number;
  /** When that one begins to pour, and how many of it have. */
  pourTick: number;
  poured: number;
  river: River;
  isPowered: boolean;
  /** How much of the swarm is piled up behind it, where 1 is full. */
  pressure: number;
  /** The tick from which it can overflow again. */
  gushTick: number;
}

function sizeOf({ sector, world }: Run, wave: number): number {
  return Math.round(WAVES[wave].size * (1 + GROWTH * (sector.plan.scale - 1)) * world.enemy.spawnRate);
}

/** How many of the river lie between two distances upstream of the dam. */
function countBetween({ river, distance }: Dam, from: number, to: number): number {
  let count = 0;
  for (const place of river.values())
    count += Number(place.distance > distance + from && place.distance < distance + to);
  return count;
}

function paceThrough({ isPowered, pressure }: Dam): number {
  return isPowered ? Math.min(1, FIELD.leastPace + FIELD.paceWhenFull * pressure * pressure) : 1;
}

function gush({ world }: Run, dam: Dam): void {
  const { tangentX, tangentY } = pointOnLane(world.lanes[dam.lane], dam.distance, 0);
  const direction = { x: -tangentX, y: -tangentY };
  const { bodies } = world;
  // It staggers nothing, or the wave would dash itself to pieces.
  const force = GUSH.speed * TICKS_PER_SECOND;
  dam.gushTick = world.tick + GUSH.ticks;
  world.raised.push({ type: 'overflow', ...dam.site, direction });
  for (const [handle, { distance }] of dam.river) {
    const index = livingIndex(world, handle);
    const upstream = distance - dam.distance;
    if (index !== NONE && !isHeld(world, index) && upstream > -FIELD.depth && upstream < GUSH.length)
      applyForce(
        bodies,
        index,
        direction.x * force * bodies.mass[index],
        direction.y * force * bodies.mass[index],
      );
  }
  for (const victim of world.physics.space.within(dam.site, GUSH.length, Layer.AllyTroop)) {
    if (world.troops.get(bodies.handle[victim])?.order) continue;
    const damage = bodies.maximumHealth[victim] * GUSH.harm;
    strike(world, { victim, damage, direction, by: 'enemy', cause: 'surge' });
  }
}

function pour(run: Run, dam: Dam): void {
  const { world } = run;
  const lane = world.lanes[dam.lane];
  const elapsed = world.tick - dam.pourTick;
  const size = sizeOf(run, dam.wave);
  if (elapsed === 0) world.raised.push({ type: 'surge', wave: dam.wave + 1, size });
  const due = size * Math.min(1, elapsed / WAVES[dam.wave].pourTicks);
  const spring = dam.distance + Math.min(UPSTREAM.distance, (lane.length - dam.distance) * UPSTREAM.share);
  while (dam.poured < due && wellUp(run, dam.river, lane, spring)) dam.poured++;
}

function burstOnCore(run: Run, { river }: Dam): void {
  const { world, sector } = run;
  const core = livingIndex(world, sector.core);
  if (core === NONE) return;
  const all = WAVES.reduce((sum, _, wave) => sum + sizeOf(run, wave), 0);
  const damage = world.bodies.maximumHealth[core] / (all * FATAL_SHARE);
  for (const index of world.physics.space.within(sector.map.core, STRUCTURE_RADIUS.core + 1, Layer.Swarm)) {
    if (!river.has(world.bodies.handle[index])) continue;
    strike(world, {
      victim: core,
      damage,
      direction: directionTo(world, index, core),
      by: 'enemy',
      cause: 'surge',
    });
    vanish(world, index);
  }
}

/** Leaves a boulder at either side, to throw or to plug the gap with, unless there is one about already. */
function leaveBoulders({ world }: Run, dam: Dam, boulder: FeatureKind): void {
  const lane = world.lanes[dam.lane];
  for (const side of [-1, 1]) {
    const at = pointOnLane(lane, dam.distance - BEHIND.boulders, (side * lane.width) / 2);
    const isTaken = world.physics.space.find(at.x, at.y, 3 * boulder.radius, Layer.Boulder) > 0;
    if (!isTaken && isOpenGround(world, at, boulder.radius)) spawnFeature(world, boulder, at);
  }
}

/** The share of the present wave that is dead, or has got to the Core. */
function spentShare(run: Run, { wave, poured, river }: Dam): number {
  return Math.max(0, poured - river.size) / sizeOf(run, wave);
}

function isOver(run: Run, dam: Dam): boolean {
  const sincePoured = run.world.tick - dam.pourTick - WAVES[dam.wave].pourTicks;
  return sincePoured >= SPENT.ticks || spentShare(run, dam) >= 1 - SPENT.share;
}

function endWave(run: Run, dam: Dam): void {
  const { world, sector } = run;
  const done = ++dam.wave;
  disperse(world, dam.river);
  reachMilestone(run, {
    deed: 'waveHeld',
    at: dam.site,
    left: WAVES.length - done,
    hands: handsFor(done, WAVES.length),
  });
  const core = livingIndex(world, sector.core);
  if (core !== NONE) heal(world, core, world.bodies.maximumHealth[core] * CORE_REPAIR_SHARE);
  attractEveryOrb(world);
  dam.poured = dam.pressure = 0;
  if (done < WAVES.length) dam.pourTick = world.tick + WAVES[done].lullTicks;
  else sector.herdShare = 1;
}

function advice({ world }: Run, dam: Dam): string {
  const seconds = Math.ceil((dam.pourTick - world.tick) / TICKS_PER_SECOND);
  if (seconds > 0)
    return `${dam.isPowered ? 'Drop squads at the dam' : 'Fly to the dam'}: a wave comes in ${seconds}`;
  if (!dam.isPowered) return 'The dam is open: fly back to power it';
  if (dam.pressure >= OVERFLOWING) return 'The dam is full: rally a line behind it';
  return countBetween(dam, -Infinity, -BEHIND.boulders) >= LEAK
    ? 'Stop the leak before it gets to the Core'
    : 'Thin the wave, or the dam will overflow';
}

export const dam = behaviour('dam', ({ boulder }: { boulder: FeatureKind }): Objective<Dam> => ({
  begin(run) {
    const [{ x, y, radius, lane }] = sitesOf(run, 'dam');
    const { distance } = locateOnLane(run.world.lanes[lane], { x, y });
    run.sector.herdShare = HERD_SHARE;
    // The pilot cannot leave the dam to prop up a lane.
    weakenLanes(run);
    const pourTick = run.world.tick + WAVES[0].lullTicks;
    return {
      site: { x, y, radius },
      lane,
      distance,
      wave: 0,
      pourTick,
      poured: 0,
      river: new Map(),
      isPowered: false,
      pressure: 0,
      gushTick: 0,
    };
  },
  tick(run, memory) {
    if (memory.wave === WAVES.length) return true;
    const { world } = run;
    memory.isPowered = isInBeam(world, memory.site);
    if (world.tick === memory.pourTick) leaveBoulders(run, memory, boulder);
    if (world.tick >= memory.pourTick) pour(run, memory);
    memory.pressure = countBetween(memory, 0, RESERVOIR.length) / (RESERVOIR.full * world.army.pylonDamage);
    const { distance, site } = memory;
    const narrows = {
      distance,
      halfWidth: site.radius - BANK,
      depth: FIELD.depth,
      pace: paceThrough(memory),
    };
    flow(run, memory.river, world.lanes[memory.lane], narrows);
    if (memory.pressure >= 1 && world.tick >= memory.gushTick) gush(run, memory);
    burstOnCore(run, memory);
    if (isOver(run, memory)) endWave(run, memory);
    return memory.wave === WAVES.length;
  },
  goals({ world }, { site, lane, distance }) {
    const { x, y, tangentX, tangentY } = pointOnLane(world.lanes[lane], distance - BEHIND.troops, 0);
    const muster = { x, y, radius: site.radius * MUSTER_SHARE };
    return [
      { ...site, task: 'stem', badge: 'dam-post', lane, muster, facing: { x: -tangentX, y: -tangentY } },
    ];
  },
  brief(run, memory) {
    const share = (memory.wave + spentShare(run, memory)) / WAVES.length;
    const gauge = { type: 'tally', label: 'Waves', value: memory.wave, most: WAVES.length, share } as const;
    return { line: advice(run, memory), gauge };
  },
}));
