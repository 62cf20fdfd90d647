// How a sector changes with time.
import type { SwarmMix } from '../state/content';
import type { Run } from '../state/run';
import { ticksIn } from '../time';

export const OVERTIME_TICK = ticksIn(300);
const MIX_TICKS = ticksIn(30);
/** In overtime the enemy gains its whole strength again in this time, without limit, so every run ends. */
const OVERTIME_GROWTH_TICKS = ticksIn(20);

export function currentMix({ sector: { plan }, world }: Run): SwarmMix {
  return plan.mixes[Math.floor(world.tick / MIX_TICKS) % plan.mixes.length];
}

/** 1 until overtime, and ever more after it. */
export function overtimeFactor({ world }: Run): number {
  return 1 + Math.max(0, world.tick - OVERTIME_TICK) / OVERTIME_GROWTH_TICKS;
}

/** By how much a cleared sector beat overtime. */
export function ticksToSpare({ sector }: Run): number {
  return Math.max(0, OVERTIME_TICK - sector.clearedTick);
}

/** What the health and damage of an enemy spawned now are multiplied by. */
export function enemyScale(run: Run): number {
  return run.sector.plan.scale * overtimeFactor(run);
}
