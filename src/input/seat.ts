// One pilot's share of the devices. The second holds one station, and the first has every other device.
import { signal } from '@preact/signals';
import type { Command } from '../sim';
import type { Point } from '../sim/read';
import { type Action, actionOf, type Bindings, SECOND_KEYS } from './bindings';
import type { Desk } from './desk';
import { Gamepads, type Rumble } from './gamepad';
import { buttonLabel } from './labels';
import { MenuRepeat } from './menuRepeat';
import { type Device, type Hands, Pilot } from './pilot';
import { type Prompt, promptFor } from './prompts';
import type { Settings } from './settings';
import { tiltOf } from './sticks';
import type { TouchSticks } from './touch';

/** One pad, the keyboard and mouse together, or the right half of the keyboard. */
export type Station = 'pad' | 'desk' | 'keys';

export abstract class Seat {
  readonly pilot = new Pilot();
  readonly pads = new Gamepads();
  readonly menuRepeat = new MenuRepeat();
  /** Its place among the players. */
  abstract readonly number: number;

  constructor(
    protected readonly settings: Settings,
    protected readonly desk: Desk,
  ) {}

  /** The one in use. */
  abstract get device(): Device;

  abstract get keys(): Bindings<string>;

  get buttons(): Bindings<number> {
    return this.settings.buttons.value;
  }

  get selectedSlot(): number {
    return this.pilot.selectedSlot.value;
  }

  /** Whether a key or a mouse button is this pilot's. */
  abstract owns(code: string): boolean;

  /** The keys and buttons that are down for an action. */
  heldFor(action: Action): (string | number)[] {
    return [
      ...this.keys[action].filter((code) => this.owns(code) && this.desk.isDown(code)),
      ...this.buttons[action].filter((button) => this.pads.state.held.has(button)),
    ];
  }

  /** Call once for each tick, with the ship's place in CSS pixels. */
  command(ship: Point, isGripping: boolean): Command {
    return this.pilot.command(this.hands(ship), this.settings.chosen.value, isGripping);
  }

  /** Does nothing unless a pad is in use and the setting is on. */
  rumble(rumble: Rumble): void {
    if (this.settings.chosen.value.rumble && this.device === 'gamepad')
      this.pads.rumble(rumble, performance.now());
  }

  /** What to press on the device in use, such as "Space", "RB" or "W A S D". Empty if there is nothing. */
  label(prompt: Prompt): string {
    return promptFor(prompt, this);
  }

  /** What is printed on a key (a string) or a pad button (a number). */
  labelOf(code: string | number): string {
    return typeof code === 'string' ? this.desk.labelOf(code) : buttonLabel(code, this.pads.id);
  }

  protected hands(ship: Point): Hands {
    return {
      device: this.device,
      isHeld: (action) => this.heldFor(action).length > 0,
      thrustStick: this.pads.state.thrust,
      aimStick: this.pads.state.aim,
      pointer: this.desk.pointerFrom(ship),
    };
  }
}

export class FirstSeat extends Seat {
  readonly number = 0;
  readonly lastUsed = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

  constructor(
    settings: Settings,
    desk: Desk,
    private readonly sticks: Readonly<TouchSticks>,
    private readonly second: SecondSeat,
  ) {
    super(settings, desk);
  }

  get device(): Device {
    return this.lastUsed.value;
  }

  get keys(): Bindings<string> {
    return (this.second.station === 'keys' ? this.settings.leftHalf : this.settings.keys).value;
  }

  owns(code: string): boolean {
    return !this.second.owns(code);
  }

  /** Lets go of whatever is the second pilot's. */
  yieldToSecond(): void {
    const { station, pads } = this.second;
    if (station === 'pad' && this.pads.key === pads.key) this.pads.release();
    if (station === 'desk' && this.device !== 'touch') this.lastUsed.value = 'gamepad';
  }

  protected override hands(ship: Point): Hands {
    const { device, isHeld, thrustStick, aimStick, pointer } = super.hands(ship);
    const { thrust, aim, grip } = this.sticks;
    return {
      device,
      isHeld: (action) => isHeld(action) || (action === 'grip' && grip !== null),
      thrustStick: thrust ? tiltOf(thrust) : thrustStick,
      aimStick: aim ? tiltOf(aim) : aimStick,
      pointer,
    };
  }
}

export class SecondSeat extends Seat {
  readonly number = 1;
  private readonly taken = signal<Station | null>(null);
  private readonly resting = signal(false);

  get hasJoined(): boolean {
    return this.taken.value !== null;
  }

  /** Null until they join, and while they sit out a game for one. */
  get station(): Station | null {
    return this.resting.value ? null : this.taken.value;
  }

  get device(): Device {
    if (this.station === 'desk') return this.desk.device.value;
    return this.station === 'pad' ? 'gamepad' : 'keyboard';
  }

  get keys(): Bindings<string> {
    return this.station === 'keys' ? SECOND_KEYS : this.settings.keys.value;
  }

  owns(code: string): boolean {
    return this.station === 'desk' || (this.station === 'keys' && actionOf(SECOND_KEYS, code) !== undefined);
  }

  override label(prompt: Prompt): string {
    return super.label(prompt === 'confirm' && this.station === 'keys' ? 'dash' : prompt);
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
}
