// Troops that an effect brings on, away from any pod or muster.
import type { Point } from '../../math/vector';
import { type Handle, NONE } from '../../physics/bodies';
import { livingIndices, positionOf } from '../../state/body';
import { byId } from '../../state/content';
import type { Sign } from '../../state/effects';
import type { World } from '../../state/world';
import { joinNearestLane } from '../../systems/lanes/routes';
import { spawnTroop } from '../../systems/spawn';
import { hasGround } from '../../systems/standing';
import { nearestLane } from '../../terrain/lane';

/** Stands an ally at a place, bound for the nearest lane that it can reach. NONE if there is no ground or room for it. */
export function enlist(world: World, id: string, { x, y }: Point, strength = 1): Handle {
  const kind = byId(world.content.troops, id);
  const at = { x, y };
  if (!hasGround(world, at, kind.radius)) return NONE;
  const index = spawnTroop(
    world,
    kind,
    'ally',
    nearestLane(world.lanes, at).lane,
    at,
    world.scale * strength,
  );
  const troop = index === NONE ? undefined : world.troops.get(world.bodies.handle[index]);
  if (!troop) return NONE;
  joinNearestLane(world, troop, index);
  world.raised.push({ type: 'enlist', x, y });
  return troop.body;
}

/** A sign on each of these bodies that still lives. */
export function badges(world: World, look: string, handles: readonly Handle[]): Sign[] {
  return livingIndices(world, handles).map((index) => ({
    ...positionOf(world, index),
    look,
    radius: world.bodies.radius[index],
    body: world.bodies.handle[index],
  }));
}
