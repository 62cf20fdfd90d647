import { distanceBetween, type Point } from '../sim/read';
import { isControl } from './page';

export interface MouseHooks {
  onUse: () => void;
  /** A press on the battlefield. True if the game took it. */
  onPress: (code: string) => boolean;
}

/** The bit of `event.buttons` for each `event.button`. The other two go back and forward in history. */
const BUTTON_BITS = [1, 4, 2];
/** In pixels. Less than this is a nudged desk. */
const DELIBERATE_MOVE = 6;

export const LEFT_CLICK = 'Mouse0';

export const isMouseCode = (code: string): boolean => code.startsWith('Mouse');

export function mouseCode(button: number): string | null {
  return button in BUTTON_BITS ? `Mouse${button}` : null;
}

export class Mouse {
  readonly held = new Set<string>();
  /** In CSS pixels; null until the mouse is first seen. */
  position: Point | null = null;
  private lastUsedAt: Point | null = null;

  constructor(private readonly hooks: MouseHooks) {
    // A second button going down or up is reported as a move, so all three events are read alike.
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => event.pointerType === 'mouse' && this.read(event), { capture: true });
    }
  }

  private read(event: PointerEvent): void {
    const isDown = (button: number): boolean => (event.buttons & BUTTON_BITS[button]) !== 0;
    // Every event tells which buttons are down, which mends a release that was never reported.
    for (const button of BUTTON_BITS.keys()) {
      if (!isDown(button)) this.held.delete(`Mouse${button}`);
    }
    if (event.type === 'pointercancel') return;

    this.position = { x: event.clientX, y: event.clientY };
    const pressed = isDown(event.button) ? mouseCode(event.button) : null;
    if (pressed || !this.lastUsedAt || distanceBetween(this.lastUsedAt, this.position) >= DELIBERATE_MOVE) {
      this.lastUsedAt = this.position;
      this.hooks.onUse();
    }
    const worksControl = pressed === LEFT_CLICK && isControl(event.target);
    if (!pressed || worksControl) return;
    const isTaken = this.hooks.onPress(pressed);
    // Menus have no use for the other buttons, so one that is held as play resumes is meant for the ship.
    if (isTaken || pressed !== LEFT_CLICK) this.held.add(pressed);
    if (!isTaken) return;
    // Capture keeps the aim, and the release, coming when the pointer strays out of the frame.
    if (event.isTrusted && event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
  }
}
