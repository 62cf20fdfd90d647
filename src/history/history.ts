// The recent past of a run, as a few forks and the inputs since each. It lives in memory, and only reads the run.
import { type Action, fork, stepRun, type TickInput } from '../sim';
import { Layer, type Player, type Run, ticksIn, type World } from '../sim/read';
import type { BestThrow, Footage, Loss, Moment } from './moment';

export const LOSS_TICKS = ticksIn(10);
/** Long enough before a throw to see its load gathered. */
export const WIND_UP_TICKS = ticksIn(3);
/**
 * A fork costs by a world's room for bodies, and a tick by how many there are. So a reel lasts at least this
 * long, and until its ticks have moved this many bodies for each place, which keeps forks a small share.
 */
const REEL = { ticks: ticksIn(10), bodyTicksPerPlace: 50 };
/** With more room than this, a single fork would drop a frame. */
const MOST_CAPACITY = 26_000;

interface Reel {
  readonly start: Run;
  readonly inputs: TickInput[];
  bodyTicks: number;
}

export class History {
  /** Null until the run is lost. */
  loss: Loss | null = null;
  /** The throw that has killed most, and of equals the first. */
  bestThrow: BestThrow | null = null;

  /** Oldest first. Each begins where the one before it ends. */
  private reels: Reel[] = [];
  /** What has been done since the last tick, which a replay does just before the next. */
  private actions: Action[] = [];
  /** Where the last tick left the run. */
  private last: { world: World; tick: number } | null = null;
  /** By seat, for the latest throw. */
  private readonly throws = new Map<number, { releaseTick: number; impact: BestThrow['impact'] | null }>();

  constructor(private readonly run: Run) {}

  get moments(): Moment[] {
    return [this.loss, this.bestThrow].filter((moment) => moment !== null);
  }

  private get isKept(): boolean {
    return this.run.world.bodies.capacity <= MOST_CAPACITY;
  }

  /** Use this in place of `stepRun`, for actions as well as ticks. */
  step({ commands, actions = [] }: TickInput): void {
    const { run } = this;
    stepRun(run, { actions });
    this.actions.push(...actions);
    if (!commands) return;
    if (run.choice || run.outcome) return stepRun(run, { commands });

    const { world } = run;
    // A new sector, or ticks taken elsewhere such as a skipped celebration, cut the past off.
    if (this.last?.world !== world || this.last.tick !== world.tick || !this.isKept) this.beginAgain();
    this.reels.at(-1)?.inputs.push({ commands, actions: this.actions });
    this.actions = [];
    stepRun(run, { commands });
    this.last = { world, tick: world.tick };
    if (this.reels.length === 0) return;

    for (const player of world.players) this.followThrow(player);
    if (run.loss) this.noteLoss(run.loss.of === 'ship' ? Layer.Ship : Layer.Core);
    else this.changeReel();
  }

  private beginAgain(): void {
    this.reels = this.isKept ? [{ start: fork(this.run), inputs: [], bodyTicks: 0 }] : [];
    this.actions = [];
    this.throws.clear();
  }

  private changeReel(): void {
    const { run, reels } = this;
    const { count, capacity } = run.world.bodies;
    const reel = reels[reels.length - 1];
    reel.bodyTicks += count;
    if (reel.inputs.length < REEL.ticks || reel.bodyTicks < REEL.bodyTicksPerPlace * capacity) return;
    reels.push({ start: fork(run), inputs: [], bodyTicks: 0 });
    this.reels = this.reelsFrom(run.world.tick - LOSS_TICKS);
  }

  private reelsFrom(tick: number): Reel[] {
    const first = this.reels.findLastIndex(({ start }) => start.world.tick <= tick);
    return this.reels.slice(Math.max(0, first));
  }

  /** Up to now, from a tick or else from the earliest that is kept. */
  private footageFrom(tick: number): Footage {
    const [{ start, inputs: first }, ...later] = this.reelsFrom(tick);
    const inputs = first.concat(...later.map((reel) => reel.inputs));
    return { start, inputs, from: Math.max(tick, start.world.tick), to: this.run.world.tick };
  }

  private noteLoss(layer: number): void {
    const { events, players, tick } = this.run.world;
    const blow = events.findLast((event) => event.type === 'death' && event.layer === layer);
    if (blow?.type !== 'death') return;
    const seat = players.find(({ ship }) => ship.body === blow.body)?.seat ?? null;
    this.loss = { ...this.footageFrom(tick - LOSS_TICKS), type: 'loss', blow, seat };
  }

  /** The best throw is cut anew on each tick that it rolls, because a run or sector may end before it does. */
  private followThrow({ seat, ship }: Player): void {
    const { thrown } = ship.grip;
    if (!thrown) return;
    const { tick, events } = this.run.world;
    if (events.some((event) => event.type === 'throw' && event.seat === seat))
      this.throws.set(seat, { releaseTick: tick, impact: null });
    const flight = this.throws.get(seat);
    if (!flight || thrown.kills === 0) return;

    const { x, y, direction, kills } = thrown;
    const { releaseTick } = flight;
    const impact = (flight.impact ??= { x, y, tick, direction });
    if (kills <= (this.bestThrow?.kills ?? 0) && this.bestThrow?.impact !== impact) return;
    const footage = this.footageFrom(releaseTick - WIND_UP_TICKS);
    this.bestThrow = { ...footage, type: 'throw', seat, kills, releaseTick, impact };
  }
}
