// Effects made of several parts.
import type { Point } from '../../sim/read';
import type { Glow } from '../sprites/colours';
import type { Effects } from './effects';

export const STILL: Point = { x: 0, y: 0 };

export const STONE = ['debris-stone'];

export const DEBRIS: Readonly<Record<Glow, readonly string[]>> = {
  white: ['debris-ally'],
  violet: ['debris-ally'],
  cyan: ['debris-ally'],
  amber: ['debris-enemy'],
  magenta: ['debris-swarm-1', 'debris-swarm-2'],
};

export function explode(effects: Effects, colour: Glow, at: Point, radius: number): void {
  effects.flare(colour, at, radius * 1.1, 0.4);
  effects.flare(colour, at, radius * 0.5, 0.14);
  effects.wave(colour, at, radius, 0.28 + radius * 0.006, 1);
  effects.sparks(colour, at, { count: Math.min(16, radius), speed: radius * 6, size: 1.3 });
}

/** The end of a pylon, a boss, the Core or the ship: a flash, rings across the screen, then aftershocks. */
export function explodeHugely(effects: Effects, colour: Glow, at: Point, radius: number): void {
  effects.whenFlashAllowed(() => {
    effects.flashScreen('glare', 0.3);
    effects.flare('white', at, radius * 3, 0.6);
    effects.flare(colour, at, radius * 6, 1.3);
  });
  effects.shake.add(1);
  effects.wave('white', at, radius * 13, 1.1);
  effects.wave(colour, at, radius * 9, 1.3, 1, 0.12);
  effects.debris(DEBRIS[colour], at, STILL, { count: 44, speed: 95, size: 2, essential: true });
  effects.sparks('white', at, { count: 30, speed: 220, size: 3, essential: true });
  effects.sparks(colour, at, { count: 50, speed: 150, size: 2.2, essential: true });
  for (let aftershock = 1; aftershock <= 5; aftershock++) {
    const place = effects.random.pointIn({ x: at.x, y: at.y, radius: radius * 1.6 });
    effects.wave(colour, place, radius * 1.5, 0.35, 0.8, aftershock * 0.13);
    effects.sparks(colour, place, {
      count: 12,
      speed: 70,
      size: 1.4,
      essential: true,
      delay: aftershock * 0.13,
    });
  }
}
