import { behaviour } from '../../state/behaviour';
import type { FieldEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import { scaleDamage } from '../../systems/combat/damage';
import { TICK_SECONDS } from '../../time';

interface Hardening {
  /** The tide is twice as strong after this long, and gains with the cube of the time, so every Flood ends. */
  doublingSeconds: number;
  /** What a bite on each is multiplied by at first. */
  biteOn: { troop: number; core: number; ship: number };
}

/**
 * The whole tide takes ever less from guns and bites ever harder, but is thrown as far as ever, and a pilot's slams do as much.
 * Strength given at spawn would reach the wall later in a large tide than in a small one. A breaker's blows are its own.
 */
export const hardeningTide = behaviour(
  'hardeningTide',
  ({ doublingSeconds, biteOn }: Hardening): FieldEffect => ({
    strike: (world, blow) => {
      const isMass = blow.by === 'slam' && blow.cause !== 'slam';
      if (isMass || blow.cause === 'breaker') return;
      const age = (world.tick * TICK_SECONDS) / doublingSeconds;
      const strength = 1 + age * age * age;
      const layer = world.bodies.layer[blow.victim];
      let share = 1 / strength;
      if (layer === Layer.AllyTroop) share = biteOn.troop * strength;
      else if (layer === Layer.Core) share = biteOn.core * strength;
      else if (layer === Layer.Ship) share = biteOn.ship;
      scaleDamage(blow, share);
    },
  }),
);
