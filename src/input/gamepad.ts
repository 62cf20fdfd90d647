// Gamepads are polled afresh each time, so that nothing outlives an unplugged or swapped pad.
import type { Point } from '../sim/read';
import { AIM_DEAD_ZONE, applyDeadZone, CENTRED, isTilted, THRUST_DEAD_ZONE } from './sticks';
import { UnknownLayout } from './unknownLayout';

interface PadState {
  held: ReadonlySet<number>;
  thrust: Point;
  aim: Point;
}

/** What changed since the last poll. */
interface PadNews {
  pressed: number[];
  /** A button went down or a stick left its centre. */
  used: boolean;
  lost: boolean;
}

export interface Rumble {
  /** From 0 to 1. */
  strength: number;
  milliseconds: number;
}

const AT_REST: PadState = { held: new Set(), thrust: CENTRED, aim: CENTRED };

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => Boolean(pad?.connected));
  } catch {
    // The embedding page denies gamepads, or the page is not a secure context.
    return [];
  }
}

/** Tells one pad from another, for as long as it stays plugged in. */
const keyOf = ({ index, id }: Gamepad): string => `${index} ${id}`;

function stateOf(pad: Gamepad, layout: UnknownLayout): PadState {
  const axes = pad.mapping === 'standard' ? pad.axes : layout.sticksOf(pad.axes, performance.now());
  const [thrustX = 0, thrustY = 0, aimX = 0, aimY = 0] = axes;
  return {
    held: new Set(pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []))),
    thrust: applyDeadZone(thrustX, thrustY, THRUST_DEAD_ZONE),
    aim: applyDeadZone(aimX, aimY, AIM_DEAD_ZONE),
  };
}

/** Whether a pad, by its key, may be followed from now on. It may have been woken by a stick alone. */
type Admission = (key: string, pressed: readonly number[]) => boolean;

/** Follows whichever pad was last used, of those that are admitted. */
export class Gamepads {
  state = AT_REST;
  private active: Gamepad | null = null;
  private shaking = { strength: 0, until: 0 };
  private previous = new Map<string, { state: PadState; layout: UnknownLayout }>();

  get id(): string {
    return this.active?.id ?? '';
  }

  /** Of the pad that is followed, or null. */
  get key(): string | null {
    return this.active && keyOf(this.active);
  }

  /** Stops following a pad that is still plugged in. */
  release(): void {
    this.active = null;
    this.state = AT_REST;
  }

  poll(admits: Admission = () => true): PadNews {
    const pads = connectedPads();
    const before = this.active;
    this.active = pads.find((pad) => pad.index === before?.index && pad.id === before.id) ?? null;
    const news: PadNews = { pressed: [], used: false, lost: before !== null && this.active === null };
    const seen: typeof this.previous = new Map();
    for (const pad of pads) {
      const { state: was = AT_REST, layout = new UnknownLayout() } = this.previous.get(keyOf(pad)) ?? {};
      const now = stateOf(pad, layout);
      seen.set(keyOf(pad), { state: now, layout });
      const pressed = [...now.held].filter((button) => !was.held.has(button));
      const tilted =
        (isTilted(now.thrust) && !isTilted(was.thrust)) || (isTilted(now.aim) && !isTilted(was.aim));
      // A device of unknown layout may be a wheel or a flight stick that was knocked, so only a button wakes it.
      const trustsSticks = pad.mapping === 'standard' || pad === this.active;
      if (pressed.length === 0 && !(tilted && trustsSticks)) continue;
      if (pad !== this.active && !admits(keyOf(pad), pressed)) continue;
      this.active = pad;
      news.pressed = pressed;
      news.used = true;
    }
    this.previous = seen;
    this.state = (this.active && seen.get(keyOf(this.active))?.state) ?? AT_REST;
    return news;
  }

  /** A new effect replaces the one that is playing, so a weaker one is passed over until that is done. */
  rumble({ strength, milliseconds }: Rumble, now: number): void {
    if (now < this.shaking.until && strength < this.shaking.strength) return;
    this.shaking = { strength, until: now + milliseconds };
    const effect = { duration: milliseconds, strongMagnitude: strength * strength, weakMagnitude: strength };
    // Many pads and browsers have no motor to offer, and the game is no worse for it.
    this.active?.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => undefined);
  }
}
