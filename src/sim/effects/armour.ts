import { Layer } from '../layers';
import type { Effect } from '../world';

/**
 * Enemy troops take only `share` of the damage from the ship's weapons, though all of the knockback and all
 * of any slam. Without it a grown ship would clear a lane alone, and neither squads nor the swarm would matter.
 */
export function armouredTroops(share: number): () => Effect {
  return () => ({
    strike: (world, blow) => {
      if (blow.by !== 'ship' || world.bodies.layer[blow.victim] !== Layer.EnemyTroop) return;
      blow.damage *= share;
      blow.knockback /= share;
    },
  });
}
