// Rocks and the arena's edge, which nothing passes at any speed. Each move is swept from where it began, so
// a body stops at the first rock on its way and slides along it with what is left of the move.
import { type Arena, clamp, type Disc, magnitude, timeOfImpact } from '../math/vector';
import { type Bodies, Firmness } from './bodies';
import { type Slam, wallSlam } from './momentum';
import type { PhysicsTuning } from './tuning';

/** Each cell lists the rocks within this distance of it, which covers all but large or very fast bodies. */
const NEARBY = 6;
const SMALLEST_CELL = 8;
const MOST_CELLS_ACROSS = 256;
/** A body wedged between rocks stops after this many slides. */
const MOST_SLIDES = 3;
/** Rounding leaves a slide along a rock heading into it by no more than this. */
const GRAZING = 1e-9;

export class Walls {
  private readonly cellsPerUnit: number;
  private readonly halfWidth: number;
  private readonly halfHeight: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly rocksNear: (Disc[] | null)[];

  constructor(
    private readonly bodies: Bodies,
    private readonly tuning: PhysicsTuning,
    arena: Arena,
    private readonly rocks: readonly Disc[],
    private readonly slams: Slam[],
  ) {
    this.cellsPerUnit = 1 / Math.max(SMALLEST_CELL, Math.max(arena.width, arena.height) / MOST_CELLS_ACROSS);
    this.halfWidth = arena.width / 2;
    this.halfHeight = arena.height / 2;
    this.columns = Math.floor(arena.width * this.cellsPerUnit) + 1;
    this.rows = Math.floor(arena.height * this.cellsPerUnit) + 1;
    this.rocksNear = Array.from({ length: this.columns * this.rows }, () => null);
    for (const rock of rocks) {
      const reach = rock.radius + NEARBY;
      for (let row = this.rowAt(rock.y - reach); row <= this.rowAt(rock.y + reach); row++) {
        for (let column = this.columnAt(rock.x - reach); column <= this.columnAt(rock.x + reach); column++) {
          (this.rocksNear[row * this.columns + column] ??= []).push(rock);
        }
      }
    }
  }

  private columnAt(x: number): number {
    return clamp(((x + this.halfWidth) * this.cellsPerUnit) | 0, 0, this.columns - 1);
  }

  private rowAt(y: number): number {
    return clamp(((y + this.halfHeight) * this.cellsPerUnit) | 0, 0, this.rows - 1);
  }

  private rocksWithin(x: number, y: number, reach: number): readonly Disc[] | null {
    return reach > NEARBY ? this.rocks : this.rocksNear[this.rowAt(y) * this.columns + this.columnAt(x)];
  }

  /** Whether any wall might lie within `reach` of a point. Most bodies need no more than this. */
  areNear(x: number, y: number, reach: number): boolean {
    if (Math.abs(x) + reach > this.halfWidth || Math.abs(y) + reach > this.halfHeight) return true;
    return this.rocks.length > 0 && this.rocksWithin(x, y, reach) !== null;
  }

  /** Cuts short a body's move from the given place, if a wall is in the way. */
  confine(index: number, fromX: Float64Array, fromY: Float64Array): void {
    const { x, y, radius } = this.bodies;
    const move = Math.abs(x[index] - fromX[index]) + Math.abs(y[index] - fromY[index]);
    const reach = move + radius[index];
    if (Math.abs(x[index]) + reach > this.halfWidth || Math.abs(y[index]) + reach > this.halfHeight) {
      this.keepInArena(index);
    }
    const rocks = this.rocksWithin(fromX[index], fromY[index], reach);
    if (rocks) this.sweep(index, fromX, fromY, rocks);
  }

  keepInArena(index: number): void {
    const { x, y, radius, firmness } = this.bodies;
    if (firmness[index] === Firmness.Fixed) return;
    const farthestX = Math.max(0, this.halfWidth - radius[index]);
    const farthestY = Math.max(0, this.halfHeight - radius[index]);
    if (Math.abs(x[index]) > farthestX) this.stopAgainst(index, Math.sign(x[index]), 0);
    if (Math.abs(y[index]) > farthestY) this.stopAgainst(index, 0, Math.sign(y[index]));
    x[index] = clamp(x[index], -farthestX, farthestX);
    y[index] = clamp(y[index], -farthestY, farthestY);
  }

  private sweep(index: number, fromX: Float64Array, fromY: Float64Array, rocks: readonly Disc[]): void {
    const { x, y, radius } = this.bodies;
    let startX = fromX[index];
    let startY = fromY[index];
    for (let slide = 0; slide < MOST_SLIDES; slide++) {
      const moveX = x[index] - startX;
      const moveY = y[index] - startY;
      let struck: Disc | null = null;
      let earliest = Infinity;
      for (let each = 0; each < rocks.length; each++) {
        const rock = rocks[each];
        const offsetX = startX - rock.x;
        const offsetY = startY - rock.y;
        // A body that starts inside a rock is free to leave it, but not to go deeper.
        if (offsetX * moveX + offsetY * moveY > -GRAZING) continue;
        const time = timeOfImpact(offsetX, offsetY, moveX, moveY, rock.radius + radius[index]);
        if (time >= earliest) continue;
        earliest = time;
        struck = rock;
      }
      if (!struck) return;

      startX += moveX * earliest;
      startY += moveY * earliest;
      const distance = magnitude(struck.x - startX, struck.y - startY);
      const normalX = (struck.x - startX) / distance;
      const normalY = (struck.y - startY) / distance;
      const inwards = (x[index] - startX) * normalX + (y[index] - startY) * normalY;
      x[index] -= normalX * inwards;
      y[index] -= normalY * inwards;
      this.stopAgainst(index, normalX, normalY);
      this.keepInArena(index);
    }
    x[index] = startX;
    y[index] = startY;
  }

  /** Takes away a body's speed into a wall that lies along the normal from it. */
  private stopAgainst(index: number, normalX: number, normalY: number): void {
    const { bodies } = this;
    const speed = bodies.velocityX[index] * normalX + bodies.velocityY[index] * normalY;
    if (speed <= 0) return;
    bodies.velocityX[index] -= normalX * speed;
    bodies.velocityY[index] -= normalY * speed;
    if (speed > this.tuning.SLAM_SPEED && bodies.stagger[index] > 0) {
      this.slams.push(wallSlam(bodies, index, normalX, normalY, speed));
    }
  }
}
