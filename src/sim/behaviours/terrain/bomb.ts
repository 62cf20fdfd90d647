// A bomb is far too heavy for a shot, a blast or a crowd to shift. It answers only to what a pilot sets flying.
import { magnitude } from '../../math/vector';
import { applyForce } from '../../physics/motion';
import { behaviour } from '../../state/behaviour';
import { positionOf } from '../../state/body';
import type { SlamAct } from '../../state/kinds';
import { credit } from '../../systems/combat/knockback';
import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../time';

interface Driving {
  /** The mass that it seems to have, to a pilot's slam. */
  feltMass: number;
  /** No number of slams drives it faster. */
  topSpeed: number;
}

/** For this long after a blow it bowls over what it meets. */
const BOWLING_TICKS = ticksIn(0.6);

export const isDriven = behaviour(
  'isDriven',
  ({ feltMass, topSpeed }: Driving): SlamAct =>
    (world, index, { direction, impulse, cause }) => {
      const { bodies } = world;
      const velocityX = bodies.velocityX[index] + bodies.accelerationX[index] * TICK_SECONDS;
      const velocityY = bodies.velocityY[index] + bodies.accelerationY[index] * TICK_SECONDS;
      const isRunOver = bodies.stagger[index] > 0 && velocityX * direction.x + velocityY * direction.y < 0;
      if (cause === 'slam' || isRunOver) return;
      const boost = world.army.pylonDamage;
      const gained = Math.min(
        (impulse * boost) / feltMass,
        topSpeed * boost - magnitude(velocityX, velocityY),
      );
      if (gained <= 0) return;
      const force = gained * bodies.mass[index] * TICKS_PER_SECOND;
      applyForce(bodies, index, direction.x * force, direction.y * force);
      if (bodies.stagger[index] === 0)
        world.raised.push({ type: 'bombStruck', ...positionOf(world, index), direction });
      bodies.stagger[index] = BOWLING_TICKS;
      credit(world, index, cause);
    },
);
