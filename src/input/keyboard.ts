import { signal } from '@preact/signals';
import { isShortcut, isTextField, swallow } from './page';

/** Only Chromium has this, and it refuses in a frame that was not granted `keyboard-map`. */
interface LayoutNavigator {
  keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

const SHIFTS = ['ShiftLeft', 'ShiftRight'];

export class Keyboard {
  /** By position. Kept up in menus too, so that a key held through a level-up still thrusts after it. */
  readonly held = new Set<string>();
  /** The character that each position types, as far as the browser or the player's presses have told. */
  readonly layout = signal<ReadonlyMap<string, string>>(new Map());
  private readonly taken = new Set<string>();

  /** `onPress` hears a fresh press. True if the game took it, which hides it from the menus until it is let go. */
  constructor(private readonly onPress: (code: string) => boolean) {
    addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
    addEventListener('keyup', (event) => this.keyUp(event), { capture: true });
    (navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then(
      (layout) => (this.layout.value = new Map(layout)),
      () => undefined,
    );
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, key } = event;
    if (isShortcut(event) || (isTextField(event.target) && code !== 'Escape')) return;
    if (key.length === 1 && !event.shiftKey) this.learn(code, key);
    this.held.add(code);
    if (!event.repeat) {
      if (this.onPress(code)) this.taken.add(code);
      else this.taken.delete(code);
    }
    // Otherwise Space, held for a dash, would pick the first card of a level-up.
    if (this.taken.has(code)) swallow(event);
  }

  private keyUp(event: KeyboardEvent): void {
    this.held.delete(event.code);
    if (this.taken.delete(event.code)) swallow(event);
    // With both Shifts down, Windows reports the release of only the last.
    if (event.key === 'Shift' && !event.shiftKey) for (const code of SHIFTS) this.held.delete(code);
    // macOS reports no release for keys let go while Command is down.
    if (event.key === 'Meta') this.held.clear();
  }

  private learn(code: string, character: string): void {
    const known = this.layout.value;
    if (known.get(code) !== character) this.layout.value = new Map(known).set(code, character);
  }
}
