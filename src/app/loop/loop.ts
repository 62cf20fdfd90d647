// Drives one session at a fixed tick and gathers what it raises. It knows no browser: it is handed time.
import { type GameEvent, TICK_SECONDS } from '../../sim/read';
import type { Picture } from '../../view/renderer';
import type { Pilots, Session } from '../sessions/session';
import { Pacer } from './pacer';
import { slowdownFor, RESUMING, SlowMotion } from './slowMotion';

/** After a jump, only the last few ticks are worth seeing and hearing. */
const TICKS_SHOWN_AFTER_ADVANCE = 12;

export class Loop {
  /** Moves only by `advance`, never by the passing of time. */
  manual = false;

  private readonly pacer: Pacer;
  private readonly slowMotion = new SlowMotion();
  private events: GameEvent[] = [];
  /** The last attempt at a tick was declined, so there is no next tick to blend towards. */
  private waiting = false;
  /** Game time that `stepOnce` has used since the last frame. */
  private steppedSeconds = 0;

  /** `pilot` is asked once a tick and not once a frame, so a press waits through frames that have no tick. */
  constructor(
    readonly session: Session,
    private readonly pilot: Pilots,
    now: () => number,
  ) {
    this.pacer = new Pacer(now);
  }

  /** The share of the wanted speed that was reached lately. */
  get keepingUp(): number {
    return this.manual ? 1 : this.pacer.keepingUp;
  }

  /** A session can stop itself between two ticks of one frame. */
  private get isMoving(): boolean {
    return !this.manual && this.session.speed !== 0;
  }

  /** Lets one displayed frame pass. `speed` is 1 for normal play and 0 while paused. */
  frame(milliseconds: number, speed: number): Picture {
    const pace = speed > 0 ? speed * (this.session.speed ?? 1) * this.slowMotion.pass(milliseconds) : 0;
    const seconds =
      this.pacer.pass(milliseconds, pace, () => this.isMoving && this.tick()) + this.steppedSeconds;
    this.steppedSeconds = 0;
    const { world, run, camera, backdrop } = this.session;
    const blend = this.manual || this.waiting || this.session.speed === 0 ? 1 : this.pacer.blend;
    const { events } = this;
    this.events = [];
    return { world, run, camera, backdrop, blend, seconds, events };
  }

  /** Steps at once, stopping early if the session waits or ends. From then on time does not move it. */
  advance(ticks: number): void {
    this.manual = true;
    const recent: GameEvent[][] = [];
    for (let done = 0; done < ticks && this.session.step(this.pilot); done++) {
      recent.push([...this.session.world.events]);
      if (recent.length > TICKS_SHOWN_AFTER_ADVANCE) recent.shift();
    }
    if (recent.length > 0) this.events = recent.flat();
  }

  /** Takes one tick now, and leaves time to go on as before. */
  stepOnce(): void {
    if (this.tick()) this.steppedSeconds += TICK_SECONDS;
  }

  easeIn(): void {
    this.slowMotion.begin(RESUMING);
  }

  private tick(): boolean {
    this.waiting = !this.session.step(this.pilot);
    if (this.waiting) return false;
    for (const event of this.session.world.events) {
      this.events.push(event);
      const slowdown = slowdownFor(event);
      if (slowdown && !this.session.backdrop) this.slowMotion.begin(slowdown);
    }
    return true;
  }
}
