// A 2D canvas that is drawn on in world units, with lines and text that keep their size on the screen.
import { type Disc, magnitude, type Point, type World } from '../../sim/read';
import { sees } from '../../view/camera';
import { placeOf } from '../../view/drawContext';
import type { Picture } from '../../view/renderer';
import type { Viewpoint } from '../viewpoint';

export const INK = {
  ally: '#4fe3ff',
  enemy: '#ffae42',
  velocity: '#74ffb0',
  force: '#ffd966',
  grid: '#b99bff',
  plain: '#eef5ff',
  danger: '#ff7a70',
  shadow: '#060814',
} as const;

/** Lines and text are sized for a screen this tall, and grow with a taller one. */
const STANDARD_SCREEN_HEIGHT = 640;
const ARROW_HEAD = 5;
const TEXT_SIZE = 13;

export class Sketch {
  readonly world: World;
  /** The world length of the thinnest line. */
  readonly hair: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly picture: Picture,
    readonly view: Viewpoint,
  ) {
    const { width, height } = context.canvas;
    const scale = height / view.height;
    this.world = picture.world;
    this.hair = Math.max(view.unitsPerPixel, view.height / STANDARD_SCREEN_HEIGHT);
    context.setTransform(scale, 0, 0, scale, width / 2 - view.x * scale, height / 2 - view.y * scale);
    context.lineCap = context.lineJoin = 'round';
    context.beginPath();
  }

  /** A body as it is shown, between two ticks. */
  discOf(index: number): Disc {
    return { ...placeOf(this.picture, index), radius: this.world.bodies.radius[index] };
  }

  sees(index: number, margin: number): boolean {
    return sees(this.view, this.world.bodies.x[index], this.world.bodies.y[index], margin);
  }

  line(from: Point, to: Point): void {
    this.context.moveTo(from.x, from.y);
    this.context.lineTo(to.x, to.y);
  }

  circle({ x, y }: Point, radius: number): void {
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** Starts at the disc's edge, where the sprite does not hide it. */
  arrow(disc: Disc, x: number, y: number): void {
    const length = magnitude(x, y);
    if (length < 2 * this.hair) return;
    const from = { x: disc.x + (x / length) * disc.radius, y: disc.y + (y / length) * disc.radius };
    const tip = { x: from.x + x, y: from.y + y };
    const head = Math.min(0.45, (ARROW_HEAD * this.hair) / length);
    this.line(from, tip);
    for (const side of [-0.5, 0.5]) {
      this.line(tip, { x: tip.x - (x + y * side) * head, y: tip.y - (y - x * side) * head });
    }
  }

  /** Inks what has been traced since the last stroke or fill. Widths and dashes are in hairs. */
  stroke(colour: string, opacity: number, width = 1, dashes: readonly number[] = []): void {
    const { context, hair } = this;
    context.strokeStyle = colour;
    context.globalAlpha = opacity;
    context.lineWidth = width * hair;
    context.setLineDash(dashes.map((dash) => dash * hair));
    context.stroke();
    context.beginPath();
  }

  /** A stroke with a dark edge, which reads over sprites of its own colour. */
  strokeBoldly(colour: string): void {
    const { context } = this;
    context.strokeStyle = INK.shadow;
    context.globalAlpha = 0.7;
    context.lineWidth = 3.6 * this.hair;
    context.setLineDash([]);
    context.stroke();
    this.stroke(colour, 1, 1.5);
  }

  fill(colour: string, opacity: number): void {
    const { context } = this;
    context.fillStyle = colour;
    context.globalAlpha = opacity;
    context.fill();
    context.beginPath();
  }

  /** Writes just above a disc. */
  label(text: string, { x, y, radius }: Disc, colour: string): void {
    const { context, hair } = this;
    context.save();
    context.transform(hair, 0, 0, hair, x, y - radius);
    context.font = `700 ${TEXT_SIZE}px Oxanium, sans-serif`;
    context.textAlign = 'center';
    context.globalAlpha = 1;
    context.lineWidth = 4;
    context.setLineDash([]);
    context.strokeStyle = INK.shadow;
    context.fillStyle = colour;
    context.strokeText(text, 0, -TEXT_SIZE / 2);
    context.fillText(text, 0, -TEXT_SIZE / 2);
    context.restore();
  }
}
