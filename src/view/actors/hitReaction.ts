// Every hit has a flash and a spring in scale. Both follow from the tick of the hit, so they need no state.
import type { DrawContext } from '../drawContext';
import { flashOf } from '../sprites/artwork';
import type { Pose } from '../sprites/pen';

const FLASH_TICKS = 7;
const HULL_FLASH = 0.55;
export const SPRING_TICKS = 18;

export function ticksSinceHurt({ world, tick }: DrawContext, index: number): number {
  const hurtTick = world.bodies.hurtTick[index];
  return hurtTick === 0 ? Infinity : Math.max(0, tick - hurtTick);
}

export function flashAfter(ticks: number): number {
  return ticks < FLASH_TICKS ? Math.min(1, 1.5 * (1 - ticks / FLASH_TICKS)) : 0;
}

/** A wobble that starts at 1 and dies away. */
export function springAfter(ticks: number): number {
  return ticks < SPRING_TICKS ? Math.cos(ticks * 0.55) * (1 - ticks / SPRING_TICKS) ** 2 : 0;
}

/** Draws a body's main sprite. Large bodies are hit all the time, so they react less. */
export function drawHull(context: DrawContext, name: string, index: number, pose: Pose, alpha = 1): void {
  const ticks = ticksSinceHurt(context, index);
  const lightness = Math.min(1, 3 / context.world.bodies.radius[index]);
  const sprung = { ...pose, scale: pose.scale * (1 + 0.22 * lightness * lightness * springAfter(ticks)) };
  context.pen.pose(name, sprung, alpha);
  context.pen.pose(flashOf(name), sprung, flashAfter(ticks) * context.hitFlash * lightness * HULL_FLASH);
}
