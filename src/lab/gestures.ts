// Turns presses on the screen into the use of a tool, a pan or a pinch.
import { distanceBetween, type Point } from '../sim/read';
import type { Lab } from './lab';

/** In pixels: how far a press may miss a body by, and how far it may wander before it is a drag. */
const TOLERANCE = 10;
const DRAG_THRESHOLD = 4;

function midway(one: Point, other: Point): Point {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  /** A finger is `landing` until it moves or lifts, so that the first finger of a pinch paints nothing. */
  private mode: 'landing' | 'pressing' | 'dragging' | 'looking' = 'looking';

  constructor(private readonly lab: Lab) {}

  down(pointer: number, at: Point, by: 'primary' | 'secondary' | 'finger'): void {
    if (this.lab.isFlying) return;
    this.pointers.set(pointer, at);
    this.lab.tools.release();
    if (by === 'secondary' || this.pointers.size > 1) this.mode = 'looking';
    else if (by === 'finger' && this.lab.tools.current !== 'move') this.mode = 'landing';
    else this.press(at);
  }

  move(pointer: number, to: Point): void {
    const { camera, tools } = this.lab;
    const from = this.pointers.get(pointer);
    const isSettled = this.mode === 'dragging' || this.mode === 'looking';
    if (!from || (!isSettled && distanceBetween(from, to) < DRAG_THRESHOLD)) return;
    if (this.mode === 'landing') this.press(from);
    this.pointers.set(pointer, to);
    if (this.mode === 'looking') return this.look(pointer, from, to);
    this.mode = 'dragging';
    tools.drag(camera.toWorld(to));
  }

  up(pointer: number): void {
    const at = this.pointers.get(pointer);
    if (at && this.mode === 'landing') this.press(at);
    this.cancel(pointer);
  }

  cancel(pointer: number): void {
    if (this.pointers.delete(pointer)) this.lab.change(() => this.lab.tools.release());
  }

  private press(at: Point): void {
    const { camera, tools, paused } = this.lab;
    const acted = tools.press(camera.toWorld(at), TOLERANCE * camera.unitsPerPixel, paused);
    this.mode = acted ? 'pressing' : 'looking';
  }

  private look(pointer: number, from: Point, to: Point): void {
    const { camera } = this.lab;
    const other = [...this.pointers].find(([id]) => id !== pointer)?.[1];
    if (!other) return camera.pan(from, to);
    camera.pan(midway(from, other), midway(to, other));
    camera.zoom((distanceBetween(to, other) || 1) / (distanceBetween(from, other) || 1), midway(to, other));
  }
}
