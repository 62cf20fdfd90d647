import { NONE } from '../../physics/bodies';
import { behaviour } from '../../state/behaviour';
import type { FieldEffect } from '../../state/effects';
import { Layer } from '../../state/layers';
import type { Strike, World } from '../../state/world';
import { scaleDamage } from '../../systems/combat/damage';

interface Armour {
  /** The share of the ship's damage that enemy troops take. It turns neither knockback nor a slam. */
  troops: number;
  /** The share of enemy troops' damage that the ship takes. */
  ship: number;
  /** And that the Core takes, which must last until a pilot can fly home. */
  core: number;
  /** The share of the swarm's bites that the players' troops take, so that a line can dam a herd for a while. */
  bites: number;
}

function isByTroop({ kinds }: World, { cause }: Strike): boolean {
  return kinds.some(({ id, role }) => role === 'troop' && id === cause);
}

function shareOf(world: World, blow: Strike, { troops, ship, core, bites }: Armour): number {
  const { layer } = world.bodies;
  switch (layer[blow.victim]) {
    case Layer.EnemyTroop:
      return blow.by === 'ship' ? troops : 1;
    case Layer.Ship:
      return isByTroop(world, blow) ? ship : 1;
    case Layer.Core:
      return isByTroop(world, blow) ? core : 1;
    case Layer.AllyTroop:
      return blow.attacker !== NONE && layer[blow.attacker] === Layer.Swarm ? bites : 1;
    default:
      return 1;
  }
}

/**
 * Makes the ship and the enemy's army poor at hurting each other. Without it a grown ship would clear a lane
 * alone, so that squads would not matter, and a new one would be shot down for going near the front.
 */
export const armour = behaviour('armour', (shares: Armour): FieldEffect => ({
  strike: (world, blow) => scaleDamage(blow, shareOf(world, blow, shares)),
}));
