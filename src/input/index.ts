// Joins the keyboard, mouse, gamepads and touch into commands for the ship and actions for the menus.
import { computed, signal } from '@preact/signals';
import type { Command } from '../sim';
import type { Point } from '../sim/read';
import { actionOf, isMenuKey, PAD, resolveButtons, resolveKeys } from './bindings';
import type { Action, Bindings, Overrides } from './bindings';
import { Gamepads, type Rumble } from './gamepad';
import { Keyboard } from './keyboard';
import { buttonLabel, keyLabel } from './labels';
import { directionOf, MenuRepeat, type Direction } from './menuRepeat';
import { Mouse } from './mouse';
import { guardPage } from './page';
import { Pilot, type Assists, type Device } from './pilot';
import { promptFor, type Prompt } from './prompts';
import { serveSecondFingers } from './secondFinger';
import { CENTRED, isTilted, tiltOf } from './sticks';
import { Touches, type TouchSticks } from './touch';

export type { Action, Device, Prompt, Rumble };

/** From a gamepad, except that a pause key other than Escape also gives `pause`. Menus read keys themselves. */
export type MenuAction = Direction | 'confirm' | 'back' | 'pause';

export interface InputSettings extends Assists {
  rumble: boolean;
  keys: Overrides<string>;
  buttons: Overrides<number>;
}

export interface InputHooks {
  /** Pause was pressed in play. The menus do not see that press. */
  onPause: () => void;
  /** Only outside play. */
  onMenu: (action: MenuAction) => void;
  /** The pad in use was unplugged. */
  onPadLost: () => void;
}

/** After this many ticks of flying by keys with the mouse untouched, the ship aims for itself. */
const MOUSE_PATIENCE_TICKS = 300;
/** A click this soon after the last shot is another shot. */
const BURST_GAP_TICKS = 45;

/** What a component may show of it is held in signals, so reading it is enough to be redrawn. */
export class Input {
  /** While set, it gets every key (a string) and pad button (a number), and nothing else does. */
  interceptor: ((code: string | number) => void) | null = null;

  private readonly settings = signal<InputSettings>({
    autoAim: false,
    autoFire: false,
    gripToggle: false,
    rumble: false,
    keys: {},
    buttons: {},
  });
  private readonly boundKeys = computed(() => resolveKeys(this.settings.value.keys));
  private readonly boundButtons = computed(() => resolveButtons(this.settings.value.buttons));
  private readonly lastUsed = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  private readonly ticksSinceShot = signal(Infinity);
  private readonly shooting = computed(
    () => this.device === 'mouse' && this.ticksSinceShot.value < BURST_GAP_TICKS,
  );
  private playing = false;
  private mousePatience = 0;

  private readonly pilot = new Pilot();
  private readonly menuRepeat = new MenuRepeat();
  private readonly pads = new Gamepads();
  private readonly keyboard = new Keyboard((code) => this.pressKey(code));
  private readonly mouse = new Mouse({
    onUse: () => this.use('mouse'),
    onPress: (code) => this.playing && this.pressBound(actionOf(this.keys, code), code),
  });
  private readonly touches = new Touches({
    isPlaying: () => this.playing,
    onUse: () => this.use('touch'),
    onGrip: () => this.press('grip'),
    onGripDrag: (tilt) => this.pilot.aimThrow(tilt),
    onGripLost: () => this.pilot.interrupt(),
  });

  constructor(private readonly hooks: InputHooks) {
    guardPage(() => this.playing);
    serveSecondFingers();
    addEventListener('blur', () => this.releaseAll());
    document.addEventListener('visibilitychange', () => this.releaseAll());
    // Frames stop in a hidden tab, and a pad may be unplugged there.
    addEventListener('gamepaddisconnected', () => this.pollPads());
    const pollEachFrame = (): void => {
      requestAnimationFrame(pollEachFrame);
      this.pollPads();
    };
    requestAnimationFrame(pollEachFrame);
  }

  /** The one last used. */
  get device(): Device {
    return this.lastUsed.value;
  }

  get keys(): Bindings<string> {
    return this.boundKeys.value;
  }

  get buttons(): Bindings<number> {
    return this.boundButtons.value;
  }

  get selectedSlot(): number {
    return this.pilot.selectedSlot.value;
  }

  get touchSticks(): Readonly<TouchSticks> {
    return this.touches.sticks;
  }

  /** Whether the player is shooting or gripping with the mouse, whose clicks the HUD must then let through. */
  get isShooting(): boolean {
    return this.shooting.value;
  }

  configure(settings: InputSettings): void {
    this.settings.value = settings;
  }

  /** True while the player is flying, and false whenever a menu is up. Repeating a value does nothing. */
  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.pilot.interrupt();
    this.menuRepeat.muteUntilCentred();
  }

  /** Call as a run begins, with how many kinds of squad it has. The first is selected. */
  setSquadCount(count: number): void {
    this.pilot.setSquadCount(count);
  }

  /** Call once for each tick, with the ship's place in CSS pixels. */
  command(ship: Point, isGripping: boolean): Command {
    this.pollPads();
    const { thrust, aim } = this.pads.state;
    const { sticks } = this.touches;
    const { position } = this.mouse;
    const hands = {
      device: this.device,
      isHeld: (action: Action) =>
        this.heldFor(action).length > 0 || (action === 'grip' && sticks.grip !== null),
      thrustStick: sticks.thrust ? tiltOf(sticks.thrust) : thrust,
      aimStick: sticks.aim ? tiltOf(sticks.aim) : aim,
      pointer: position ? { x: position.x - ship.x, y: position.y - ship.y } : CENTRED,
    };
    const command = this.pilot.command(hands, this.settings.value, isGripping);
    const fighting = hands.isHeld('fire') || command.grab;
    const flying = isTilted({ x: command.moveX, y: command.moveY });
    if (this.device === 'mouse' && flying && !fighting && --this.mousePatience < 0) this.use('keyboard');
    this.ticksSinceShot.value = fighting ? 0 : this.ticksSinceShot.value + 1;
    return command;
  }

  /** Presses an action, as an on-screen button does. */
  press(action: Action | undefined): boolean {
    if (!action) return false;

    if (action === 'pause') this.hooks.onPause();
    else this.pilot.press(action);
    if (action === 'fire') this.ticksSinceShot.value = 0;
    return true;
  }

  releaseAll(): void {
    this.keyboard.held.clear();
    this.mouse.held.clear();
    this.touches.release();
    this.pilot.interrupt();
  }

  /** Does nothing unless a pad is in use and the setting is on. */
  rumble(rumble: Rumble): void {
    if (this.settings.value.rumble && this.device === 'gamepad') this.pads.rumble(rumble, performance.now());
  }

  /** What to press on the device in use, such as "Space", "RB" or "W A S D". Empty if there is nothing. */
  label(prompt: Prompt): string {
    return promptFor(prompt, this);
  }

  /** What is printed on a key (a string) or a pad button (a number). */
  labelOf(code: string | number): string {
    return typeof code === 'string'
      ? keyLabel(code, this.keyboard.layout.value)
      : buttonLabel(code, this.pads.id);
  }

  /** The keys and buttons that are down for an action. */
  private heldFor(action: Action): (string | number)[] {
    return [
      ...this.keys[action].filter((code) => this.keyboard.held.has(code) || this.mouse.held.has(code)),
      ...this.buttons[action].filter((button) => this.pads.state.held.has(button)),
    ];
  }

  /** A second button on the grip only shares the hold. */
  private pressBound(action: Action | undefined, code: string | number): boolean {
    return (action === 'grip' && this.heldFor(action).some((other) => other !== code)) || this.press(action);
  }

  private use(device: Device): void {
    this.mousePatience = device === 'mouse' ? MOUSE_PATIENCE_TICKS : 0;
    this.lastUsed.value = device;
  }

  private pressKey(code: string): boolean {
    if (this.mousePatience <= 0) this.use('keyboard');
    if (this.interceptor) {
      this.interceptor(code);
      return true;
    }
    const action = actionOf(this.keys, code);
    if (this.playing) return this.pressBound(code === 'Escape' ? 'pause' : action, code);
    if (action === 'pause' && !isMenuKey(code)) this.hooks.onMenu('pause');
    return false;
  }

  private pollPads(): void {
    const { pressed, used, lost } = this.pads.poll();
    if (lost && this.device === 'gamepad') this.hooks.onPadLost();
    if (used) this.use('gamepad');
    if (this.interceptor) this.menuRepeat.muteUntilCentred();
    for (const button of pressed) this.pressButton(button);
    if (this.playing || this.interceptor) return;
    const { held, thrust } = this.pads.state;
    const direction = this.menuRepeat.step(directionOf(held, thrust), performance.now());
    if (direction) this.hooks.onMenu(direction);
  }

  private pressButton(button: number): void {
    const action = actionOf(this.buttons, button);
    if (this.interceptor) this.interceptor(button);
    else if (this.playing) this.pressBound(action, button);
    else if (button === PAD.south) this.hooks.onMenu('confirm');
    else if (button === PAD.east) this.hooks.onMenu('back');
    else if (action === 'pause') this.hooks.onMenu('pause');
  }
}

/** There is one for the life of the page. */
export function createInput(hooks: InputHooks): Input {
  return new Input(hooks);
}
