// Keeps `world.standing` true to the boulders and barricades, as they move and break.
import { magnitude, type Point } from '../math/vector';
import { NONE } from '../physics/bodies';
import { discOf, isHeld, livingIndex, speedOf } from '../state/body';
import { Layer } from '../state/layers';
import type { Filing, World } from '../state/world';
import { BRINK } from '../terrain/map';

/** A boulder that goes faster than this will be gone before anyone has walked round it. */
const RESTING_SPEED = 8;
/** One that creeps is filed again when it has gone this far. */
const DRIFT = 1;

function isAtRest(world: World, index: number): boolean {
  return !isHeld(world, index) && speedOf(world, index) < RESTING_SPEED;
}

function file(world: World, index: number): Filing {
  const grid = world.bodies.layer[index] === Layer.Boulder ? 'boulders' : 'barricades';
  return { grid, disc: world.standing[grid].add(discOf(world, index)) };
}

export function surveyFeatures(world: World): void {
  const { features, standing, bodies } = world;
  for (const [handle, filed] of features) {
    const index = livingIndex(world, handle);
    const stands = index !== NONE && bodies.layer[index] !== Layer.Pit && isAtRest(world, index);
    if (filed) {
      if (stands && magnitude(bodies.x[index] - filed.disc.x, bodies.y[index] - filed.disc.y) < DRIFT)
        continue;
      standing[filed.grid].remove(filed.disc);
    }
    if (index === NONE) features.delete(handle);
    else features.set(handle, stands ? file(world, index) : null);
  }
}

/** Whether a disc is clear of rocks, of the brinks of pits, and of whatever stands still. */
export function isClearOfTerrain({ terrain, standing }: World, at: Point, radius: number): boolean {
  return (
    !terrain.pitGrid.isUnder(at, radius + BRINK) &&
    !terrain.rockGrid.isUnder(at, radius) &&
    !standing.boulders.isUnder(at, radius) &&
    !standing.barricades.isUnder(at, radius)
  );
}

/** Whether a disc is also inside the arena, so that something can be stood there. */
export function hasGround(world: World, at: Point, radius: number): boolean {
  return world.terrain.contains(at.x, at.y, radius) && isClearOfTerrain(world, at, radius);
}
