// Each objective needs a ship near it in some way, and the beam is how near.
import { distanceBetween, type Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { positionOf, shipIndex } from '../../state/body';
import type { Player, World } from '../../state/world';

const BEAM_RANGE = 60;

export function beamRange({ stats }: Player): number {
  return BEAM_RANGE * stats.beamRange;
}

/** Whether any player's beam reaches a place. */
export function isInBeam(world: World, at: Point): boolean {
  return world.players.some((player) => {
    const ship = shipIndex(world, player);
    return ship !== NONE && distanceBetween(at, positionOf(world, ship)) <= beamRange(player);
  });
}
