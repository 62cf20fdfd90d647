import type { Point } from '../sim/read';
import { controlAt } from './page';
import { BUTTON_DEAD_ZONE, dragStick, type FloatingStick, tiltOf } from './sticks';

interface TouchHooks {
  isPlaying: () => boolean;
  onUse: () => void;
  onGrip: () => void;
  /** The system took the finger away, as for a notification. */
  onGripLost: () => void;
  /** Told of every move, so that a flick between two ticks still aims. */
  onGripDrag: (tilt: Point) => void;
}

const SIDES = ['thrust', 'aim', 'grip'] as const;

export type TouchSticks = Record<(typeof SIDES)[number], FloatingStick | null>;

/**
 * A finger that lands on the left half of the screen thrusts, and one on the right half aims.
 * A control keeps the finger to itself, unless it is marked `data-drag-through` and so wants only taps.
 * The one marked `data-grip` is a button and a stick in one.
 */
export class Touches {
  readonly sticks: TouchSticks = { thrust: null, aim: null, grip: null };

  constructor(private readonly hooks: TouchHooks) {
    const listen = (
      type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
      handle: (event: PointerEvent) => void,
    ): void =>
      addEventListener(type, (event) => event.pointerType !== 'mouse' && handle(event), { capture: true });
    listen('pointerdown', (event) => this.land(event));
    listen('pointermove', (event) => {
      this.update(event, (stick) => dragStick(stick, { x: event.clientX, y: event.clientY }));
      if (this.sticks.grip) hooks.onGripDrag(tiltOf(this.sticks.grip, BUTTON_DEAD_ZONE));
    });
    listen('pointerup', (event) => this.update(event, () => null));
    listen('pointercancel', (event) => {
      if (event.pointerId === this.sticks.grip?.pointerId) hooks.onGripLost();
      this.update(event, () => null);
    });
  }

  release(): void {
    for (const side of SIDES) this.sticks[side] = null;
  }

  private land({ pointerId, clientX: x, clientY: y, target }: PointerEvent): void {
    this.hooks.onUse();
    if (!this.hooks.isPlaying()) return;
    const control = controlAt(target);
    const stick = { pointerId, base: { x, y }, thumb: { x, y } };
    if (!control || control.hasAttribute('data-drag-through')) {
      this.sticks[x < innerWidth / 2 ? 'thrust' : 'aim'] ??= stick;
    } else if (control.hasAttribute('data-grip') && !this.sticks.grip) {
      this.sticks.grip = stick;
      this.hooks.onGrip();
    }
  }

  private update(event: PointerEvent, change: (stick: FloatingStick) => FloatingStick | null): void {
    for (const side of SIDES) {
      const stick = this.sticks[side];
      if (stick?.pointerId === event.pointerId) this.sticks[side] = change(stick);
    }
  }
}
