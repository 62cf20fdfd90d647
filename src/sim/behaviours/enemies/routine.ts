// Every enemy attack has the same three beats: it warns, it acts, it rests. A mind is a way of moving
// and a list of such attacks, so nothing can strike without having shown where first.
import { scramble } from '../../math/hash';
import { Flag, NONE } from '../../physics/bodies';
import { steer } from '../../physics/motion';
import { STEERING_LIMIT } from '../../physics/queueing';
import { behaviour, behaviourOf, type Ref } from '../../state/behaviour';
import { distanceTo, positionOf } from '../../state/body';
import type { Mind } from '../../state/kinds';
import { chooseQuarry } from '../../state/quarry';
import { isInSight } from '../../state/sight';
import type { Actor, World } from '../../state/world';
import { ticksIn } from '../../time';

/** One actor's tick. `index` and `quarry` are the indices of its body and of what it hunts. */
export interface Turn {
  world: World;
  actor: Actor;
  index: number;
  quarry: number;
}

export interface Timing {
  /** It begins only with the quarry this near. */
  range: number;
  warnSeconds: number;
  restSeconds: number;
}

export interface Attack extends Timing {
  /** At 0, `act` runs once. */
  actSeconds: number;
  /** Whether `act` moves the body, which otherwise stands still from the warning to the rest. */
  steers?: boolean;
  /** Whether `windUp` moves it too. */
  roams?: boolean;
  /** It may begin with the quarry out of sight. */
  blind?: boolean;
  /** Locks the aim in `actor.aim`, and shows a telegraph for the `ticks` until it acts. */
  warn: (turn: Turn, ticks: number) => void;
  /** Runs on each tick of the warning. */
  windUp?: (turn: Turn) => void;
  /** Runs on each tick of the act. It can end the act early by clearing `actor.timer`. */
  act: (turn: Turn, elapsedTicks: number) => void;
}

/** How a body moves between attacks. */
export type Gait = (turn: Turn) => void;

export const Beat = { Resting: 0, Warning: 1, Acting: 2, Warping: 3 } as const;

const LONGEST_HESITATION = ticksIn(0.8);

/** Brakes, unless a blow has it reeling or the hunt is steering it. */
export function holdStill({ bodies }: World, index: number): void {
  if (bodies.stagger[index] > 0 || bodies.flags[index] & Flag.Hunts) return;
  steer(bodies, index, 0, 0, STEERING_LIMIT);
}

/** A mind that holds still while there is nothing to hunt. */
export function withQuarry(take: (turn: Turn) => void): Mind {
  return (world, actor, index) => {
    const quarry = chooseQuarry(world, actor, index, actor.beat === Beat.Resting);
    if (quarry === NONE) holdStill(world, index);
    else take({ world, actor, index, quarry });
  };
}

export function seesQuarry({ world, index, quarry }: Turn): boolean {
  return isInSight(world, positionOf(world, index), quarry);
}

export function canBegin(turn: Turn, { range, blind }: Attack): boolean {
  return distanceTo(turn.world, turn.index, turn.quarry) <= range && (blind || seesQuarry(turn));
}

export function begin(turn: Turn, attack: Attack): void {
  turn.actor.beat = Beat.Warning;
  turn.actor.timer = ticksIn(attack.warnSeconds);
  attack.warn(turn, turn.actor.timer);
}

/** Carries on with an attack that has begun, and returns whether it is over. A warning is always honoured. */
export function carryOn(turn: Turn, attack: Attack): boolean {
  const { world, actor, index } = turn;
  const actTicks = ticksIn(attack.actSeconds);
  if (actor.beat === Beat.Warning && actor.timer === 0) {
    actor.beat = Beat.Acting;
    actor.timer = actTicks;
  }
  if (!(actor.beat === Beat.Warning ? attack.roams : attack.steers)) holdStill(world, index);
  if (actor.beat === Beat.Warning) attack.windUp?.(turn);
  else attack.act(turn, actTicks - actor.timer);
  if (actor.timer > 0) return false;
  actor.beat = Beat.Resting;
  actor.timer = ticksIn(attack.restSeconds);
  return true;
}

/** How long a body waits after it first could attack. Each differs, so that a group does not fire as one. */
function hesitation({ world, index }: Turn): number {
  return 1 + ((scramble(world.bodies.serial[index]) >>> 0) % LONGEST_HESITATION);
}

/** Makes the attacks in turn, over and over. Without a gait, moving is left to the kind's `movement`. */
export const routine = behaviour(
  'routine',
  (order: { attacks: readonly Ref<Attack>[]; gait?: Ref<Gait> }): Mind => {
    const attacks = order.attacks.map(behaviourOf);
    const gait = order.gait && behaviourOf(order.gait);
    return withQuarry((turn) => {
      const { world, actor, index } = turn;
      const attack = attacks[actor.count];
      // The grip took its warning away, so the attack must begin again.
      if (actor.wasHeld) actor.beat = Beat.Resting;
      if (actor.beat !== Beat.Resting) {
        if (carryOn(turn, attack)) actor.count = (actor.count + 1) % attacks.length;
        return;
      }
      if (world.bodies.stagger[index] > 0) return;
      const ready = canBegin(turn, attack) && actor.age > 0;
      if (!ready) actor.timer = Math.max(actor.timer, hesitation(turn));
      if (actor.timer === 0) begin(turn, attack);
      else gait?.(turn);
    });
  },
);
