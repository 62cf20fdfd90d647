import { removeWhere } from '../../lists';
import { NONE } from '../../physics/bodies';
import { behaviourOf } from '../../state/behaviour';
import { isHeld, isPassive, livingIndex } from '../../state/body';
import type { World } from '../../state/world';

/** Runs the mind of each body that has one, and forgets the dead. A grip stills a mind and ends its warnings. */
export function runActors(world: World): void {
  removeWhere(world.actors, (actor) => {
    const index = livingIndex(world, actor.body);
    if (index === NONE) return true;
    if (actor.timer > 0) actor.timer--;
    if (isHeld(world, index)) {
      if (!actor.wasHeld) removeWhere(world.telegraphs, ({ owner }) => owner === actor.body);
      actor.wasHeld = true;
    } else if (!isPassive(world, index)) {
      behaviourOf(actor.mind)(world, actor, index);
      actor.wasHeld = false;
    }
    actor.age++;
    return false;
  });
}
