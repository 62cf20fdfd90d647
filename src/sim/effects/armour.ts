import { Layer } from '../layers';
import type { Effect } from '../world';

interface Armour {
  /** The share of the ship's damage that enemy troops take. They still take all its knockback, and all of a slam. */
  troops: number;
  /** The share of enemy troops' damage that the ship takes. */
  ship: number;
  /** The share of their damage that the Core takes, which is what gives the pilot time to fly home. */
  core: number;
}

/**
 * Makes the ship and the enemy's army poor at hurting each other. Without it a grown ship would clear a lane
 * alone, so that squads would not matter, and a new one would be shot down for going near the front.
 */
export function armour({ troops, ship, core }: Armour): () => Effect {
  return () => ({
    strike: (world, blow) => {
      const layer = world.bodies.layer[blow.victim];
      const onTroop = layer === Layer.EnemyTroop && blow.by === 'ship';
      const byTroop =
        (layer === Layer.Ship || layer === Layer.Core) &&
        world.kinds.some(({ id, role }) => role === 'troop' && id === blow.cause);
      if (!onTroop && !byTroop) return;
      const share = onTroop ? troops : layer === Layer.Ship ? ship : core;
      blow.damage *= share;
      blow.knockback /= share;
    },
  });
}
