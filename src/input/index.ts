// Joins the keyboard, mouse, gamepads and touch into commands for the ship and actions for the menus.
import { computed, signal } from '@preact/signals';
import type { Command } from '../sim';
import type { Point } from '../sim/read';
import { actionOf, isMenuKey, isReservedKey, leftHalfOf, PAD, resolveButtons, resolveKeys } from './bindings';
import type { Action, Bindings, Overrides } from './bindings';
import { Gamepads, type Rumble } from './gamepad';
import { Keyboard } from './keyboard';
import { isJoiningButton, type Lobby, stationJoinedBy } from './lobby';
import { buttonLabel, keyLabel } from './labels';
import { directionOf, directionOfKey, MenuRepeat, type MenuAction } from './menuRepeat';
import { Mouse } from './mouse';
import { guardPage } from './page';
import { Pilot, type Assists, type Device } from './pilot';
import { promptFor, type Prompt } from './prompts';
import { serveSecondFingers } from './secondFinger';
import { SecondPilot } from './secondPilot';
import { CENTRED, isTilted, tiltOf } from './sticks';
import { Touches, type TouchSticks } from './touch';

export type { Action, Device, Lobby, MenuAction, Prompt, Rumble };

/** One pilot's controls, as a hint needs them. */
export type Controls = Pick<Input, 'device' | 'label' | 'selectedSlot'>;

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
  /** The pad that a pilot was using was unplugged. */
  onPadLost: (seat: number) => void;
}

/** After this many ticks of flying by keys with the mouse untouched, the ship aims for itself. */
const MOUSE_PATIENCE_TICKS = 300;
/** A click this soon after the last shot is another shot. */
const BURST_GAP_TICKS = 45;

/** What a component may show of it is held in signals, so reading it is enough to be redrawn. */
export class Input {
  /** While set, it gets every key (a string) and pad button (a number), and nothing else does. */
  interceptor: ((code: string | number) => void) | null = null;
  /** Set while a second pilot can join. */
  lobby: Lobby | null = null;
  readonly second: SecondPilot = new SecondPilot({
    keys: () => this.boundKeys.value,
    buttons: () => this.buttons,
    assists: () => this.settings.value,
    isDown: (code) => this.isDown(code),
    pointerFrom: (place) => this.pointerFrom(place),
    deskDevice: () => this.deskDevice.value,
    keyLabel: (code) => this.labelOf(code),
  });

  private readonly settings = signal<InputSettings>({
    autoAim: false,
    autoFire: false,
    gripToggle: false,
    rumble: false,
    keys: {},
    buttons: {},
  });
  private readonly boundKeys = computed(() => resolveKeys(this.settings.value.keys));
  private readonly leftHalf = computed(() => leftHalfOf(this.boundKeys.value));
  private readonly boundButtons = computed(() => resolveButtons(this.settings.value.buttons));
  private readonly lastUsed = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  private readonly deskDevice = signal<'mouse' | 'keyboard'>('mouse');
  private readonly ticksSinceShot = signal(Infinity);
  private readonly shooting = computed(
    () => this.deskSeatDevice === 'mouse' && this.ticksSinceShot.value < BURST_GAP_TICKS,
  );
  private playing = false;
  /** The seat whose devices alone may work the menus, or null for all. */
  private menuSeat: number | null = null;
  private mousePatience = 0;

  private readonly pilot = new Pilot();
  private readonly menuRepeat = new MenuRepeat();
  private readonly pads = new Gamepads();
  private readonly keyboard = new Keyboard((code) => this.pressKey(code));
  private readonly mouse = new Mouse({
    onUse: () => this.use('mouse'),
    onPress: (code) => this.playing && this.pressCode(code),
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

  /** The one that the first pilot last used. */
  get device(): Device {
    return this.lastUsed.value;
  }

  /** As the player bound them. */
  get keys(): Bindings<string> {
    return this.boundKeys.value;
  }

  /** The seat of the pilot who has the mouse. */
  get deskSeat(): number {
    return Number(this.second.station === 'desk');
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
    this.second.pilot.interrupt();
    this.menuRepeat.muteUntilCentred();
    this.second.menuRepeat.muteUntilCentred();
  }

  /** Keeps the menus to one pilot's devices, or with null opens them to all. Anyone can still pause. */
  reserveMenus(seat: number | null): void {
    this.menuSeat = seat;
  }

  /** While a game for one is played, the first pilot has every device. */
  setSolo(isSolo: boolean): void {
    this.second.rest(isSolo);
    if (!isSolo) this.yieldToSecond();
  }

  /** Call as a run begins, with how many kinds of squad it has. The first is selected. */
  setSquadCount(count: number): void {
    this.pilot.setSquadCount(count);
    this.second.pilot.setSquadCount(count);
  }

  /** Call once for each tick, with the ship's place in CSS pixels. */
  command(ship: Point, isGripping: boolean, seat = 0): Command {
    const command = seat === 0 ? this.firstCommand(ship, isGripping) : this.second.command(ship, isGripping);
    if (seat !== this.deskSeat) return command;
    const fighting = this.heldFor('fire', seat).length > 0 || command.grab;
    const flying = isTilted({ x: command.moveX, y: command.moveY });
    if (this.deskSeatDevice === 'mouse' && flying && !fighting && --this.mousePatience < 0)
      this.use('keyboard');
    this.ticksSinceShot.value = fighting ? 0 : this.ticksSinceShot.value + 1;
    return command;
  }

  /** Presses an action, as an on-screen button does. */
  press(action: Action | undefined, seat = 0): boolean {
    if (!action) return false;

    if (action === 'pause') this.hooks.onPause();
    else (seat === 0 ? this.pilot : this.second.pilot).press(action);
    if (action === 'fire') this.ticksSinceShot.value = 0;
    return true;
  }

  releaseAll(): void {
    this.keyboard.held.clear();
    this.mouse.held.clear();
    this.touches.release();
    this.pilot.interrupt();
    this.second.pilot.interrupt();
  }

  /** Does nothing unless a pad is in use and the setting is on. */
  rumble(rumble: Rumble): void {
    if (this.settings.value.rumble && this.device === 'gamepad') this.pads.rumble(rumble, performance.now());
  }

  /** What to press on the device in use, such as "Space", "RB" or "W A S D". Empty if there is nothing. */
  label(prompt: Prompt): string {
    const { device, buttons, firstKeys: keys } = this;
    return promptFor(prompt, { device, keys, buttons, labelOf: (code) => this.labelOf(code) });
  }

  /** What is printed on a key (a string) or a pad button (a number). */
  labelOf(code: string | number): string {
    return typeof code === 'string'
      ? keyLabel(code, this.keyboard.layout.value)
      : buttonLabel(code, this.pads.id);
  }

  private firstCommand(ship: Point, isGripping: boolean): Command {
    this.pollPads();
    const { thrust, aim } = this.pads.state;
    const { sticks } = this.touches;
    const hands = {
      device: this.device,
      isHeld: (action: Action) =>
        this.heldFor(action).length > 0 || (action === 'grip' && sticks.grip !== null),
      thrustStick: sticks.thrust ? tiltOf(sticks.thrust) : thrust,
      aimStick: sticks.aim ? tiltOf(sticks.aim) : aim,
      pointer: this.pointerFrom(ship),
    };
    return this.pilot.command(hands, this.settings.value, isGripping);
  }

  private get firstKeys(): Bindings<string> {
    return this.second.station === 'keys' ? this.leftHalf.value : this.keys;
  }

  private get deskSeatDevice(): Device {
    return this.deskSeat === 0 ? this.device : this.second.device;
  }

  private isDown(code: string): boolean {
    return this.keyboard.held.has(code) || this.mouse.held.has(code);
  }

  private pointerFrom({ x, y }: Point): Point {
    const { position } = this.mouse;
    return position ? { x: position.x - x, y: position.y - y } : CENTRED;
  }

  /** The keys and buttons that are down for an action. */
  private heldFor(action: Action, seat = 0): (string | number)[] {
    if (seat === 1) return this.second.heldFor(action);
    return [
      ...this.firstKeys[action].filter((code) => this.isDown(code) && !this.second.owns(code)),
      ...this.buttons[action].filter((button) => this.pads.state.held.has(button)),
    ];
  }

  /** A second button on the grip only shares the hold. */
  private pressBound(action: Action | undefined, code: string | number, seat: number): boolean {
    const isShared = action === 'grip' && this.heldFor(action, seat).some((other) => other !== code);
    return isShared || this.press(action, seat);
  }

  /** Presses a key or a mouse button in play, for whoever has it. */
  private pressCode(code: string): boolean {
    const seat = Number(this.second.owns(code));
    const keys = seat === 0 ? this.firstKeys : this.second.keys;
    return this.pressBound(code === 'Escape' ? 'pause' : actionOf(keys, code), code, seat);
  }

  private use(device: Device): void {
    const isDesk = device === 'mouse' || device === 'keyboard';
    if (isDesk || this.deskSeat === 0) this.mousePatience = device === 'mouse' ? MOUSE_PATIENCE_TICKS : 0;
    if (isDesk) this.deskDevice.value = device;
    // Or a nudged mouse would make the first pilot's pad a free one, for the second to join with.
    const keepsPad = this.lobby?.isMidRun && this.device === 'gamepad';
    if (!(isDesk && (this.deskSeat === 1 || keepsPad))) this.lastUsed.value = device;
  }

  /** The first pilot lets go of whatever is the second's. */
  private yieldToSecond(): void {
    const { station, pads } = this.second;
    if (station === 'pad' && this.pads.key === pads.key) this.pads.release();
    if (station === 'desk' && this.device !== 'touch') this.lastUsed.value = 'gamepad';
  }

  private get isJoinable(): boolean {
    return this.lobby !== null && !this.second.hasJoined && !this.interceptor;
  }

  private pressKey(code: string): boolean {
    const station = this.isJoinable && stationJoinedBy(code, this.device, this.keys);
    if (station) {
      this.second.join(station);
      return true;
    }
    const seat = Number(this.second.owns(code));
    if (this.mousePatience <= 0 && seat === this.deskSeat) this.use('keyboard');
    if (this.interceptor) {
      this.interceptor(code);
      return true;
    }
    return this.playing ? this.pressCode(code) : this.pressMenuKey(code, seat);
  }

  /** Menus read keys themselves, so this takes only those that they must not see, or would not understand. */
  private pressMenuKey(code: string, seat: number): boolean {
    const action = actionOf(seat === 0 ? this.firstKeys : this.second.keys, code);
    if (action === 'pause' && !isMenuKey(code)) this.hooks.onMenu('pause');
    if (isReservedKey(code)) return false;
    if (!this.mayWorkMenus(seat)) return true;
    if (seat === 0) return false;
    if (this.second.station === 'keys' && action === 'dash') this.askOfMenu('confirm', seat);
    else if (this.lobby?.onMenu) this.askOfMenu(directionOfKey(this.second.keys, code), seat);
    else return false;
    return true;
  }

  private mayWorkMenus(seat: number): boolean {
    return (this.menuSeat ?? seat) === seat;
  }

  private askOfMenu(action: MenuAction | null, seat: number): void {
    if (!action || !(action === 'pause' || this.mayWorkMenus(seat))) return;
    ((seat === 1 && this.lobby?.onMenu) || this.hooks.onMenu)(action);
  }

  private pollPads(): void {
    const { second, lobby } = this;
    const firstPad = this.device === 'gamepad' ? this.pads.key : null;
    const joins = (key: string, pressed: readonly number[]): boolean =>
      this.isJoinable && key !== firstPad && pressed.some(isJoiningButton);
    const secondNews = second.pads.poll(joins);
    const isJoining = secondNews.used && !second.hasJoined;
    if (isJoining) {
      second.join('pad');
      this.yieldToSecond();
    }
    // Whoever is about to join may well nudge a stick first.
    const isSettled =
      this.isJoinable && (firstPad !== null || (lobby?.isMidRun && this.device !== 'gamepad'));
    const news = this.pads.poll((key) => !isSettled && (second.station !== 'pad' || key !== second.pads.key));

    const isSeconds = second.station === 'pad';
    if (secondNews.lost) second.leave();
    if (secondNews.lost && isSeconds) this.hooks.onPadLost(1);
    if (news.lost && this.device === 'gamepad') this.hooks.onPadLost(0);
    if (news.used) this.use('gamepad');
    this.readPad(0, news.pressed, this.pads, this.menuRepeat);
    if (isSeconds && !isJoining) this.readPad(1, secondNews.pressed, second.pads, second.menuRepeat);
  }

  private readPad(seat: number, pressed: number[], pads: Gamepads, menuRepeat: MenuRepeat): void {
    if (this.interceptor) menuRepeat.muteUntilCentred();
    for (const button of pressed) this.pressButton(button, seat);
    if (this.playing || this.interceptor) return;
    const { held, thrust } = pads.state;
    this.askOfMenu(menuRepeat.step(directionOf(held, thrust), performance.now()), seat);
  }

  private pressButton(button: number, seat: number): void {
    const action = actionOf(this.buttons, button);
    if (this.interceptor) this.interceptor(button);
    else if (this.playing) this.pressBound(action, button, seat);
    else if (button === PAD.south) this.askOfMenu('confirm', seat);
    else if (button === PAD.east) this.askOfMenu('back', seat);
    else if (action === 'pause') this.askOfMenu('pause', seat);
  }
}

/** There is one for the life of the page. */
export function createInput(hooks: InputHooks): Input {
  return new Input(hooks);
}
