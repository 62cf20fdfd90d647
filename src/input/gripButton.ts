import { signal } from '@preact/signals';

/**
 * Turns presses of the grip into a command's `grab`, whose end is the throw. A latched grip stays on with no
 * button down, until the next press takes it over. A toggle latches, and so does any break in play.
 */
export class GripButton {
  /** What the last tick was told. */
  isOn = false;
  readonly isLatched = signal(false);
  /** Those that no tick has had yet. */
  private presses = 0;

  press(): void {
    this.presses++;
  }

  /** Hands leave the controls in a menu, and that is no wish to throw. */
  interrupt(): void {
    this.presses = 0;
    this.isLatched.value = this.isOn;
  }

  /** Call once for each tick. `isGripping` is the ship's own word, since a grip can be refused or run out. */
  next(isHeld: boolean, isGripping: boolean, toggles: boolean): boolean {
    if (!isGripping) this.isLatched.value = false;
    if (this.presses === 0) {
      if (isHeld && !toggles) this.isLatched.value = false;
      this.isOn = isHeld || this.isLatched.value;
    } else if (this.isOn && !this.isLatched.value) {
      // Let go and pressed again between two ticks: the throw comes first.
      this.isOn = false;
    } else {
      this.presses--;
      this.isLatched.value = toggles && !this.isLatched.value;
      this.isOn = true;
    }
    return this.isOn;
  }
}
