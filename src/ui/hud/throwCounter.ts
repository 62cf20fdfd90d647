// Counts a throw's kills as they happen, and holds the total up for a moment.
import { type EventOf, type GameEvent, type Point, type Run, ticksIn } from '../../sim/read';

export interface ThrowCount {
  /** Tells one throw from the next. */
  serial: number;
  /** In the world: beside the impact, so as to hide neither the ship nor the load's path. */
  place: Point;
  kills: number;
  isFinal: boolean;
  /** It beat every earlier throw of the run. */
  isBest: boolean;
}

const LINGER_TICKS = ticksIn(1.3);
const ASIDE = 22;
/** The first few throws all beat the last, and that is no news. */
const LEAST_BEST = 20;
const LEAST_SHOWN = 3;

/** To the side of the path that faces the arena's middle line. Near an edge the other side lies under the HUD. */
function besideOf({ x, y, direction }: EventOf<'throwImpact'>): Point {
  const side = direction.x < 0 === y < 0 ? ASIDE : -ASIDE;
  return { x: x + direction.y * side, y: y - direction.x * side };
}

export class ThrowCounter {
  private latest: ThrowCount | null = null;
  private until = Infinity;
  private throws = 0;
  private best = 0;

  constructor(private readonly seat: number) {}

  /** Null until enough have died of it to be worth a figure. */
  get count(): ThrowCount | null {
    return this.latest && this.latest.kills >= LEAST_SHOWN ? this.latest : null;
  }

  observe(run: Run, events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === 'throwImpact' && event.seat === this.seat) this.begin(event);
      if (event.type === 'throwEnd' && event.seat === this.seat) this.finish(event.kills, run.ticks);
    }
    if (run.ticks >= this.until) this.latest = null;
    if (!this.latest || this.latest.isFinal) return;
    // A throw that is still rolling as its sector ends has no end of its own.
    const { thrown } = run.world.players[this.seat].ship.grip;
    this.latest = thrown && { ...this.latest, kills: thrown.kills };
  }

  private begin(impact: EventOf<'throwImpact'>): void {
    this.latest = { serial: ++this.throws, place: besideOf(impact), kills: 0, isFinal: false, isBest: false };
    this.until = Infinity;
  }

  private finish(kills: number, now: number): void {
    if (!this.latest || this.latest.isFinal) return;
    const isBest = this.best > 0 && kills > this.best && kills >= LEAST_BEST;
    this.latest = { ...this.latest, kills, isFinal: true, isBest };
    this.best = Math.max(this.best, kills);
    this.until = now + LINGER_TICKS;
  }
}
