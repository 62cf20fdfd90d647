// What it looks like when a Flood's wall groans, bursts and is built, and when a breaker strikes or dies.
import { along, type EventOf, opposite } from '../../sim/read';
import type { Effects } from './effects';
import { DEBRIS, explode, STILL, STONE } from './explosions';

const BURSTS_ALONG_A_BLOW = 6;

export function showWallStrain(effects: Effects, event: EventOf<'wallStrain'>): void {
  const { outwards, strain } = event;
  const at = effects.random.pointIn({ x: event.x, y: event.y, radius: 10 });
  const direction = opposite(outwards);
  effects.debris(STONE, at, STILL, { count: 5 * strain, speed: 40, direction, size: 0.6 + 0.5 * strain });
}

/** It is felt wherever the view is. */
export function showBreach(effects: Effects, event: EventOf<'breach'>): void {
  const { direction } = event;
  effects.whenFlashAllowed(() => {
    effects.flashScreen('harm', 1);
    effects.flare('amber', event, 50, 0.3);
  });
  effects.wave('red', event, 260, 1.3);
  const momentum = { x: direction.x * 70, y: direction.y * 70 };
  effects.debris(STONE, event, momentum, { count: 60, speed: 90, size: 2.6, essential: true });
  effects.sparks('amber', event, {
    count: 50,
    speed: 260,
    direction,
    spread: 0.9,
    size: 2.6,
    essential: true,
  });
  effects.shake.add(1);
  effects.shake.kick(direction, 5);
}

export function showWallBuilt(effects: Effects, event: EventOf<'wallBuilt'>): void {
  event.places.forEach((place, order) => {
    effects.wave('cyan', place, 8, 0.35, 0.9, order * 0.03);
    effects.sparks('cyan', place, { count: 3, speed: 50, essential: true, delay: order * 0.03 });
  });
  effects.jolt(event, 0.25, 0.5);
}

export function showBreakerBlow(effects: Effects, event: EventOf<'breakerBlow'>): void {
  const { x, y, direction, reach } = event;
  for (let burst = 1; burst <= BURSTS_ALONG_A_BLOW; burst++) {
    const share = burst / BURSTS_ALONG_A_BLOW;
    const at = along({ x, y }, direction, reach * share);
    const delay = share * 0.15;
    effects.wave('magenta', at, 12 + 14 * share * share, 0.4, 0.9, delay);
    effects.sparks('magenta', at, {
      count: 5,
      speed: 220,
      direction,
      spread: 0.2,
      size: 2.2,
      essential: true,
      delay,
    });
  }
  effects.shake.add(0.45, 0.7);
}

export function showBreakerDown(effects: Effects, event: EventOf<'breakerDown'>): void {
  explode(effects, 'magenta', event, 50);
  effects.wave('white', event, 110, 0.9);
  effects.debris(DEBRIS.magenta, event, STILL, { count: 30, speed: 100, size: 2.6, essential: true });
  effects.shake.add(0.7);
}
