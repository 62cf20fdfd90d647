import type { Bodies } from '../../sim/read';
import { easeOut } from '../easing';

const GROW_SECONDS = 0.3;

/** Lets new bodies grow into view instead of popping. Serials count up, so each frame's newest gives their age. */
export class SpawnGrowth {
  private grownUpTo = 0;
  private newest = 0;
  private readonly batches: { lastSerial: number; age: number }[] = [];

  /** Lets a frame pass, and returns the serial up to which every body is at full size. */
  observe(bodies: Bodies, seconds: number): number {
    const newest = Math.max(this.newest, bodies.lastSerial);
    if (newest > this.newest) this.batches.push({ lastSerial: newest, age: 0 });
    this.newest = newest;
    // While the game is paused nothing would grow, and the Lab places bodies then.
    for (const batch of this.batches) batch.age += seconds || Infinity;
    while (this.batches[0]?.age >= GROW_SECONDS) {
      this.grownUpTo = this.batches[0].lastSerial;
      this.batches.shift();
    }
    return this.grownUpTo;
  }

  scaleOf(serial: number): number {
    for (const { lastSerial, age } of this.batches)
      if (serial <= lastSerial) return easeOut(age / GROW_SECONDS);
    return 1;
  }
}
