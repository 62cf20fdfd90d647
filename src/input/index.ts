// Shares out the keyboard, mouse, gamepads and touch between the seats, and sends each press to a ship or the menus.
import { computed, signal } from '@preact/signals';
import type { Command } from '../sim';
import type { Point } from '../sim/read';
import { type Action, actionOf, type Bindings } from './bindings';
import { Desk } from './desk';
import type { Rumble } from './gamepad';
import { isJoiningButton, type Lobby, stationJoinedBy } from './lobby';
import type { MenuAction } from './menuRepeat';
import { Menus } from './menus';
import { guardPage } from './page';
import type { Device } from './pilot';
import type { Prompt } from './prompts';
import { FirstSeat, type Seat, SecondSeat } from './seat';
import { serveSecondFingers } from './secondFinger';
import { type InputSettings, Settings } from './settings';
import { isTilted } from './sticks';
import { Touches, type TouchSticks } from './touch';

export type { Action, Device, InputSettings, Lobby, MenuAction, Prompt, Rumble };

/** One pilot's controls, as a hint needs them. */
export type Controls = Pick<Seat, 'device' | 'label' | 'selectedSlot'>;

interface InputHooks {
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

/**
 * There is one for the life of the page. What a component may show of it is held in signals, so reading it is
 * enough to be redrawn. As `Controls`, it is the first pilot's.
 */
export class Input {
  /** While set, it gets every key (a string) and pad button (a number), and nothing else does. */
  interceptor: ((code: string | number) => void) | null = null;
  /** Set while a second pilot can join. */
  lobby: Lobby | null = null;

  private playing = false;
  private mousePatience = 0;
  private readonly ticksSinceShot = signal(Infinity);
  private readonly shooting = computed(
    () => this.seats[this.deskSeat].device === 'mouse' && this.ticksSinceShot.value < BURST_GAP_TICKS,
  );

  private readonly settings = new Settings();
  private readonly desk: Desk = new Desk((code) => this.pressKey(code), {
    onUse: () => this.use('mouse'),
    onPress: (code) => this.playing && this.pressInPlay(code),
  });
  private readonly touches: Touches = new Touches({
    isPlaying: () => this.playing,
    onUse: () => this.use('touch'),
    onGrip: () => this.press('grip'),
    onGripDrag: (tilt) => this.first.pilot.aimThrow(tilt),
    onGripLost: () => this.first.pilot.interrupt(),
  });

  readonly second = new SecondSeat(this.settings, this.desk);
  private readonly first = new FirstSeat(this.settings, this.desk, this.touches.sticks, this.second);
  readonly seats: readonly Seat[] = [this.first, this.second];
  private readonly menus: Menus;

  constructor(private readonly hooks: InputHooks) {
    this.menus = new Menus(this.second, () => this.lobby, hooks.onMenu);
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

  get device(): Device {
    return this.first.device;
  }

  get selectedSlot(): number {
    return this.first.selectedSlot;
  }

  /** Whether the grip is on with no button down, so that it takes a press to throw. */
  get isGripLatched(): boolean {
    return this.first.pilot.isGripLatched;
  }

  /** As the player bound them. */
  get keys(): Bindings<string> {
    return this.settings.keys.value;
  }

  get buttons(): Bindings<number> {
    return this.settings.buttons.value;
  }

  /** The seat of the pilot who has the mouse. */
  get deskSeat(): number {
    return Number(this.second.station === 'desk');
  }

  get touchSticks(): Readonly<TouchSticks> {
    return this.touches.sticks;
  }

  /** Whether the player is shooting or gripping with the mouse, whose clicks the HUD must then let through. */
  get isShooting(): boolean {
    return this.shooting.value;
  }

  label(prompt: Prompt): string {
    return this.first.label(prompt);
  }

  labelOf(code: string | number): string {
    return this.first.labelOf(code);
  }

  configure(settings: InputSettings): void {
    this.settings.chosen.value = settings;
  }

  /** True while the player is flying, and false whenever a menu is up. Repeating a value does nothing. */
  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    for (const { pilot, menuRepeat } of this.seats) {
      pilot.interrupt();
      menuRepeat.muteUntilCentred();
    }
  }

  /** Keeps the menus to one pilot's devices, or with null opens them to all. */
  reserveMenus(seat: number | null): void {
    this.menus.reservedFor = seat;
  }

  /** While a game for one is played, the first pilot has every device. */
  setSolo(isSolo: boolean): void {
    this.second.rest(isSolo);
    if (!isSolo) this.first.yieldToSecond();
  }

  /** Call as a run begins, with how many kinds of squad it has. The first is selected. */
  setSquadCount(count: number): void {
    for (const { pilot } of this.seats) pilot.setSquadCount(count);
  }

  /** Call once for each tick, with the ship's place in CSS pixels. */
  command(ship: Point, isGripping: boolean, seat = 0): Command {
    if (seat === 0) this.pollPads();
    const command = this.seats[seat].command(ship, isGripping);
    if (seat === this.deskSeat) this.watchMouse(this.seats[seat], command);
    return command;
  }

  /** Presses an action, as an on-screen button does. */
  press(action: Action, seat = 0): void {
    if (action === 'pause') this.hooks.onPause();
    else this.seats[seat].pilot.press(action);
    if (action === 'fire') this.ticksSinceShot.value = 0;
  }

  releaseAll(): void {
    this.desk.release();
    this.touches.release();
    for (const { pilot } of this.seats) pilot.interrupt();
  }

  private get isJoinable(): boolean {
    return this.lobby !== null && !this.second.hasJoined && !this.interceptor;
  }

  private ownerOf(code: string): Seat {
    return this.second.owns(code) ? this.second : this.first;
  }

  private watchMouse(seat: Seat, { moveX, moveY, grab }: Command): void {
    const isFighting = seat.heldFor('fire').length > 0 || grab;
    const isIdle = seat.device === 'mouse' && isTilted({ x: moveX, y: moveY }) && !isFighting;
    if (isIdle && --this.mousePatience < 0) this.use('keyboard');
    this.ticksSinceShot.value = isFighting ? 0 : this.ticksSinceShot.value + 1;
  }

  private use(device: Device): void {
    const isDesk = device === 'mouse' || device === 'keyboard';
    if (isDesk || this.deskSeat === 0) this.mousePatience = device === 'mouse' ? MOUSE_PATIENCE_TICKS : 0;
    if (isDesk) this.desk.device.value = device;
    // Or a nudged mouse would make the first pilot's pad a free one, for the second to join with.
    const keepsPad = this.lobby?.isMidRun && this.device === 'gamepad';
    if (!(isDesk && (this.deskSeat === 1 || keepsPad))) this.first.lastUsed.value = device;
  }

  /** Returns whether the game took it. */
  private pressKey(code: string): boolean {
    const station = this.isJoinable && stationJoinedBy(code, this.device, this.keys);
    if (station) {
      this.second.join(station);
      return true;
    }
    const seat = this.ownerOf(code);
    if (this.mousePatience <= 0 && seat.number === this.deskSeat) this.use('keyboard');
    if (this.interceptor) {
      this.interceptor(code);
      return true;
    }
    return this.playing ? this.pressInPlay(code) : this.menus.pressKey(seat, code);
  }

  /** Presses a key or a mouse button for whoever has it, and returns whether it is bound. */
  private pressInPlay(code: string): boolean {
    const seat = this.ownerOf(code);
    const action = code === 'Escape' ? 'pause' : actionOf(seat.keys, code);
    if (action) this.pressBound(seat, action, code);
    return action !== undefined;
  }

  private pressButton(seat: Seat, button: number): void {
    const action = actionOf(seat.buttons, button);
    if (this.interceptor) this.interceptor(button);
    else if (!this.playing) this.menus.pressButton(seat, button);
    else if (action) this.pressBound(seat, action, button);
  }

  /** A second button on the grip only shares the hold. */
  private pressBound(seat: Seat, action: Action, code: string | number): void {
    const isShared = action === 'grip' && seat.heldFor(action).some((other) => other !== code);
    if (!isShared) this.press(action, seat.number);
  }

  private pollPads(): void {
    const { first, second, lobby } = this;
    const firstPad = first.device === 'gamepad' ? first.pads.key : null;
    const joins = (key: string, pressed: readonly number[]): boolean =>
      this.isJoinable && key !== firstPad && pressed.some(isJoiningButton);
    const secondNews = second.pads.poll(joins);
    const isJoining = secondNews.used && !second.hasJoined;
    if (isJoining) {
      second.join('pad');
      first.yieldToSecond();
    }
    // Whoever is about to join may well nudge a stick first.
    const isSettled =
      this.isJoinable && (firstPad !== null || (lobby?.isMidRun && first.device !== 'gamepad'));
    const isSeconds = second.station === 'pad';
    const news = first.pads.poll((key) => !isSettled && !(isSeconds && key === second.pads.key));

    if (secondNews.lost) second.leave();
    if (secondNews.lost && isSeconds) this.hooks.onPadLost(1);
    if (news.lost && first.device === 'gamepad') this.hooks.onPadLost(0);
    if (news.used) this.use('gamepad');
    this.readPad(first, news.pressed);
    if (isSeconds && !isJoining) this.readPad(second, secondNews.pressed);
  }

  private readPad(seat: Seat, pressed: readonly number[]): void {
    if (this.interceptor) seat.menuRepeat.muteUntilCentred();
    for (const button of pressed) this.pressButton(seat, button);
    if (!this.playing && !this.interceptor) this.menus.followPad(seat);
  }
}
