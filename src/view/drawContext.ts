import {
  clamp,
  distanceBetween,
  NONE,
  type Player,
  type Point,
  type Run,
  shipIndex,
  type Telegraph,
  type World,
} from '../sim/read';
import type { Viewport } from './camera';
import { mix } from './easing';
import type { Pen } from './sprites/pen';
import type { ViewOptions } from './renderer';

/** One displayed frame: what every painter is handed. */
export interface DrawContext {
  pen: Pen;
  world: World;
  run: Run | null;
  view: Viewport;
  options: ViewOptions;
  blend: number;
  /** The tick on display, which lies between the world's last two. */
  tick: number;
  /** Game time since the battlefield appeared, and since the last frame. */
  time: number;
  seconds: number;
  /** The time by which to ease: `seconds`, or Infinity after a jump, which snaps everything into place. */
  easeSeconds: number;
  /** How strongly struck bodies turn pale, from 0 to 1. */
  hitFlash: number;
  /** At least 1. What must stay easy to find grows by this as the camera pulls back. */
  emphasis: number;
}

export function placeOf(
  { world: { bodies }, blend }: Pick<DrawContext, 'world' | 'blend'>,
  index: number,
): Point {
  return {
    x: mix(bodies.previousX[index], bodies.x[index], blend),
    y: mix(bodies.previousY[index], bodies.y[index], blend),
  };
}

/** The living ship that is nearest to a place, as it is shown. */
export function shipNearest(
  context: Pick<DrawContext, 'world' | 'blend'>,
  to: Point,
): (Point & { player: Player }) | undefined {
  const ships = context.world.players.flatMap((player) => {
    const index = shipIndex(context.world, player);
    return index === NONE ? [] : { ...placeOf(context, index), player };
  });
  return ships.sort((one, other) => distanceBetween(one, to) - distanceBetween(other, to)).at(0);
}

export function headingOf({ bodies }: World, index: number): number {
  return Math.atan2(bodies.headingY[index], bodies.headingX[index]);
}

export function healthOf({ bodies }: World, index: number): number {
  return Math.max(0, bodies.health[index] / bodies.maximumHealth[index]);
}

/** From 0 when a warning appears to 1 when its attack lands. */
export function progressOf({ tick }: DrawContext, { startTick, endTick }: Telegraph): number {
  return clamp((tick - startTick) / Math.max(1, endTick - startTick), 0, 1);
}
