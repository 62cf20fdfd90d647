import { signal } from '@preact/signals';
import type { Point } from '../sim/read';
import { Keyboard } from './keyboard';
import { keyLabel } from './labels';
import { Mouse, type MouseHooks } from './mouse';
import { CENTRED } from './sticks';

/** The keyboard and the mouse together. Either pilot may have them, or each a half of the keys. */
export class Desk {
  /** Whether whoever has it is aiming with the mouse. */
  readonly device = signal<'mouse' | 'keyboard'>('mouse');
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;

  constructor(onKey: (code: string) => boolean, mouseHooks: MouseHooks) {
    this.keyboard = new Keyboard(onKey);
    this.mouse = new Mouse(mouseHooks);
  }

  isDown(code: string): boolean {
    return this.keyboard.held.has(code) || this.mouse.held.has(code);
  }

  /** From a place on the screen to the mouse pointer. */
  pointerFrom({ x, y }: Point): Point {
    const { position } = this.mouse;
    return position ? { x: position.x - x, y: position.y - y } : CENTRED;
  }

  labelOf(code: string): string {
    return keyLabel(code, this.keyboard.layout.value);
  }

  release(): void {
    this.keyboard.held.clear();
    this.mouse.held.clear();
  }
}
