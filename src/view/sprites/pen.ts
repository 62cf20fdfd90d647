import { type Disc, distanceBetween, FULL_TURN, type Point } from '../../sim/read';
import { sees, type Viewport } from '../camera';
import type { SpriteLayer } from './layer';
import type { Sheet } from './sheet';

/** Where and how large a sprite is drawn. */
export interface Pose extends Point {
  angle: number;
  scale: number;
}

export const TOP = -FULL_TURN / 4;

/** Draws sprites by name, and leaves out what is off the screen. Crowds go to `layer` directly. */
export class Pen {
  constructor(
    readonly layer: SpriteLayer,
    readonly sheet: Sheet,
    private readonly view: Viewport,
  ) {}

  stamp(name: string, at: Point, scale = 1, alpha = 1, angle = 0): void {
    this.stretch(name, at, angle, scale, scale, alpha);
  }

  pose(name: string, pose: Pose, alpha = 1): void {
    this.stretch(name, pose, pose.angle, pose.scale, pose.scale, alpha);
  }

  stretch(name: string, at: Point, angle: number, scaleX: number, scaleY: number, alpha = 1): void {
    const sprite = this.sheet.sprite(name);
    const reach = (sprite.width * scaleX + sprite.height * scaleY) / 2;
    if (alpha <= 0 || !sees(this.view, at.x, at.y, reach)) return;
    this.layer.draw(sprite, at.x, at.y, Math.cos(angle), Math.sin(angle), scaleX, scaleY, alpha);
  }

  /** A soft light of the given radius. */
  glow(colour: string, at: Point, radius: number, alpha: number): void {
    const name = `glow-${colour}`;
    this.stamp(name, at, (2 * radius) / this.sheet.sprite(name).width, alpha);
  }

  /** The streak behind something that moves along `heading`. */
  tail(colour: string, head: Point, heading: number, length: number, width: number, alpha: number): void {
    const name = `tail-${colour}`;
    this.stretch(
      name,
      ahead(head, heading, -length / 2),
      heading,
      length / this.sheet.sprite(name).width,
      width,
      alpha,
    );
  }

  /** `overlap` lengthens it, to close the joints of a curve. */
  line(strip: string, from: Point, to: Point, width: number, alpha = 1, overlap = 0): void {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const length = distanceBetween(from, to) + overlap;
    this.stretch(strip, middle, angleTo(from, to), length, width, alpha);
  }

  arc(strip: string, circle: Disc, width: number, alpha = 1, from = 0, sweep = FULL_TURN): void {
    const { x, y, radius } = circle;
    if (alpha <= 0 || !sees(this.view, x, y, radius + width)) return;
    this.layer.arc(this.sheet.sprite(strip), x, y, radius, width, from, sweep, alpha);
  }

  dashedCircle(
    strip: string,
    circle: Disc,
    width: number,
    alpha: number,
    dashes: number,
    turn: number,
  ): void {
    const step = FULL_TURN / dashes;
    for (let dash = 0; dash < dashes; dash++)
      this.arc(strip, circle, width, alpha, turn + dash * step, step * 0.55);
  }
}

export function angleOf(way: Point): number {
  return Math.atan2(way.y, way.x);
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The point `distance` away along `angle`. */
export function ahead(from: Point, angle: number, distance: number): Point {
  return { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
}

export function circle({ x, y }: Point, radius: number): Disc {
  return { x, y, radius };
}
