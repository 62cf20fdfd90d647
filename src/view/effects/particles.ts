import type { Point } from '../../sim/read';
import { easeOut, mix } from '../easing';
import type { SpriteLayer } from '../sprites/layer';
import type { Sprite } from '../sprites/sheet';
import { MOST_PARTICLES } from './budget';

export interface Emission {
  life: number;
  /** Its scale at birth and at death. */
  from: number;
  to: number;
  velocity?: Point;
  /** How quickly it slows, as a rate a second. */
  drag?: number;
  angle?: number;
  spin?: number;
  alpha?: number;
  /** Seconds before it appears. */
  delay?: number;
}

class Particle {
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  drag = 0;
  angle = 0;
  spin = 0;
  from = 0;
  to = 0;
  alpha = 0;
  age = 0;
  life = 0;

  constructor(public sprite: Sprite) {}
}

/** A pool, with the living packed at the front. */
export class Particles {
  count = 0;
  private readonly pool: Particle[] = [];

  emit(sprite: Sprite, at: Point, emission: Emission): void {
    if (this.count === MOST_PARTICLES) return;
    const particle = (this.pool[this.count++] ??= new Particle(sprite));
    particle.sprite = sprite;
    particle.x = at.x;
    particle.y = at.y;
    particle.velocityX = emission.velocity?.x ?? 0;
    particle.velocityY = emission.velocity?.y ?? 0;
    particle.drag = emission.drag ?? 0;
    particle.angle = emission.angle ?? 0;
    particle.spin = emission.spin ?? 0;
    particle.from = emission.from;
    particle.to = emission.to;
    particle.alpha = emission.alpha ?? 1;
    particle.age = -(emission.delay ?? 0);
    particle.life = emission.life;
  }

  advance(seconds: number): void {
    const { pool } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const particle = pool[index];
      particle.age += seconds;
      if (particle.age >= particle.life) {
        pool[index] = pool[--this.count];
        pool[this.count] = particle;
      } else if (particle.age > 0) {
        const kept = 1 / (1 + particle.drag * seconds);
        particle.x += (particle.velocityX *= kept) * seconds;
        particle.y += (particle.velocityY *= kept) * seconds;
        particle.angle += particle.spin * seconds;
      }
    }
  }

  draw(layer: SpriteLayer): void {
    for (let index = 0; index < this.count; index++) {
      const { sprite, x, y, angle, from, to, alpha, age, life } = this.pool[index];
      if (age < 0) continue;
      const progress = age / life;
      // What grows bursts out and fades at once; what shrinks holds its size and brightness first.
      const grows = to > from;
      const scale = mix(from, to, grows ? easeOut(progress) : progress * progress);
      const fade = grows ? (1 - progress) * (1 - progress) : 1 - progress * progress;
      layer.draw(sprite, x, y, Math.cos(angle), Math.sin(angle), scale, scale, alpha * fade);
    }
  }
}
