// The second pilot holds one station, and the first has every other device. It knows nothing of the DOM.
import { signal } from '@preact/signals';
import type { Command } from '../sim';
import type { Point } from '../sim/read';
import { type Action, actionOf, type Bindings, SECOND_KEYS } from './bindings';
import { Gamepads, type Rumble } from './gamepad';
import { buttonLabel } from './labels';
import { MenuRepeat } from './menuRepeat';
import { type Assists, type Device, Pilot } from './pilot';
import { type Prompt, promptFor } from './prompts';
import { CENTRED } from './sticks';

/** One pad, the keyboard and mouse together, or the right half of the keyboard. */
export type Station = 'pad' | 'desk' | 'keys';

/** What the two pilots have in common. */
export interface Shared {
  keys: () => Bindings<string>;
  buttons: () => Bindings<number>;
  assists: () => Assists & { rumble: boolean };
  /** Whether a key or a mouse button is down. */
  isDown: (code: string) => boolean;
  /** From a place on the screen to the mouse pointer. */
  pointerFrom: (place: Point) => Point;
  /** Whether whoever has the keyboard is aiming with the mouse. */
  deskDevice: () => 'mouse' | 'keyboard';
  keyLabel: (code: string) => string;
}

export class SecondPilot {
  readonly pilot = new Pilot();
  readonly pads = new Gamepads();
  readonly menuRepeat = new MenuRepeat();
  private readonly taken = signal<Station | null>(null);
  private readonly resting = signal(false);

  constructor(private readonly shared: Shared) {}

  get hasJoined(): boolean {
    return this.taken.value !== null;
  }

  /** Null until they join, and while they sit out a game for one. */
  get station(): Station | null {
    return this.resting.value ? null : this.taken.value;
  }

  get device(): Device {
    if (this.station === 'desk') return this.shared.deskDevice();
    return this.station === 'pad' ? 'gamepad' : 'keyboard';
  }

  get keys(): Bindings<string> {
    return this.station === 'keys' ? SECOND_KEYS : this.shared.keys();
  }

  get buttons(): Bindings<number> {
    return this.shared.buttons();
  }

  get selectedSlot(): number {
    return this.pilot.selectedSlot.value;
  }

  join(station: Station): void {
    this.taken.value = station;
    this.menuRepeat.muteUntilCentred();
  }

  leave(): void {
    this.taken.value = null;
    this.pads.release();
  }

  /** While they rest, their station serves the first pilot. */
  rest(isResting: boolean): void {
    this.resting.value = isResting;
  }

  /** Whether a key or a mouse button is theirs. */
  owns(code: string): boolean {
    return this.station === 'desk' || (this.station === 'keys' && actionOf(SECOND_KEYS, code) !== undefined);
  }

  /** Call once for each tick, with the ship's place in CSS pixels. */
  command(ship: Point, isGripping: boolean): Command {
    const { thrust, aim } = this.pads.state;
    const hands = {
      device: this.device,
      isHeld: (action: Action) => this.heldFor(action).length > 0,
      thrustStick: thrust,
      aimStick: aim,
      pointer: this.station === 'desk' ? this.shared.pointerFrom(ship) : CENTRED,
    };
    return this.pilot.command(hands, this.shared.assists(), isGripping);
  }

  /** The keys and buttons that are down for an action. */
  heldFor(action: Action): (string | number)[] {
    return this.station === 'pad'
      ? this.buttons[action].filter((button) => this.pads.state.held.has(button))
      : this.keys[action].filter((code) => this.owns(code) && this.shared.isDown(code));
  }

  rumble(rumble: Rumble): void {
    if (this.station && this.shared.assists().rumble) this.pads.rumble(rumble, performance.now());
  }

  label(prompt: Prompt): string {
    return promptFor(prompt === 'confirm' && this.station === 'keys' ? 'dash' : prompt, this);
  }

  labelOf(code: string | number): string {
    return typeof code === 'string' ? this.shared.keyLabel(code) : buttonLabel(code, this.pads.id);
  }
}
