import type { GameEvent, Handle } from '../../sim/read';

const SWING_SECONDS = 0.28;
/** The share of a swing spent going out; the rest is the return. */
const STRIKE_SHARE = 0.15;

/** Weapons in motion: lances that lunge and barrels that recoil. */
export class Swings {
  private readonly swings = new Map<Handle, { age: number; direction: number }>();

  advance(seconds: number, events: readonly GameEvent[]): void {
    for (const [body, swing] of this.swings) {
      if ((swing.age += seconds) >= SWING_SECONDS) this.swings.delete(body);
    }
    for (const event of events) {
      if (event.type === 'melee') this.swings.set(event.body, { age: 0, direction: 1 });
      if (event.type === 'fire') this.swings.set(event.body, { age: 0, direction: -1 });
    }
  }

  /** From -1 at full recoil to 1 at full lunge. */
  of(body: Handle): number {
    const swing = this.swings.get(body);
    if (!swing) return 0;
    const progress = swing.age / SWING_SECONDS;
    const out = Math.min(0.5 + (0.5 * progress) / STRIKE_SHARE, ((1 - progress) / (1 - STRIKE_SHARE)) ** 2);
    return swing.direction * out;
  }
}
