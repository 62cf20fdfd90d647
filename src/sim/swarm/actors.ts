import { isPassive, livingIndex } from '../body';
import { NONE } from '../physics/bodies';
import { removeWhere } from '../pools';
import type { World } from '../world';

/** Runs the behaviour of each body that has one, and forgets the dead. */
export function runActors(world: World): void {
  removeWhere(world.actors, (actor) => {
    const index = livingIndex(world, actor.body);
    if (index === NONE) return true;
    if (actor.timer > 0) actor.timer--;
    if (!isPassive(world, index)) actor.behaviour(world, actor, index);
    actor.age++;
    return false;
  });
}
