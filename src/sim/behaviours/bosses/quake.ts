import { directionBetween, distanceBetween } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { positionOf } from '../../state/body';
import { ALLIES } from '../../state/layers';
import { bodiesInSight } from '../../state/sight';
import { blast } from '../../systems/combat/blast';
import { strike } from '../../systems/combat/damage';
import { shove } from '../../systems/combat/knockback';
import { telegraph } from '../../systems/combat/telegraphs';
import { ticksIn } from '../../time';
import type { Attack, Timing, Turn } from '../enemies/routine';
import { shockOf, type Shock } from '../enemies/shockwave';
import { THROWN } from './shells';

interface Quake extends Timing, Shock {
  /** How many bands follow the first disc outwards, how wide each is, and how long after the last. */
  bands: number;
  bandWidth: number;
  gapSeconds: number;
}

function shakeBand(turn: Turn, order: Quake, outer: number): void {
  const { world, actor } = turn;
  const { damage, speed, cause } = shockOf(turn, order);
  world.raised.push({ type: 'blast', ...actor.aim, radius: outer, by: 'enemy', cause });
  for (const victim of bodiesInSight(world, actor.aim, outer, THROWN)) {
    const place = positionOf(world, victim);
    const layer = world.bodies.layer[victim];
    if (distanceBetween(actor.aim, place) < outer - order.bandWidth) continue;
    const direction = directionBetween(actor.aim, place);
    shove(world, victim, direction, speed);
    if (layer & ALLIES) strike(world, { victim, damage, direction, by: 'enemy', cause });
  }
}

/** The floor breaks in a disc and then in bands outside it. The safe place is where it has just broken. */
export const quake = behaviour('quake', (order: Quake): Attack => {
  const { radius, bands, bandWidth, gapSeconds } = order;
  const gapTicks = ticksIn(gapSeconds);
  return {
    ...order,
    actSeconds: bands * gapSeconds,
    warn({ world, actor, index }, ticks) {
      actor.aim = positionOf(world, index);
      telegraph(world, index, { shape: 'disc', at: actor.aim, reach: radius, ticks });
    },
    act(turn, elapsedTicks) {
      if (elapsedTicks % gapTicks !== 0) return;
      const { world, actor, index } = turn;
      const at = actor.aim;
      const band = elapsedTicks / gapTicks;
      const outer = radius + band * bandWidth;
      if (band === 0) blast(world, { ...shockOf(turn, order), at, radius, by: 'enemy', layers: THROWN });
      else shakeBand(turn, order, outer);
      if (band === bands) return;
      telegraph(world, index, {
        shape: 'ring',
        at,
        reach: outer + bandWidth / 2,
        width: bandWidth,
        ticks: gapTicks,
      });
    },
  };
});
