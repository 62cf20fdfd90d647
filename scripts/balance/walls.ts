import { positionOf } from '../../src/sim/state/body';
import { Layer } from '../../src/sim/state/layers';
import type { World } from '../../src/sim/state/world';

// Whether the ship has a wall to deal with.

/** A wall is this many of the swarm, linked by gaps no wider than this, and is near with one of them in range. */
const WALL = { bodies: 50, gap: 2, range: 40 };

export function isWallNear(world: World, ship: number): boolean {
  const { space } = world.physics;
  const seen = new Set<number>();
  for (const first of space.within(positionOf(world, ship), WALL.range, Layer.Swarm)) {
    if (seen.has(first)) continue;
    const linked = [first];
    seen.add(first);
    for (const index of linked) {
      if (linked.length >= WALL.bodies) return true;
      for (const other of space.within(
        positionOf(world, index),
        world.bodies.radius[index] + WALL.gap,
        Layer.Swarm,
      )) {
        if (!seen.has(other)) linked.push(other);
        seen.add(other);
      }
    }
  }
  return false;
}
