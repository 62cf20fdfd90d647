// Nothing dams the swarm for ever. A queueing crowd builds up no real pressure (see queueing.ts), so what it leans on
// measures its depth instead. The cost is that of one column of the crowd, however large the rest.
import { type Point, unit } from '../../math/vector';
import { isHeld, isPassive, positionOf } from '../../state/body';
import { Layer } from '../../state/layers';
import type { World } from '../../state/world';
import { strike } from '../../systems/combat/damage';
import { isFacing, WEAR_SECONDS } from './shoulders';

export interface Bearing {
  /** The mass of the column of crowd that it bears without harm. A row of chasers adds about 12. */
  bears: number;
  /** What each unit of mass beyond that takes off it in a second. */
  strain: number;
  /** No crowd breaks it sooner than this, so that it is seen to crack. */
  leastSeconds: number;
}

const TOUCH = 1;
/** The column is weighed in discs of this radius, end to end, up to this many. */
const PROBE_RADIUS = 3;
const MOST_PROBES = 40;

/** The way that the swarm is pushing a piece, or null if none is. */
function pushOn(world: World, piece: number): Point | null {
  const { radius, headingX, headingY } = world.bodies;
  const leaning = world.physics.space
    .within(positionOf(world, piece), radius[piece] + TOUCH, Layer.Swarm)
    .filter((index) => !isPassive(world, index) && !isHeld(world, index) && isFacing(world, index, piece));
  if (leaning.length === 0) return null;
  const sum = (column: Float64Array): number => leaning.reduce((total, index) => total + column[index], 0);
  return unit(sum(headingX), sum(headingY));
}

/** The mass of the unbroken column of the swarm behind a push. */
function weightBehind({ bodies, physics: { space } }: World, piece: number, push: Point): number {
  let weight = 0;
  for (let probe = 0; probe < MOST_PROBES; probe++) {
    const back = bodies.radius[piece] + (2 * probe + 1) * PROBE_RADIUS;
    const count = space.find(
      bodies.x[piece] - push.x * back,
      bodies.y[piece] - push.y * back,
      PROBE_RADIUS,
      Layer.Swarm,
    );
    if (count === 0) break;
    for (let result = 0; result < count; result++) weight += bodies.mass[space.found[result]];
  }
  return weight;
}

/** One blow of wear from the crowd that leans on a feature. */
export function bearWeight(world: World, victim: number, order: Bearing): void {
  const direction = pushOn(world, victim);
  if (!direction) return;
  const rate = Math.min(
    (weightBehind(world, victim, direction) - order.bears) * order.strain,
    world.bodies.maximumHealth[victim] / order.leastSeconds,
  );
  strike(world, { victim, damage: rate * WEAR_SECONDS, direction, by: 'enemy', cause: 'weight' });
}
