// The last resort of a troop that gets nowhere, whatever holds it. A route takes no account of what can move, so two
// friends may meet head on in a gap, or a standing swarm fill it. Such a troop squeezes through: it slips past its own
// side's troops, and the swarm gives way to it. If it has found no route it backs off to look again, and in the
// end it climbs a wall that shuts it in.
import { distanceBetween } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { positionOf } from '../../state/body';
import { Layer, TROOP_LAYER } from '../../state/layers';
import type { Troop, World } from '../../state/world';
import { ticksIn } from '../../time';
import { isAtStation, marchLeft } from './errands';
import { isAgainstWall, isBreakingThrough } from './obstacles';
import { backOff } from './routes';
import { isQueueing } from './traffic';

const REVIEW_TICKS = 12;
/** A troop is jammed while it stays this near one place, which is too far for jostling to take it. */
const JAM_RADIUS = 8;
const SQUEEZE_AFTER_TICKS = ticksIn(3);
const CLIMB_AFTER_TICKS = ticksIn(6);
/** It squeezes on for this long once it is out of the jam, to get clear of those that it is passing. */
const CLEARING_TICKS = ticksIn(1);

export function reviewJam(world: World, troop: Troop, index: number): void {
  const { bodies, tick } = world;
  const { jam } = troop;
  if ((tick + bodies.serial[index]) % REVIEW_TICKS !== 0) return;
  const at = positionOf(world, index);
  const isFree = troop.state === 'moving' && !troop.order;
  if (!isFree || distanceBetween(jam, at) >= JAM_RADIUS || hasReasonToStand(world, troop, index))
    Object.assign(jam, at, { tick });

  if (tick - jam.tick >= SQUEEZE_AFTER_TICKS) {
    jam.squeezesUntil = tick + CLEARING_TICKS;
    bodies.firmness[index] = Firmness.Braced;
    bodies.passes[index] |= TROOP_LAYER[troop.team];
    if (!troop.route) backOff(world, troop, index);
    if (tick - jam.tick >= CLIMB_AFTER_TICKS && isAgainstWall(world, index))
      bodies.passes[index] |= Layer.Barricade;
  } else if (jam.squeezesUntil !== null && (!isFree || tick >= jam.squeezesUntil)) {
    endJam(world, troop, index);
  }
}

/** Makes a troop an ordinary body again, and starts its patience anew. */
export function endJam({ bodies, tick }: World, { jam, team }: Troop, index: number): void {
  jam.tick = tick;
  jam.squeezesUntil = null;
  bodies.firmness[index] = Firmness.Ordinary;
  bodies.passes[index] &= ~(TROOP_LAYER[team] | Layer.Barricade);
}

function hasReasonToStand(world: World, troop: Troop, index: number): boolean {
  if (troop.route) return isBreakingThrough(world, index);
  if (troop.station) return isAtStation(positionOf(world, index), troop.station);
  return isQueueing(troop) || marchLeft(world, troop) <= 0;
}
