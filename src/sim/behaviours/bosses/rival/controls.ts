// What the parts of a rival share.
import type { Point } from '../../../math/vector';
import { directionTo, headingOf, kindOf, positionOf } from '../../../state/body';
import type { EventOf } from '../../../state/events';
import { IDLE } from '../../../state/input';
import { ALLIES, Layer } from '../../../state/layers';
import { type Rival, rivalOf } from '../../../state/rivals';
import { bodiesInSight } from '../../../state/sight';
import type { Actor, World } from '../../../state/world';
import { strike } from '../../../systems/combat/damage';

/** One tick at the controls. Unlike a `Turn` it needs no quarry, as a ship flies on without one. */
export interface Flying {
  world: World;
  actor: Actor;
  index: number;
  rival: Rival;
}

export function cockpitOf(actor: Actor): Rival {
  const rival = rivalOf(actor) ?? {
    command: { ...IDLE },
    dashTicks: 0,
    rechargeTicks: 0,
    reloadTicks: 0,
    load: [],
    ball: null,
    fullness: 0,
    flying: [],
    line: null,
    pods: [],
    dropped: [],
  };
  actor.memory = rival;
  return rival;
}

export function announce({ world, index }: Flying, act: EventOf<'rival'>['act'], at?: Point): void {
  const { x, y } = at ?? positionOf(world, index);
  world.raised.push({ type: 'rival', act, x, y, direction: headingOf(world, index) });
}

/** What a body that the rival has sent flying does to a ship, and to a troop or the Core. */
export interface Crash {
  ship: number;
  troop: number;
}

/** A tick's flight, so that the crash comes before the body's own bite, whose grace would spare a ship. */
const CRASH_REACH = 2.6;

/** Strikes whatever of the players' side a body has run into, and returns whether there was any. */
export function crash({ world, index }: Flying, mover: number, { ship, troop }: Crash): boolean {
  const { radius, power, layer } = world.bodies;
  const victims = bodiesInSight(world, positionOf(world, mover), radius[mover] + CRASH_REACH, ALLIES);
  for (const victim of victims) {
    const damage = (layer[victim] === Layer.Ship ? ship : troop) * power[index];
    const direction = directionTo(world, mover, victim);
    strike(world, { victim, damage, direction, by: 'enemy', cause: kindOf(world, index).id });
  }
  return victims.length > 0;
}
