// A boulder at rest is braced, or any crowd would walk it out of the gap that it plugs. A blow sets it rolling,
// and then it is a body like any other, and slams whatever it meets.
import { magnitude } from '../../math/vector';
import { Firmness } from '../../physics/bodies';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { directionTo, isHeld, speedOf } from '../../state/body';
import type { Mind, SlamAct } from '../../state/kinds';
import { credit, knock } from '../../systems/combat/knockback';
import { TICKS_PER_SECOND } from '../../time';
import { isWearDue, troopsAgainst, wearAway } from './shoulders';
import { type Bearing, bearWeight } from './weight';

interface Rolling extends Bearing {
  /** The force of each troop that it holds up. */
  shoulder: number;
  /** What each of them takes off it in a second, if it will not move. */
  wear: number;
}

/** A boulder that troops cannot push faster than this is wedged. */
const WEDGED_SPEED = 2;
/** Integration takes one tick off a stagger before the slams are counted. */
const LEAST_STAGGER = 2;

export const rolls = behaviour('rolls', (order: Rolling): Mind => (world, _, index) => {
  const { bodies } = world;
  const speed = speedOf(world, index);
  if (speed > world.tuning.SLAM_SPEED) {
    if (bodies.stagger[index] === 0) credit(world, index, 'slam');
    bodies.stagger[index] = Math.max(bodies.stagger[index], LEAST_STAGGER);
  }
  bodies.firmness[index] = bodies.stagger[index] > 0 ? Firmness.Ordinary : Firmness.Braced;

  const troops = troopsAgainst(world, index);
  for (const troop of troops) {
    const away = directionTo(world, troop, index);
    applyForce(bodies, index, away.x * order.shoulder, away.y * order.shoulder);
  }
  const moved = magnitude(
    bodies.x[index] - bodies.previousX[index],
    bodies.y[index] - bodies.previousY[index],
  );
  if (moved * TICKS_PER_SECOND >= WEDGED_SPEED || !isWearDue(world, index) || isHeld(world, index)) return;
  wearAway(world, index, troops, order.wear);
  bearWeight(world, index, order);
});

/** Takes the momentum that its bracing turned away, and passes the credit on. */
export const isDislodged = behaviour(
  'isDislodged',
  (): SlamAct =>
    (world, index, { direction, impulse, cause }) => {
      if (world.bodies.firmness[index] === Firmness.Braced)
        knock(world, index, direction, impulse * TICKS_PER_SECOND);
      if (cause !== 'slam') credit(world, index, cause);
    },
);
