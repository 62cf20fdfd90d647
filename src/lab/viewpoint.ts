// The Lab's camera. Screen places are CSS pixels in a canvas that fills the window.
import { LIVING } from '../sim/layers';
import { type Arena, clamp, type Point } from '../sim/math/vector';
import type { World } from '../sim/world';
import type { Viewport } from '../view/camera';
import { catchUp, mix } from '../view/easing';
import type { Bounds } from '../view/screen';

const HEIGHTS = { least: 24, most: 2000 };
/** An arena up to this wide is shown whole. In a larger one, the bodies are. */
const SMALL_ARENA = 320;
const BODY_MARGIN = 30;
const LEAST_FRAMED = 110;
const FOLLOW_LAG_SECONDS = 0.35;

function worthSeeing({ arena, bodies }: World): Viewport {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let index = 0; index < bodies.count; index++) {
    if (!(bodies.layer[index] & LIVING)) continue;
    [left, right] = [Math.min(left, bodies.x[index]), Math.max(right, bodies.x[index])];
    [top, bottom] = [Math.min(top, bodies.y[index]), Math.max(bottom, bodies.y[index])];
  }
  if (arena.width <= SMALL_ARENA || left > right) return { x: 0, y: 0, ...arena };
  const span = (from: number, to: number): number => Math.max(LEAST_FRAMED, to - from + BODY_MARGIN);
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: span(left, right),
    height: span(top, bottom),
  };
}

export class Viewpoint implements Viewport {
  x = 0;
  y = 0;
  height = LEAST_FRAMED;
  /** Asks for the field to be framed at the next `fitTo`. */
  wantsFraming = true;
  private screen: Arena = { width: 1, height: 1 };
  /** The middle of the part of the screen that no panel covers. */
  private middle: Point = { x: 0, y: 0 };

  get width(): number {
    return this.screen.width * this.unitsPerPixel;
  }

  get unitsPerPixel(): number {
    return this.height / this.screen.height;
  }

  /** Call once a frame, with the part of the screen that is clear of panels. */
  fitTo(screen: Arena, clear: Bounds, world: World): void {
    this.screen = screen;
    this.middle = { x: clear.left + clear.width / 2, y: clear.top + clear.height / 2 };
    if (this.wantsFraming) {
      const seen = worthSeeing(world);
      const unitsPerPixel = Math.max(seen.width / clear.width, seen.height / clear.height);
      this.height = clamp(unitsPerPixel * screen.height, HEIGHTS.least, HEIGHTS.most);
      this.pin(seen, this.middle);
      this.wantsFraming = false;
    }
    // Some of the arena always stays in view.
    this.x = clamp(
      this.x,
      -(world.arena.width + this.width / 2) / 2,
      (world.arena.width + this.width / 2) / 2,
    );
    this.y = clamp(
      this.y,
      -(world.arena.height + this.height / 2) / 2,
      (world.arena.height + this.height / 2) / 2,
    );
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: this.x + (x - this.screen.width / 2) * this.unitsPerPixel,
      y: this.y + (y - this.screen.height / 2) * this.unitsPerPixel,
    };
  }

  pan(from: Point, to: Point): void {
    this.pin(this.toWorld(from), to);
  }

  /** Above 1 goes closer. What lies under `about` stays there. */
  zoom(factor: number, about = this.middle): void {
    const anchor = this.toWorld(about);
    this.height = clamp(this.height / factor, HEIGHTS.least, HEIGHTS.most);
    this.pin(anchor, about);
  }

  follow(place: Point, seconds: number): void {
    const seen = this.toWorld(this.middle);
    const share = catchUp(seconds, FOLLOW_LAG_SECONDS);
    this.pin({ x: mix(seen.x, place.x, share), y: mix(seen.y, place.y, share) }, this.middle);
  }

  /** Moves so that a place in the world shows at a place on the screen. */
  private pin(place: Point, onScreen: Point): void {
    const there = this.toWorld(onScreen);
    this.x += place.x - there.x;
    this.y += place.y - there.y;
  }
}
