// What the deeds of the objectives look like.
import { type Deed, type EventOf, FULL_TURN } from '../../sim/read';
import { ahead, angleOf } from '../sprites/pen';
import type { Effects } from './effects';
import { DEBRIS, explode, explodeHugely, STILL } from './explosions';

type Show = (effects: Effects, at: EventOf<'milestone'>) => void;

const BURSTS_ROUND_A_WALL = 12;

function cheer(effects: Effects, at: EventOf<'milestone'>): void {
  for (const delay of [0, 0.2, 0.4]) effects.wave('cyan', at, 120, 1.1, 1, delay);
  effects.flare('cyan', at, 34, 0.8);
  effects.sparks('cyan', at, { count: 40, speed: 170, size: 2, essential: true });
  effects.shake.add(0.6);
}

const MILESTONES: Readonly<Record<Deed, Show>> = {
  pylonFall: (effects, at) => explodeHugely(effects, 'amber', at, at.radius * 1.3),
  wallFall: (effects, at) => {
    for (let burst = 0; burst < BURSTS_ROUND_A_WALL; burst++) {
      const place = ahead(at, (FULL_TURN * burst) / BURSTS_ROUND_A_WALL, at.radius);
      const delay = burst * 0.05;
      effects.wave('amber', place, 22, 0.5, 1, delay);
      effects.sparks('amber', place, { count: 12, speed: 90, size: 1.8, essential: true, delay });
    }
    effects.shake.add(1);
  },
  gateFall: (effects, at) => explodeHugely(effects, 'amber', at, at.radius),
  bombHalfway: cheer,
  bombBlast: (effects, at) => {
    explodeHugely(effects, 'cyan', at, at.radius * 2.4);
    effects.debris(DEBRIS.amber, at, STILL, { count: 40, speed: 130, size: 2.4, essential: true });
  },
  waveHeld: cheer,
  nestChoked: (effects, at) => explodeHugely(effects, 'magenta', at, at.radius),
};

export const showMilestone: Show = (effects, event) => MILESTONES[event.deed](effects, event);

export function showWallBurst(effects: Effects, event: EventOf<'wallBurst'>): void {
  const { direction } = event;
  explode(effects, 'amber', event, 26);
  const momentum = { x: direction.x * 50, y: direction.y * 50 };
  effects.debris(DEBRIS.amber, event, momentum, { count: 26, speed: 60, size: 2, essential: true });
  effects.jolt(event, 0.7);
}

/** The troop itself dwindles into the gate. */
export function showRaid(effects: Effects, event: EventOf<'raid'>): void {
  const { gate, kind, team } = event;
  const velocity = { x: (gate.x - event.x) * 2.5, y: (gate.y - event.y) * 2.5 };
  const angle = angleOf(velocity);
  effects.emit(`${kind}-${team}`, event, { life: 0.5, from: 1, to: 0.2, velocity, drag: 1, angle });
  effects.wave('cyan', gate, 22, 0.5, 0.8, 0.3);
  effects.sparks('amber', gate, { count: 8, speed: 80, delay: 0.3 });
}

export function showBombStruck(effects: Effects, event: EventOf<'bombStruck'>): void {
  effects.wave('cyan', event, 26, 0.45);
  effects.sparks('cyan', event, {
    count: 16,
    speed: 140,
    direction: event.direction,
    spread: 0.5,
    size: 1.8,
  });
}

export function showOverflow(effects: Effects, event: EventOf<'overflow'>): void {
  effects.wave('red', event, event.radius * 2, 0.5, 0.8);
  effects.sparks('magenta', event, {
    count: 24,
    speed: 160,
    direction: event.direction,
    spread: 0.6,
    size: 2,
  });
  effects.jolt(event, 0.4, 0.6);
}

export function showBrood(effects: Effects, event: EventOf<'brood'>): void {
  effects.wave('magenta', event, event.radius * 3.2, 0.6, 0.8);
  effects.sparks('magenta', event, { count: 14, speed: 70, size: 1.5 });
}
