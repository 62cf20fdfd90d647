// Turns what the player's hands are doing into one command for each tick. It knows nothing of the DOM.
import { signal } from '@preact/signals';
import { type Command, NO_DROP } from '../sim';
import { BUILD_SLOT, magnitude, type Point } from '../sim/read';
import { SQUAD_ACTIONS, type Action } from './bindings';
import { GripButton } from './gripButton';
import { CENTRED, isTilted } from './sticks';

/** `mouse` is keyboard and mouse together; `keyboard` is the keyboard alone. */
export type Device = 'mouse' | 'keyboard' | 'gamepad' | 'touch';

export interface Assists {
  autoAim: boolean;
  autoFire: boolean;
  gripToggle: boolean;
}

/** The state of the devices at one instant. */
export interface Hands {
  device: Device;
  isHeld: (action: Action) => boolean;
  thrustStick: Point;
  aimStick: Point;
  /** From the ship to the mouse pointer. */
  pointer: Point;
}

type Gunnery = Pick<Command, 'aimX' | 'aimY' | 'fire' | 'autoAim'>;

function gunnery(hands: Hands, trigger: boolean, assists: Assists): Gunnery {
  const { device, aimStick } = hands;
  if (isTilted(aimStick)) return { aimX: aimStick.x, aimY: aimStick.y, fire: true, autoAim: false };
  if (device === 'keyboard' || device === 'touch') return { aimX: 0, aimY: 0, fire: true, autoAim: true };
  const fire = trigger || assists.autoFire;
  if (device === 'gamepad') return { aimX: 0, aimY: 0, fire, autoAim: assists.autoAim };
  // With both assists on, the trigger has no other job, so holding it takes the aim back.
  const autoAim = assists.autoAim && !(assists.autoFire && trigger);
  return { aimX: hands.pointer.x, aimY: hands.pointer.y, fire, autoAim };
}

export class Pilot {
  /** The slot that `drop` uses: the last one dropped or picked. */
  readonly selectedSlot = signal(0);
  private squadCount: number = SQUAD_ACTIONS.length;
  /** Presses since the last tick, kept so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<Action>();
  private readonly drops: number[] = [];
  private readonly grip = new GripButton();
  /** Where a stick last aimed this grip. It springs back as the hand lets go, which must not turn the throw. */
  private throwAim: Point = CENTRED;
  private rallies = 0;
  private wasRallying = false;

  get isGripLatched(): boolean {
    return this.grip.isLatched.value;
  }

  setSquadCount(count: number): void {
    this.squadCount = Math.max(1, count);
    this.selectedSlot.value = 0;
  }

  press(action: Action): void {
    const slot = SQUAD_ACTIONS.findIndex((squad) => squad === action);
    if (slot >= 0) this.dropSquad(slot);
    else if (action === 'drop') this.dropSquad(this.selectedSlot.value);
    else if (action === 'build') this.drops.push(BUILD_SLOT);
    else if (action === 'grip') this.grip.press();
    else if (action === 'rally') this.rallies++;
    else if (action === 'nextSquad') this.stepSelection(1);
    else if (action === 'previousSquad') this.stepSelection(-1);
    else this.tapped.add(action);
  }

  dropSquad(slot: number): void {
    if (slot >= this.squadCount) return;
    this.selectedSlot.value = slot;
    this.drops.push(slot);
  }

  aimThrow(stick: Point): void {
    if (isTilted(stick)) this.throwAim = stick;
  }

  /** Play has stopped or started again. Presses are forgotten, and a load is kept. */
  interrupt(): void {
    this.grip.interrupt();
    this.rallies = 0;
    this.tapped.clear();
    this.drops.length = 0;
  }

  /** Uses up the presses, so call it once for each tick. */
  command(hands: Hands, assists: Assists, isGripping: boolean): Command {
    const isOn = (action: Action): boolean => hands.isHeld(action) || this.tapped.has(action);
    const keys = {
      x: Number(isOn('right')) - Number(isOn('left')),
      y: Number(isOn('down')) - Number(isOn('up')),
    };
    const thrust = [keys, hands.thrustStick].find(isTilted) ?? CENTRED;
    const length = Math.max(1, magnitude(thrust.x, thrust.y));
    const isThrowDue = this.grip.isOn;
    const grab = this.grip.next(hands.isHeld('grip'), isGripping, assists.gripToggle);
    if (grab || isThrowDue) this.aimThrow(hands.aimStick);
    else this.throwAim = CENTRED;
    const aimStick = isTilted(this.throwAim) ? this.throwAim : hands.aimStick;
    const command = {
      moveX: thrust.x / length,
      moveY: thrust.y / length,
      ...gunnery({ ...hands, aimStick }, isOn('fire'), assists),
      dash: this.tapped.has('dash'),
      grab,
      rally: this.nextRally(),
      drop: this.drops.shift() ?? NO_DROP,
    };
    this.tapped.clear();
    return command;
  }

  /** A tap counts as it turns true, so two of them need a tick between. */
  private nextRally(): boolean {
    this.wasRallying = this.rallies > 0 && !this.wasRallying;
    if (this.wasRallying) this.rallies--;
    return this.wasRallying;
  }

  private stepSelection(step: number): void {
    this.selectedSlot.value = (this.selectedSlot.value + step + this.squadCount) % this.squadCount;
  }
}
