// What the pointer does to the field. Every place here is in world units.
import { distanceBetween, livingIndex, NONE, type Point, positionOf } from '../sim/read';
import { mix } from '../view/easing';
import type { Bench } from './bench';
import { bodyAt, carry, pull } from './grip';
import { type Brush, erase, paint, paintsMany, reachOf } from './paint';
import { placeIn } from './snapshot';

export type Tool = 'move' | 'paint' | 'erase' | 'blast' | 'fly';

/** A quick stroke is filled in with dabs this share of the brush's reach apart, but no more than so many. */
const DAB_GAP = 0.5;
const MOST_DABS = 48;

interface Stroke {
  at: Point;
  /** From the pointer to the centre of the body it holds. */
  offset: Point;
  /** A click only selects, and so leaves the field unedited. */
  isDragging: boolean;
}

export class Tools {
  current: Tool = 'move';
  readonly brush: Brush = {
    kind: 'chaser',
    team: 'ally',
    radius: 10,
    passive: false,
    harmless: false,
    invulnerable: false,
  };
  readonly eraser = { radius: 8 };
  readonly blast = { radius: 24, speed: 70, damage: 0 };
  /** The last dab was cut short by a limit. */
  isFull = false;
  private stroke: Stroke | null = null;

  constructor(private readonly bench: Bench) {}

  /** The radius that the present tool acts on, or 0. */
  get reach(): number {
    if (this.current === 'paint') return reachOf(this.bench, this.brush);
    if (this.current === 'erase') return this.eraser.radius;
    return this.current === 'blast' ? this.blast.radius : 0;
  }

  /** `tolerance` is how far a press may miss a body by. Returns false if there was nothing to act on. */
  press(at: Point, tolerance: number): boolean {
    const { bench, current } = this;
    if (current === 'fly') return false;
    if (current === 'move') return this.grab(at, tolerance);
    bench.remember();
    this.stroke = { at, offset: { x: 0, y: 0 }, isDragging: false };
    if (current === 'blast') this.layCharge(at);
    else this.dab(at, true);
    return true;
  }

  drag(to: Point, isPaused: boolean): void {
    const { bench, current, stroke } = this;
    if (!stroke) return;
    const from = stroke.at;
    stroke.at = to;
    if (current === 'move') {
      if (!stroke.isDragging) bench.remember();
      stroke.isDragging = bench.edited = true;
      if (isPaused) carry(bench.world, bench.selected, this.heldAt(stroke));
    } else if (current === 'erase' || (current === 'paint' && paintsMany(bench, this.brush))) {
      const dabs = Math.min(MOST_DABS, Math.ceil(distanceBetween(from, to) / (this.reach * DAB_GAP)));
      for (let dab = 1; dab <= dabs; dab++) {
        this.dab({ x: mix(from.x, to.x, dab / dabs), y: mix(from.y, to.y, dab / dabs) }, false);
      }
    }
  }

  release(): void {
    this.stroke = null;
  }

  /** Call before each tick. */
  hold(): void {
    const { bench, stroke } = this;
    if (!stroke?.isDragging) return;
    pull(bench.world, bench.selected, this.heldAt(stroke));
    bench.edited = true;
  }

  private heldAt({ at, offset }: Stroke): Point {
    return { x: at.x + offset.x, y: at.y + offset.y };
  }

  private grab(at: Point, tolerance: number): boolean {
    const { world } = this.bench;
    const body = bodyAt(world, at, tolerance);
    if (body === NONE) return false;
    this.bench.selected = body;
    const centre = positionOf(world, livingIndex(world, body));
    this.stroke = { at, offset: { x: centre.x - at.x, y: centre.y - at.y }, isDragging: false };
    return true;
  }

  private dab(at: Point, isPress: boolean): void {
    if (this.current === 'erase') erase(this.bench, { ...at, ...this.eraser });
    this.isFull = this.current === 'paint' && !paint(this.bench, this.brush, at, isPress);
  }

  /** A blast joins the script, so one laid while paused waits for the next tick, and is saved. */
  private layCharge({ x, y }: Point): void {
    const { world, script } = this.bench.staging;
    script.push({ tick: world.tick, blast: { at: placeIn(world, x, y), ...this.blast } });
    this.bench.edited = true;
  }
}
