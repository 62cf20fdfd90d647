// How near two bodies may come, and which of them gives way.
import { type Bodies, Firmness, Flag, NO_SIDE } from './bodies';
import type { PhysicsTuning } from './tuning';

/** The least gap between the hulls of two friends. */
export const FRIENDLY_GAP = 0.5;

/** A boss larger than this keeps others out in proportion. */
const STANDARD_BOSS_RADIUS = 4.5;

/** How far beyond their spacing two bodies sense each other. */
export const SENSING_MARGIN = 1.2;

export function friendlySpacing(tuning: PhysicsTuning, radiusSum: number): number {
  return Math.max(tuning.ENEMY_SEPARATION_RADIUS, radiusSum + FRIENDLY_GAP);
}

/** How far from its centre a body keeps its movable friends; 0 for all but bosses. */
function keepOut(bodies: Bodies, tuning: PhysicsTuning, index: number): number {
  if (bodies.firmness[index] !== Firmness.Unyielding) return 0;
  return tuning.BOSS_SEPARATION_RADIUS * Math.max(1, bodies.radius[index] / STANDARD_BOSS_RADIUS);
}

/** How far from its centre a body takes up room. */
export function extentOf(bodies: Bodies, tuning: PhysicsTuning, index: number): number {
  return bodies.firmness[index] === Firmness.Unyielding
    ? Math.max(bodies.radius[index], keepOut(bodies, tuning, index))
    : bodies.radius[index];
}

export function areSolid(bodies: Bodies, first: number, second: number): boolean {
  const { layer, passes, firmness, flags } = bodies;
  if (flags[first] & flags[second] & Flag.Jointed) return false;
  if (firmness[first] === Firmness.Fixed && firmness[second] === Firmness.Fixed) return false;
  return ((passes[first] & layer[second]) | (passes[second] & layer[first])) === 0;
}

export function areHostile(bodies: Bodies, first: number, second: number): boolean {
  const { side } = bodies;
  return side[first] !== side[second] && side[first] !== NO_SIDE && side[second] !== NO_SIDE;
}

export function spacingBetween(bodies: Bodies, tuning: PhysicsTuning, first: number, second: number): number {
  const { side, radius, firmness } = bodies;
  const touching = radius[first] + radius[second];
  if (side[first] !== side[second]) return touching;
  const spacing = friendlySpacing(tuning, touching);
  if (Math.max(firmness[first], firmness[second]) !== Firmness.Unyielding) return spacing;
  return Math.max(spacing, keepOut(bodies, tuning, first), keepOut(bodies, tuning, second));
}

/** The part of a push or an impulse that the first body takes; the second takes the rest. */
export function shareOfFirst(bodies: Bodies, first: number, second: number): number {
  const { firmness, mass } = bodies;
  if (firmness[first] !== firmness[second]) return firmness[first] < firmness[second] ? 1 : 0;
  return mass[second] / (mass[first] + mass[second]);
}
