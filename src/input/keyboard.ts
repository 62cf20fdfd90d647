import { isShortcut, isTextField, swallow } from './page';

interface KeyboardHooks {
  /** A fresh press. True if the game took it, which hides it from the menus until the key is let go. */
  onPress: (code: string) => boolean;
  onLayoutChange: () => void;
}

/** Only Chromium has this, and it refuses in a frame that was not granted `keyboard-map`. */
interface LayoutNavigator {
  keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

export class Keyboard {
  /** By position. Kept up in menus too, so that a key held through a level-up still thrusts after it. */
  readonly held = new Set<string>();
  /** The character that each position types, as far as the browser or the player's presses have told. */
  readonly layout = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(private readonly hooks: KeyboardHooks) {
    addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
    addEventListener('keyup', (event) => this.keyUp(event), { capture: true });
    (navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((character, code) => this.learn(code, character)),
      () => undefined,
    );
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, key } = event;
    if (isShortcut(event) || (isTextField(event.target) && code !== 'Escape')) return;
    if (key.length === 1 && !event.shiftKey) this.learn(code, key);
    this.held.add(code);
    if (!event.repeat) {
      if (this.hooks.onPress(code)) this.taken.add(code);
      else this.taken.delete(code);
    }
    // Otherwise Space, held for a dash, would pick the first card of a level-up.
    if (this.taken.has(code)) swallow(event);
  }

  private keyUp(event: KeyboardEvent): void {
    this.held.delete(event.code);
    if (this.taken.delete(event.code)) swallow(event);
    // macOS reports no release for keys let go while Command is down.
    if (event.key === 'Meta') this.held.clear();
  }

  private learn(code: string, character: string): void {
    if (this.layout.get(code) === character) return;
    this.layout.set(code, character);
    this.hooks.onLayoutChange();
  }
}
