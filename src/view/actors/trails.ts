// Ribbons of light behind the ship and its shots. A ribbon outlives what drew it, because in a close crowd a
// shot flies for only a few frames, and the pilot could not otherwise see where the fire went.
import type { Point } from '../../sim/read';
import { remaining } from '../easing';
import type { DrawContext } from '../drawContext';

export interface Ribbon {
  strip: string;
  /** How long each part of it lasts. */
  seconds: number;
  width: number;
  alpha: number;
}

interface Trail {
  ribbon: Ribbon;
  points: (Point & { time: number })[];
}

export class Trails {
  private readonly trails = new Map<object, Trail>();

  has(owner: object): boolean {
    return this.trails.has(owner);
  }

  extend(owner: object, ribbon: Ribbon, { x, y }: Point, time: number): void {
    const trail = this.trails.get(owner) ?? { ribbon, points: [] };
    this.trails.set(owner, trail);
    trail.points.push({ x, y, time });
  }

  clear(): void {
    this.trails.clear();
  }

  draw({ pen, time, emphasis }: DrawContext): void {
    for (const [owner, { ribbon, points }] of this.trails) {
      const { strip, seconds, width, alpha } = ribbon;
      // A faded point is kept while the next still shows, as the start of its stroke.
      while (points.length > 1 && time - points[1].time >= seconds) points.shift();
      if (points.length === 1 && time - points[0].time >= seconds) this.trails.delete(owner);
      for (let index = 1; index < points.length; index++) {
        const left = remaining(time - points[index].time, seconds);
        pen.line(strip, points[index - 1], points[index], width * Math.sqrt(emphasis) * left, alpha * left);
      }
    }
  }
}
