import type { Point } from '../sim/read';
import { type Bindings, PAD } from './bindings';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** From a gamepad, except that a pause key other than Escape also gives `pause`. Menus read keys themselves. */
export type MenuAction = Direction | 'confirm' | 'back' | 'pause';

const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];
const MENU_TILT = 0.45;
const FIRST_REPEAT_MILLISECONDS = 380;
const REPEAT_MILLISECONDS = 110;

export function directionOf(buttons: ReadonlySet<number>, { x, y }: Point): Direction | null {
  const pressed = DIRECTIONS.find((direction) => buttons.has(PAD[direction]));
  if (pressed) return pressed;
  if (Math.max(Math.abs(x), Math.abs(y)) < MENU_TILT) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

export function directionOfKey(keys: Bindings<string>, code: string): Direction | null {
  const isFor = (direction: Direction): boolean =>
    code.toLowerCase() === `arrow${direction}` || keys[direction].includes(code);
  return DIRECTIONS.find(isFor) ?? null;
}

/** Makes a held direction repeat as a held key does. */
export class MenuRepeat {
  private held: Direction | null = null;
  private dueAt = 0;
  private muted = false;

  /** Ignores the pad until it is let go, so that a stick held in flight does not run through a new menu. */
  muteUntilCentred(): void {
    this.muted = true;
  }

  /** The direction in which to step now, if any. */
  step(direction: Direction | null, now: number): Direction | null {
    const isNew = direction !== this.held;
    this.held = direction;
    if (!direction) this.muted = false;
    if (!direction || this.muted || (!isNew && now < this.dueAt)) return null;
    this.dueAt = now + (isNew ? FIRST_REPEAT_MILLISECONDS : REPEAT_MILLISECONDS);
    return direction;
  }
}
