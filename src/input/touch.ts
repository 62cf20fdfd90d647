import { controlAt } from './page';
import { dragStick, type FloatingStick } from './sticks';

interface TouchHooks {
  isPlaying: () => boolean;
  onUse: () => void;
}

export type TouchSticks = Record<'thrust' | 'aim', FloatingStick | null>;

const SIDES = ['thrust', 'aim'] as const;

/**
 * A finger that lands on the left half of the screen thrusts, and one on the right half aims.
 * A control keeps the finger to itself, unless it is marked `data-drag-through` and so wants only taps.
 */
export class Touches {
  readonly sticks: TouchSticks = { thrust: null, aim: null };

  constructor(private readonly hooks: TouchHooks) {
    const listen = (
      type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
      handle: (event: PointerEvent) => void,
    ): void =>
      addEventListener(type, (event) => event.pointerType !== 'mouse' && handle(event), { capture: true });
    listen('pointerdown', (event) => this.land(event));
    listen('pointermove', (event) =>
      this.update(event, (stick) => dragStick(stick, { x: event.clientX, y: event.clientY })),
    );
    listen('pointerup', (event) => this.update(event, () => null));
    listen('pointercancel', (event) => this.update(event, () => null));
  }

  release(): void {
    for (const side of SIDES) this.sticks[side] = null;
  }

  private land({ pointerId, clientX: x, clientY: y, target }: PointerEvent): void {
    this.hooks.onUse();
    const control = controlAt(target);
    if (!this.hooks.isPlaying() || (control && !control.hasAttribute('data-drag-through'))) return;
    this.sticks[x < innerWidth / 2 ? 'thrust' : 'aim'] ??= { pointerId, base: { x, y }, thumb: { x, y } };
  }

  private update(event: PointerEvent, change: (stick: FloatingStick) => FloatingStick | null): void {
    for (const side of SIDES) {
      const stick = this.sticks[side];
      if (stick?.pointerId === event.pointerId) this.sticks[side] = change(stick);
    }
  }
}
