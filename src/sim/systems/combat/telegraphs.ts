import { removeWhere } from '../../lists';
import type { Point } from '../../math/vector';
import { NONE } from '../../physics/bodies';
import { kindOf, livingIndex, positionOf } from '../../state/body';
import type { Telegraph, World } from '../../state/world';

export interface Warning extends Pick<Telegraph, 'shape' | 'reach'> {
  ticks: number;
  /** Left out, the warning is centred on its owner and moves with it. */
  at?: Point;
  direction?: Point;
  width?: number;
  gapless?: boolean;
  /** Needed by a warning that has no owner. */
  cause?: string;
}

/** Shows where an attack will fall. `owner` is the attacker's index, or NONE. */
export function telegraph(world: World, owner: number, warning: Warning): Telegraph {
  const { x, y } = warning.at ?? positionOf(world, owner);
  const cause = warning.cause ?? kindOf(world, owner).id;
  const { gapless = false } = warning;
  const shown: Telegraph = {
    shape: warning.shape,
    x,
    y,
    direction: warning.direction ?? { x: 1, y: 0 },
    reach: warning.reach,
    width: warning.width ?? 0,
    startTick: world.tick,
    endTick: world.tick + warning.ticks,
    owner: owner === NONE ? NONE : world.bodies.handle[owner],
    follows: !warning.at,
    gapless,
    cause,
  };
  world.telegraphs.push(shown);
  const byBoss = owner !== NONE && ['boss', 'part'].includes(kindOf(world, owner).role);
  world.raised.push({ type: 'telegraph', x, y, cause, byBoss, gapless });
  return shown;
}

export function updateTelegraphs(world: World): void {
  removeWhere(world.telegraphs, (shown) => {
    const owner = livingIndex(world, shown.owner);
    if (owner !== NONE && shown.follows) Object.assign(shown, positionOf(world, owner));
    return world.tick >= shown.endTick || (owner === NONE && shown.owner !== NONE);
  });
}
