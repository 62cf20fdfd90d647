// Turns uneven frames into whole ticks. Time that cannot be simulated is dropped, never owed: catching up
// would fast-forward the game after a stall, and on a slow device would make each frame slower than the last.
import { TICKS_PER_SECOND } from '../../sim/read';

const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
/** Full speed holds down to 15 frames a second. */
const MOST_TICKS_PER_FRAME = 4;
/** No further tick starts once a frame's ticks have taken this long. */
const WORK_MILLISECONDS = 14;
/** A longer frame is an interruption, and counts as a single tick. */
const STALL_MILLISECONDS = 250;
/** How much real time `keepingUp` looks back over. */
const MEMORY_MILLISECONDS = 4000;
/** Without this, rounding would leave a 60 Hz frame a hair short of its tick. */
const TOLERANCE = 1e-6;

export class Pacer {
  /** How far the display is from the last tick (0) to the next (1). */
  blend = 0;
  /** The share of the wanted speed that was reached lately. */
  keepingUp = 1;

  constructor(private readonly now: () => number) {}

  /** Runs the ticks that one frame has earned, until `tick` declines. Returns the game seconds that passed. */
  pass(milliseconds: number, speed: number, tick: () => boolean): number {
    const wanted = (milliseconds * speed) / TICK_MILLISECONDS;
    const granted = Math.min(wanted, milliseconds > STALL_MILLISECONDS ? 1 : MOST_TICKS_PER_FRAME);
    const due = Math.floor(this.blend + granted + TOLERANCE);
    this.blend = Math.max(0, this.blend + granted - due);

    const deadline = this.now() + WORK_MILLISECONDS;
    let skipped = 0;
    for (let done = 1; done <= due && tick(); done++) {
      if (this.now() <= deadline) continue;
      skipped = due - done;
      break;
    }

    const passed = Math.max(0, granted - skipped);
    if (wanted > 0) {
      const weight = Math.min(milliseconds, STALL_MILLISECONDS) / MEMORY_MILLISECONDS;
      this.keepingUp += (passed / wanted - this.keepingUp) * weight;
    }
    return passed / TICKS_PER_SECOND;
  }
}
