// The Lab's camera. Screen places are CSS pixels in a canvas that fills the window.
import { type Arena, clamp, LIVING, type Point, type World } from '../sim/read';
import type { Viewport } from '../view/camera';
import { catchUp, mix } from '../view/easing';
import type { Bounds } from '../view/screen';

const HEIGHTS = { least: 24, most: 2000 };
const BODY_MARGIN = 30;
const LEAST_FRAMED = 110;
const FOLLOW_LAG_SECONDS = 0.35;

/** A view that holds every living body, or the arena if there is none. */
export function viewOfBodies({ terrain: { arena }, bodies }: World): Viewport {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let index = 0; index < bodies.count; index++) {
    if (!(bodies.layer[index] & LIVING)) continue;
    [left, right] = [Math.min(left, bodies.x[index]), Math.max(right, bodies.x[index])];
    [top, bottom] = [Math.min(top, bodies.y[index]), Math.max(bottom, bodies.y[index])];
  }
  if (left > right) return { x: 0, y: 0, ...arena };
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
  /** What to bring into view at the next `fitTo`, when the panels' sizes are known. */
  wanted: Viewport | null = null;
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
  fitTo(screen: Arena, clear: Bounds, arena: Arena): void {
    this.screen = screen;
    this.middle = { x: clear.left + clear.width / 2, y: clear.top + clear.height / 2 };
    const { wanted } = this;
    if (wanted && clear.width > 0 && clear.height > 0) {
      const unitsPerPixel = Math.max(wanted.width / clear.width, wanted.height / clear.height);
      this.height = clamp(unitsPerPixel * screen.height, HEIGHTS.least, HEIGHTS.most);
      this.pin(wanted, this.middle);
      this.wanted = null;
    }
    // Some of the arena always stays in view.
    const [reachX, reachY] = [arena.width / 2 + this.width / 4, arena.height / 2 + this.height / 4];
    this.x = clamp(this.x, -reachX, reachX);
    this.y = clamp(this.y, -reachY, reachY);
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
