// Where there is room to stand, and how far there is room to go.
import { type Disc, type Point, timeOfImpact } from '../../math/vector';
import { EVERY_LAYER } from '../../state/layers';
import type { World } from '../../state/world';

export function isInArena({ arena }: World, at: Point, radius: number): boolean {
  return Math.abs(at.x) + radius <= arena.width / 2 && Math.abs(at.y) + radius <= arena.height / 2;
}

/** Whether a disc is in the arena and clear of every body and rock, as of the last tick. */
export function isVacant(world: World, at: Point, radius: number): boolean {
  return isInArena(world, at, radius) && world.physics.space.find(at.x, at.y, radius, EVERY_LAYER) === 0;
}

/** How far a disc can go in a direction, up to `limit`, before a rock, a structure or the edge stops it. */
export function clearRun(world: World, from: Disc, direction: Point, limit: number): number {
  const { arena, bodies } = world;
  const toEdge = (size: number, place: number, heading: number): number =>
    heading === 0 ? limit : (size / 2 - from.radius - place * Math.sign(heading)) / Math.abs(heading);
  const toDisc = (centre: Point, radius: number): number => {
    const offsetX = from.x - centre.x;
    const offsetY = from.y - centre.y;
    if (offsetX * direction.x + offsetY * direction.y >= 0) return limit;
    return (
      limit * timeOfImpact(offsetX, offsetY, direction.x * limit, direction.y * limit, radius + from.radius)
    );
  };

  let run = Math.min(
    limit,
    toEdge(arena.width, from.x, direction.x),
    toEdge(arena.height, from.y, direction.y),
  );
  for (const rock of world.rocks) run = Math.min(run, toDisc(rock, rock.radius));
  for (const structure of world.structures) {
    if (!structure.fallen)
      run = Math.min(run, toDisc(structure, bodies.radius[bodies.indexOf(structure.body)]));
  }
  return Math.max(0, run);
}
