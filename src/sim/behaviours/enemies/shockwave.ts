import { Flag } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import { kindOf, positionOf } from '../../state/body';
import { ELITE } from '../../state/kinds';
import { blast } from '../../systems/combat/blast';
import { telegraph } from '../../systems/combat/telegraphs';
import type { Attack, Timing, Turn } from './routine';

export interface Shock {
  radius: number;
  damage: number;
  /** The speed at which it throws a chaser; the ship, being lighter, goes faster. */
  shove: number;
}

/** The harm and the shove of a shock from this body. A harmless body's has neither. */
export function shockOf(
  { world, index }: Turn,
  shock: Shock,
): { damage: number; speed: number; cause: string } {
  const power = world.bodies.power[index];
  return { damage: shock.damage * power, speed: power > 0 ? shock.shove : 0, cause: kindOf(world, index).id };
}

/** Hurts and shoves everything of the player's round it. An elite's reaches farther. */
export const shockwave = behaviour('shockwave', (order: Timing & Shock): Attack => {
  const radiusOf = ({ world, index }: Turn): number =>
    order.radius * (world.bodies.flags[index] & Flag.Elite ? ELITE.radius : 1);
  return {
    ...order,
    actSeconds: 0,
    warn(turn, ticks) {
      telegraph(turn.world, turn.index, { shape: 'disc', reach: radiusOf(turn), ticks });
    },
    act(turn) {
      const at = positionOf(turn.world, turn.index);
      blast(turn.world, { ...shockOf(turn, order), at, radius: radiusOf(turn), by: 'enemy' });
    },
  };
});
