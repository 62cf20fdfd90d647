/**
 * Turns presses of the grip into a command's `grab`, whose end is the throw. A latched grip stays on with no
 * button down, until the next press takes it over. A toggle latches, and so does any break in play.
 */
export class GripButton {
  /** What the last tick was told. */
  isOn = false;
  private isLatched = false;
  /** Those that no tick has had yet. */
  private presses = 0;

  press(): void {
    this.presses++;
  }

  /** Hands leave the controls in a menu, and that is no wish to throw. */
  interrupt(): void {
    this.presses = 0;
    this.isLatched = this.isOn;
  }

  /** Call once for each tick. `isGripping` is the ship's own word, since a grip can be refused or run out. */
  next(isHeld: boolean, isGripping: boolean, toggles: boolean): boolean {
    if (!isGripping) this.isLatched = false;
    if (this.presses === 0) {
      if (isHeld && !toggles) this.isLatched = false;
      this.isOn = isHeld || this.isLatched;
    } else if (this.isOn && !this.isLatched) {
      // Let go and pressed again between two ticks: the throw comes first.
      this.isOn = false;
    } else {
      this.presses--;
      this.isLatched = toggles && !this.isLatched;
      this.isOn = true;
    }
    return this.isOn;
  }
}
