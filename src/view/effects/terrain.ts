// What it looks like to fall into a pit, and for a boulder or a barricade to crack and break.
import { type EventOf, Layer } from '../../sim/read';
import { angleOf } from '../sprites/pen';
import type { Effects } from './effects';
import { STILL, STONE } from './explosions';

const FALL_SECONDS = 0.75;
/** The share of the way to the middle of the pit that a body drifts as it drops. */
const FALL_DRIFT = 0.85;
const FALL_DRAG = 3;
const TROOPS = Layer.AllyTroop | Layer.EnemyTroop;

/** The body itself tumbles away towards the middle, and dwindles. */
export function showFall(effects: Effects, event: EventOf<'fall'>): void {
  const { pit, kind, team, layer, velocity } = event;
  if (!effects.sees(event)) return;
  const pace = (FALL_DRIFT * FALL_DRAG) / (1 - Math.exp(-FALL_DRAG * FALL_SECONDS));
  effects.emit(layer & TROOPS ? `${kind}-${team}` : kind, event, {
    life: FALL_SECONDS,
    from: 1,
    to: 0.05,
    velocity: {
      x: (pit.x - event.x) * pace * effects.random.between(0.5, 1),
      y: (pit.y - event.y) * pace * effects.random.between(0.5, 1),
    },
    drag: FALL_DRAG,
    angle: angleOf(velocity),
    spin: effects.random.between(-9, 9),
  });
  effects.jolt(event, 0.03, 0.3);
}

export function showCrack(effects: Effects, event: EventOf<'hit'>): void {
  const count = Math.min(3, 0.5 + event.lost / 12);
  effects.debris(STONE, event, STILL, { count, speed: 26, direction: event.direction, size: 0.6 });
}

export function showCollapse(effects: Effects, event: EventOf<'death'>): void {
  const { direction, radius } = event;
  const momentum = { x: direction.x * 22, y: direction.y * 22 };
  effects.debris(STONE, event, momentum, {
    count: radius * 3,
    speed: 34,
    size: 1.4,
    essential: effects.sees(event),
  });
  effects.wave('steel', event, radius * 4, 0.4, 0.6);
  effects.jolt(event, 0.2, 0.5);
}
