import { FULL_TURN } from '../../math/trigonometry';
import { behaviour } from '../../state/behaviour';
import { telegraph } from '../../systems/combat/telegraphs';
import { anglesAbout, fireVolley, type Gun, takeAim } from '../enemies/gunfire';
import type { Attack, Timing } from '../enemies/routine';

/** The warning hugs the boss's hull. One as wide as the shots' reach would paint the whole screen. */
const HALO_WIDTH = 12;

/** A ring of shots with no way between them, too fast to outrun. The pilot dashes through it, or takes cover. */
export const nova = behaviour('nova', (order: Timing & Gun & { count: number }): Attack => {
  const angles = anglesAbout(0, order.count, FULL_TURN / order.count);
  return {
    ...order,
    actSeconds: 0,
    warn(turn, ticks) {
      const { world, index } = turn;
      takeAim(turn);
      const reach = world.bodies.radius[index] + HALO_WIDTH / 2;
      telegraph(world, index, { shape: 'ring', reach, width: HALO_WIDTH, ticks, gapless: true });
    },
    act: (turn) => fireVolley(turn, order, angles),
  };
});
