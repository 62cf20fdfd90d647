import type { Arena, Point } from '../sim/read';
import type { Viewport } from './camera';

/** The canvas's place in the page, in CSS pixels. */
export interface Bounds extends Arena {
  left: number;
  top: number;
}

/** Finer than either of these costs much and shows nothing more. */
const MOST_PIXEL_RATIO = 2;
const MOST_PIXELS = 3840 * 2160;
/** However slow the device, a chaser needs this many to keep its shape. */
const LEAST_SHORT_SIDE = 420;

/** The canvas's size in its own pixels. A hidden parent has no size, but a canvas must have one. */
export function canvasSize(css: Arena, pixelRatio: number, resolution: number): Arena {
  const [width, height] = [Math.max(1, css.width), Math.max(1, css.height)];
  const full = Math.min(pixelRatio, MOST_PIXEL_RATIO, Math.sqrt(MOST_PIXELS / (width * height)));
  const ratio = Math.min(full, Math.max(full * resolution, LEAST_SHORT_SIDE / Math.min(width, height)));
  return { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
}

export function screenToWorld(view: Viewport, bounds: Bounds, { x, y }: Point): Point {
  return {
    x: view.x + ((x - bounds.left) / Math.max(1, bounds.width) - 0.5) * view.width,
    y: view.y + ((y - bounds.top) / Math.max(1, bounds.height) - 0.5) * view.height,
  };
}

export function worldToScreen(view: Viewport, bounds: Bounds, { x, y }: Point): Point {
  return {
    x: bounds.left + ((x - view.x) / view.width + 0.5) * bounds.width,
    y: bounds.top + ((y - view.y) / view.height + 0.5) * bounds.height,
  };
}
