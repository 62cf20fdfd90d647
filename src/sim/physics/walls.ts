// Rocks and the arena's edge, which nothing passes at any speed. Each move is swept from where it began, so
// a body stops at the first rock on its way and slides along it with what is left of the move.
import { clamp, type Disc, magnitude, timeOfImpact } from '../math/vector';
import type { Terrain } from '../terrain/terrain';
import { type Bodies, Firmness } from './bodies';
import { type Slam, wallSlam } from './momentum';
import type { PhysicsTuning } from './tuning';

/** A body wedged between rocks stops after this many slides. */
const MOST_SLIDES = 3;
/** Rounding leaves a slide along a rock heading into it by no more than this. */
const GRAZING = 1e-9;

export class Walls {
  constructor(
    private readonly bodies: Bodies,
    private readonly tuning: PhysicsTuning,
    private readonly terrain: Terrain,
    private readonly slams: Slam[],
  ) {}

  /** Whether any wall might lie within `reach` of a point. Most bodies need no more than this. */
  areNear(x: number, y: number, reach: number): boolean {
    return !this.terrain.leeway.clears(x, y, reach);
  }

  /** Cuts short a body's move from the given place, if a wall is in the way. */
  confine(index: number, fromX: Float64Array, fromY: Float64Array): void {
    const { x, y, radius } = this.bodies;
    const move = Math.abs(x[index] - fromX[index]) + Math.abs(y[index] - fromY[index]);
    const reach = move + radius[index];
    if (!this.terrain.contains(x[index], y[index], reach)) this.keepInArena(index);
    const rocks = this.terrain.rocksNear(fromX[index], fromY[index], reach);
    if (rocks.length > 0) this.sweep(index, fromX, fromY, rocks);
  }

  keepInArena(index: number): void {
    const { x, y, radius, firmness } = this.bodies;
    if (firmness[index] === Firmness.Fixed) return;
    const farthestX = Math.max(0, this.terrain.arena.width / 2 - radius[index]);
    const farthestY = Math.max(0, this.terrain.arena.height / 2 - radius[index]);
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
