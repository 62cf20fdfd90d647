import type { Point } from '../../sim/read';

/** In world units, at the standard zoom. */
export const MOST_SHAKE = 3.2;
const MOST_KICK = 2;
const CALM_PER_SECOND = 1.5;
const KICK_LAG_SECONDS = 0.07;

/** Jolts add up and drain away. The shake is their square, so that small ones barely show and big ones do. */
export class Shake {
  private intensity = 0;
  private time = 0;
  private readonly push: Point = { x: 0, y: 0 };

  /** A `ceiling` keeps what happens all the time from adding up to an earthquake. */
  add(amount: number, ceiling = 1): void {
    this.intensity = Math.max(this.intensity, Math.min(ceiling, this.intensity + amount));
  }

  /** Nudges the view one way, as recoil does. */
  kick(direction: Point, distance: number): void {
    const x = this.push.x + direction.x * distance;
    const y = this.push.y + direction.y * distance;
    const excess = Math.max(1, Math.hypot(x, y) / MOST_KICK);
    this.push.x = x / excess;
    this.push.y = y / excess;
  }

  advance(seconds: number): void {
    const kept = Math.exp(-seconds / KICK_LAG_SECONDS);
    this.time += seconds;
    this.intensity = Math.max(0, this.intensity - CALM_PER_SECOND * seconds);
    this.push.x *= kept;
    this.push.y *= kept;
  }

  offset(strength: number): Point {
    const reach = MOST_SHAKE * this.intensity * this.intensity;
    return {
      x: (this.push.x + reach * wobble(this.time, 71, 43)) * strength,
      y: (this.push.y + reach * wobble(this.time, 59, 83)) * strength,
    };
  }
}

/** Two unrelated waves, which look random but move smoothly. */
function wobble(time: number, firstRate: number, secondRate: number): number {
  return 0.6 * Math.sin(time * firstRate) + 0.4 * Math.sin(time * secondRate + 1);
}
