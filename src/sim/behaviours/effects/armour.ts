import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import type { FieldEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import { scaleDamage } from '../../systems/combat/damage';

interface Armour {
  /** The share of the ship's damage that enemy troops take. It turns neither knockback nor a slam. */
  troops: number;
  /** The share of enemy troops' damage that the ship takes. */
  ship: number;
  /** The share of the swarm's bites that the players' troops take, so that a line can dam a herd for a while. */
  bites: number;
}

/**
 * Makes the ship and the enemy's army poor at hurting each other. Without it a grown ship would clear a lane
 * alone, so that squads would not matter, and a new one would be shot down for going near the front.
 */
export const armour = behaviour('armour', ({ troops, ship, bites }: Armour): FieldEffect => ({
  strike: (world, blow) => {
    const layer = world.bodies.layer[blow.victim];
    const onTroop = layer === Layer.EnemyTroop && blow.by === 'ship';
    const onShip =
      layer === Layer.Ship && world.kinds.some(({ id, role }) => role === 'troop' && id === blow.cause);
    const isBite =
      layer === Layer.AllyTroop &&
      blow.attacker !== NONE &&
      world.bodies.layer[blow.attacker] === Layer.Swarm;
    scaleDamage(blow, onTroop ? troops : onShip ? ship : isBite ? bites : 1);
  },
}));
