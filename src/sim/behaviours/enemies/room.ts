// Where there is room to stand, and how far there is room to go.
import { type Disc, type Point, runBefore } from '../../math/vector';
import { EVERY_LAYER } from '../../state/layers';
import type { World } from '../../state/world';

/** Whether a disc is in the arena and clear of every body and rock, as of the last tick. */
export function isVacant(world: World, at: Point, radius: number): boolean {
  return (
    world.terrain.contains(at.x, at.y, radius) &&
    world.physics.space.find(at.x, at.y, radius, EVERY_LAYER) === 0
  );
}

/** How far a disc can go in a direction, up to `limit`, before a rock, a structure or the edge stops it. */
export function clearRun(world: World, from: Disc, direction: Point, limit: number): number {
  const standing = world.structures.filter(({ fallen }) => !fallen);
  return Math.min(
    world.terrain.sweep(from, direction, limit),
    ...standing.map((structure) => runBefore(structure, from, direction, limit)),
  );
}
