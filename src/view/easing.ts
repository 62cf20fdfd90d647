import { clamp, type Point } from '../sim/read';

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** The share of a gap to close in one frame, so that easing is the same at every frame rate. */
export function catchUp(seconds: number, lagSeconds: number): number {
  return 1 - Math.exp(-seconds / lagSeconds);
}

/** Fast at first, and coming gently to 1. */
export function easeOut(progress: number): number {
  const left = 1 - clamp(progress, 0, 1);
  return 1 - left * left * left;
}

/** Falls from 1 to 0 as `age` reaches `life`. */
export function remaining(age: number, life: number): number {
  return clamp(1 - age / life, 0, 1);
}
