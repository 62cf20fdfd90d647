// The registry of who fights whom. A troop's state and its entry change only here, and always together.
import { NONE } from '../../physics/bodies';
import { subjectOf } from '../../state/body';
import { STRUCTURES } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { ticksIn } from '../../time';

const IGNORE_TICKS = ticksIn(3);

function announce(world: World, type: 'engage' | 'disengage', troop: Troop, index: number): void {
  world.raised.push({
    type,
    ...subjectOf(world, index),
    target: troop.target,
    targetSerial: troop.targetSerial,
  });
}

export function engage(world: World, troop: Troop, index: number, target: number): void {
  troop.state = 'combat';
  troop.target = world.bodies.handle[target];
  troop.targetSerial = world.bodies.serial[target];
  troop.engagedTick = troop.progressTick = world.tick;
  troop.closest = Infinity;
  // The way to a structure may be long, and would never be finished if each sight of it began it anew.
  if ((world.bodies.layer[target] & STRUCTURES) === 0 && !troop.order) troop.route = null;
  world.engagements.set(troop.body, troop.target);
  announce(world, 'engage', troop, index);
}

export function disengage(world: World, troop: Troop, index: number): void {
  announce(world, 'disengage', troop, index);
  world.engagements.delete(troop.body);
  troop.state = 'moving';
  troop.target = NONE;
}

/** Leaves a target that cannot be reached, and ignores it for a while. */
export function giveUp(world: World, troop: Troop, index: number): void {
  for (const [handle, until] of troop.ignored) if (until <= world.tick) troop.ignored.delete(handle);
  troop.ignored.set(troop.target, world.tick + IGNORE_TICKS);
  disengage(world, troop, index);
}

export function retireTroop(world: World, troop: Troop): void {
  world.engagements.delete(troop.body);
  world.troops.delete(troop.body);
  troop.state = 'dead';
  troop.target = NONE;
}
