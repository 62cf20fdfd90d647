// How ships, upgrades, twists and curses change the rules without a branch in them. An effect's owner is the
// player whose ship or build brought it, or null for one that belongs to the battlefield.
import type { Disc, Point } from '../math/vector';
import { type Handle, NONE } from '../physics/bodies';
import { behaviourOf, type Ref } from './behaviour';
import { shipIndex } from './body';
import type { EventOf, EventType } from './events';
import type { Command } from './input';
import type { Line } from './orders';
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

/** Something of an effect's that the player should see. `look` names a drawing in the view. */
export interface Sign extends Disc {
  look: string;
  /** The body that it rides on, which the view follows between ticks. */
  body?: Handle;
  /** Its other end, or the place that it points to. */
  to?: Point;
  /** How much of it there is or is left, from 0 to 1. */
  share?: number;
}

interface Effect<Owner = Player | null, Memory = unknown> {
  /** What it remembers at first. It starts afresh with each sector and each new rank. */
  memory?: Memory;
  /** May alter its owner's command before anything obeys it. */
  command?(world: World, command: Command, self: Running<Owner, Memory>): void;
  /** Once a tick, in the decide phase. */
  tick?(world: World, self: Running<Owner, Memory>): void;
  /** May alter each of its owner's volleys before it is fired, and each of their shots as it is launched. */
  volley?(world: World, volley: Volley, self: Running<Owner, Memory>): void;
  shot?(world: World, shot: Shot): void;
  /** After one of its owner's shots has struck something. */
  shotHit?(world: World, shot: Shot, victim: number): void;
  /** May move the place to which its owner's grip draws a load. The view asks too, so it changes nothing else. */
  ball?(world: World, ball: Disc, self: Running<Owner, Memory>): void;
  /** As its owner's load leaves the grip, before the kick. */
  throw?(world: World, direction: Point, self: Running<Owner, Memory>): void;
  /** May alter its owner's new line, or bring troops to it, before any answer. */
  line?(world: World, line: Line, self: Running<Owner, Memory>): void;
  /** May alter any blow before it lands. */
  strike?(world: World, strike: Strike, self: Running<Owner, Memory>): void;
  /** The blows that these raise land in the same tick. An event with a `seat` reaches no other player's effects. */
  on?: EventHooks<Running<Owner, Memory>>;
  /** What to draw for it now. It changes nothing, and is not asked once its owner's ship is gone. */
  signs?(world: World, self: Running<Owner, Memory>): Sign[];
}

export type PlayerEffect<Memory = unknown> = Effect<Player, Memory>;
export type FieldEffect<Memory = unknown> = Effect<null, Memory>;

export interface Modifier<Owner = null> {
  /** Added to the stats once for each rank. */
  stats?: Partial<Stats>;
  /** Multiply the stats once all else has been added, so that no card makes up for them. */
  factors?: Partial<Stats>;
  /** One for each rank. */
  effects?: readonly Ref<Effect<Owner>>[];
}

/** Calls a hook of each effect that one player owns. */
export function forEffectsOf(
  { effects }: World,
  player: Player,
  call: (effect: Effect, self: Running) => void,
): void {
  for (const running of effects) if (running.player === player) call(behaviourOf(running.ref), running);
}

/** All that the effects in force have to show. */
export function signsOf(world: World): Sign[] {
  return world.effects.flatMap((running) =>
    running.player && shipIndex(world, running.player) === NONE
      ? []
      : (behaviourOf(running.ref).signs?.(world, running) ?? []),
  );
}
