// What the dials of the grip and the rally show. They read a world, so that they work in the Lab as in a run.
import { type GameEvent, type Player, rallyStatus, throwPathOf, ticksIn, type World } from '../../sim/read';

export interface Verb {
  /** What its button does next. */
  word: string;
  state: 'waiting' | 'ready' | 'active' | 'ending';
  /** The ring: the charge, or the time left. */
  share: number;
  /** The disc inside it: how full the grip is. */
  fill: number;
  /** The bodies held, or the troops who answer. */
  count: number;
  /** Why a press has just done nothing, or empty. */
  refusal: string;
}

export type Verbs = Record<'grip' | 'rally', Verb>;

/** A dial warns once this share of a hold is left. */
const ENDING_SHARE = 0.25;
const STEPS_IN_A_DIAL = 50;
const REFUSAL_TICKS = ticksIn(1.2);
const NEVER = { gripRefused: -Infinity, rallyRefused: -Infinity };

const stepped = (share: number): number => Math.floor(share * STEPS_IN_A_DIAL) / STEPS_IN_A_DIAL;
const stateOfHold = (left: number): Verb['state'] => (left < ENDING_SHARE ? 'ending' : 'active');

/** A wreck is only set down, and so are troops with no enemy in their way. */
function gripWordOf(world: World, player: Player): string {
  const { fullness, load } = player.ship.grip;
  if (fullness === 0) return 'Grip';
  return load.length > 0 && !throwPathOf(world, player) ? 'Let go' : 'Throw';
}

function gripOf(world: World, player: Player, isRefused: boolean): Verb {
  const { grip } = player.ship;
  const rest = grip.charge < 1 ? 'waiting' : 'ready';
  return {
    word: gripWordOf(world, player),
    state: grip.isOn ? stateOfHold(grip.charge) : rest,
    share: stepped(grip.charge),
    fill: stepped(grip.fullness),
    count: grip.load.length,
    refusal: isRefused && !grip.isOn && grip.charge < 1 ? 'Recharging' : '',
  };
}

function rallyOf(world: World, player: Player, isRefused: boolean): Verb {
  const { stage, tap, troops, share } = rallyStatus(world, player);
  const verb = { word: 'Rally', fill: 0, count: troops, refusal: '' };
  if (stage === 'hold') return { ...verb, word: 'Charge', state: stateOfHold(share), share: stepped(share) };
  if (stage === 'charge') return { ...verb, word: 'Charge', state: 'active', share: 0 };
  if (tap === 'line') return { ...verb, state: 'ready', share: 1 };
  const reason = stage === 'rest' ? 'Regrouping' : 'No troops near';
  return { ...verb, state: 'waiting', share: stepped(1 - share), count: 0, refusal: isRefused ? reason : '' };
}

/** Follows one seat from frame to frame, since a refusal is shown for longer than its event lasts. */
export class VerbReader {
  private world: World | null = null;
  private refusedAt = { ...NEVER };

  constructor(private readonly seat: number) {}

  /** Null while that seat has no pilot. */
  read(world: World, events: readonly GameEvent[]): Verbs | null {
    const player = world.players.at(this.seat);
    if (!player) return null;
    if (world !== this.world) this.refusedAt = { ...NEVER };
    this.world = world;
    for (const event of events) {
      if (event.type !== 'gripRefused' && event.type !== 'rallyRefused') continue;
      if (event.seat === this.seat) this.refusedAt[event.type] = world.tick;
    }
    const isRecent = (tick: number): boolean => world.tick < tick + REFUSAL_TICKS;
    return {
      grip: gripOf(world, player, isRecent(this.refusedAt.gripRefused)),
      rally: rallyOf(world, player, isRecent(this.refusedAt.rallyRefused)),
    };
  }
}
