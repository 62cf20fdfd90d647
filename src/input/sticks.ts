import { distanceBetween, magnitude, type Point } from '../sim/read';

export const CENTRED: Readonly<Point> = { x: 0, y: 0 };

/** Worn sticks rest as far out as 0.15 on each axis, which is 0.21 from the centre. */
export const THRUST_DEAD_ZONE = 0.24;
/** Wider, so that a released stick's rebound does not fire backwards. */
export const AIM_DEAD_ZONE = 0.35;
/** Few sticks reach 1 in every direction. */
const FULL_TILT = 0.92;

/** Keeps the direction, and stretches the length so that it rises from 0 at the dead zone's edge to 1. */
export function applyDeadZone(x: number, y: number, deadZone: number): Point {
  const length = magnitude(x, y);
  if (!(length > deadZone)) return CENTRED;
  const scale = Math.min(1, (length - deadZone) / (FULL_TILT - deadZone)) / length;
  return { x: x * scale, y: y * scale };
}

export function isTilted(stick: Point): boolean {
  return stick.x !== 0 || stick.y !== 0;
}

/** A stick that appears under a thumb. Positions are in CSS pixels. */
export interface FloatingStick {
  pointerId: number;
  base: Point;
  thumb: Point;
}

export const STICK_RADIUS = 44;
const THUMB_DEAD_ZONE = 0.14;
/** A thumb rolls on a button that it holds, and that is not yet a drag. */
export const BUTTON_DEAD_ZONE = 0.4;

/** The base trails a thumb that overshoots, so that turning round never takes more than one diameter. */
export function dragStick(stick: FloatingStick, thumb: Point): FloatingStick {
  const kept = Math.min(1, STICK_RADIUS / distanceBetween(stick.base, thumb));
  const base = { x: thumb.x + (stick.base.x - thumb.x) * kept, y: thumb.y + (stick.base.y - thumb.y) * kept };
  return { ...stick, base, thumb };
}

export function tiltOf(stick: FloatingStick | null, deadZone = THUMB_DEAD_ZONE): Point {
  if (!stick) return CENTRED;
  const { base, thumb } = stick;
  return applyDeadZone((thumb.x - base.x) / STICK_RADIUS, (thumb.y - base.y) / STICK_RADIUS, deadZone);
}
