// How ships, upgrades, twists and curses change the rules without a branch in them. An effect's owner is the
// player whose ship or build brought it, or null for one that belongs to the battlefield.
import type { Ref } from './behaviour';
import type { EventOf, EventType } from './events';
import type { Stats } from './stats';
import type { Shot, Volley } from './weapons';
import type { Player, Strike, World } from './world';

/** An effect that is in force. Each hook is handed it last. */
export interface Running<Owner = Player | null, Memory = unknown> {
  readonly key: string;
  readonly ref: Ref<Effect>;
  readonly player: Owner;
  readonly memory: Memory;
}

type EventHooks<Self> = {
  [Type in EventType]?: { hook(world: World, event: EventOf<Type>, self: Self): void }['hook'];
};

interface Effect<Owner = Player | null, Memory = unknown> {
  /** What it remembers at first. It starts afresh with each sector and each new rank. */
  memory?: Memory;
  /** Once a tick, in the decide phase. */
  tick?(world: World, self: Running<Owner, Memory>): void;
  /** May alter each of its owner's volleys before it is fired, and each of their shots as it is launched. */
  volley?(world: World, volley: Volley, self: Running<Owner, Memory>): void;
  shot?(world: World, shot: Shot): void;
  /** After one of its owner's shots has struck something. */
  shotHit?(world: World, shot: Shot, victim: number): void;
  /** May alter any blow before it lands. */
  strike?(world: World, strike: Strike, self: Running<Owner, Memory>): void;
  /** The blows that these raise land in the same tick. An event with a `seat` reaches no other player's effects. */
  on?: EventHooks<Running<Owner, Memory>>;
}

export type PlayerEffect<Memory = unknown> = Effect<Player, Memory>;
export type FieldEffect<Memory = unknown> = Effect<null, Memory>;

export interface Modifier<Owner = null> {
  /** Added to the stats once for each rank. */
  stats?: Partial<Stats>;
  /** One for each rank. */
  effects?: readonly Ref<Effect<Owner>>[];
}
