// What a boss makes of a blow. Each turns most gunfire aside, and has a way to be opened.
import type { Point } from '../../math/vector';
import { actorOf, isOpen } from '../../state/actors';
import { behaviour } from '../../state/behaviour';
import { isPassive, subjectOf } from '../../state/body';
import { isPilotsDoing } from '../../state/impetus';
import type { BlowAct } from '../../state/kinds';
import type { Actor, Strike, World } from '../../state/world';
import { scaleDamage } from '../../systems/combat/damage';
import { ticksIn } from '../../time';
import type { Turn } from '../enemies/routine';

/** What the damage of each sort of blow is multiplied by. */
export interface Shares {
  guns: number;
  mass: number;
  /** The slams that no pilot set going, such as those of bodies that shots shove. Left out, it is 1. */
  slams?: number;
}

export interface Hide {
  shut: Shares;
  open: Shares;
}

/** Whether a blow is dealt with mass that a pilot set going. A pit takes its own toll, which no guard changes. */
export function isMass({ cause }: Strike): boolean {
  return cause !== 'pit' && isPilotsDoing(cause);
}

export function temper(blow: Strike, { guns, mass, slams = 1 }: Shares): void {
  if (blow.cause === 'pit') return;
  scaleDamage(blow, isMass(blow) ? mass : blow.by === 'slam' ? slams : guns);
}

export function dropGuard({ world, actor }: Pick<Turn, 'world' | 'actor'>, seconds: number): void {
  actor.guardTick = Math.max(actor.guardTick, world.tick + ticksIn(seconds));
}

/** Ends the beat that it is in, and leaves it helpless and open. */
export function daze(boss: Omit<Turn, 'quarry'>, seconds: number): void {
  boss.actor.timer = 0;
  boss.actor.guardTick = boss.world.tick + ticksIn(seconds);
  boss.world.bodies.stagger[boss.index] = ticksIn(seconds);
}

export function announceBreak(world: World, index: number, at: Point): void {
  world.raised.push({ type: 'bossBreak', ...subjectOf(world, index), at });
}

/** A guard is something that a boss does, so one that a scenario has made passive has none. */
export function guard(meet: (world: World, actor: Actor, blow: Strike) => void): BlowAct {
  return (world, blow) => {
    const actor = actorOf(world, blow.victim);
    if (actor && !isPassive(world, blow.victim)) meet(world, actor, blow);
  };
}

/** The plainest guard, which is the same all round. */
export const hide = behaviour('hide', ({ shut, open }: Hide): BlowAct =>
  guard((world, actor, blow) => temper(blow, isOpen(world, actor) ? open : shut)),
);
