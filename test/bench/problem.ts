// The problem that every engine is set: discs that converge on a quarry, in Breakline's units.
import type { Point } from '../../src/sim/math/vector';
import type { Positions } from '../support/crowd';

export const SPACING = 3;
const SPEED = 17;
const FIRST_FILL = 0.35;
const PACKED_FILL = 0.9;
/** The share of the way to its wanted velocity that a peer's body goes in a tick. */
const EASING = 0.1;
const SETTLING_TICKS = 150;
const STIRRING_SPEED = 25;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The quarry stands at the origin, or circles. */
export type Motion = 'settled' | 'stirred';

export interface Engine {
  tick: () => void;
  /** In the order of spawning. */
  positions: () => Positions;
  /** The number of ticks in which its work repeats, if not 1. */
  cycle?: number;
}

export function crowdRadius(count: number, fill = FIRST_FILL) {
  return Math.sqrt(count / fill) * (SPACING / 2);
}

/** Evenly spread like a sunflower's seeds, so that no engine starts with an overlap to mend. */
export function startingPlaces(count: number): Point[] {
  return Array.from({ length: count }, (_, seed) => {
    const radius = crowdRadius(seed + 2);
    return { x: radius * Math.cos(seed * GOLDEN_ANGLE), y: radius * Math.sin(seed * GOLDEN_ANGLE) };
  });
}

/** Long enough for the outermost disc to arrive and settle. */
export function ticksToPack(count: number) {
  return Math.ceil(((crowdRadius(count) - crowdRadius(count, PACKED_FILL)) / SPEED) * 60) + SETTLING_TICKS;
}

/** The quarry's velocity. A stirring one circles from the middle of the packed crowd to its edge and back. */
export function quarryVelocity(motion: Motion, count: number, tick: number): Point {
  const speed = motion === 'stirred' ? STIRRING_SPEED : 0;
  const angle = (speed * tick) / 60 / (crowdRadius(count, PACKED_FILL) / 2);
  return { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
}

/** Eases a velocity, in place, towards the origin. `scale` is the engine's speed for one unit a second. */
export function converge(position: Point, velocity: Point, scale: number) {
  const perUnit = (SPEED * scale) / (Math.sqrt(position.x * position.x + position.y * position.y) || 1);
  velocity.x += (-position.x * perUnit - velocity.x) * EASING;
  velocity.y += (-position.y * perUnit - velocity.y) * EASING;
}

/** `scale` is the engine's length for one unit. */
export function positionsOf(points: readonly Point[], scale: number): Positions {
  return { count: points.length, x: points.map(({ x }) => x / scale), y: points.map(({ y }) => y / scale) };
}
