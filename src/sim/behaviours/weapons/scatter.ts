// A cone of pellets, each of which throws what it hits.
import { rotate } from '../../math/trigonometry';
import { fanOut, type Fire, launch } from './launch';
import { knockbackOf, throwAhead } from './throws';

/** Pellets differ in speed by this share, so that a blast is a cloud and not an arc. */
const SPEED_VARIATION = 0.15;

export const cone: Fire = (world, volley) => {
  const behaviour = { onHit: throwAhead(knockbackOf(world, volley)) };
  for (const direction of fanOut(volley)) {
    const speed = volley.speed * world.random.between(1 - SPEED_VARIATION, 1 + SPEED_VARIATION);
    launch(world, volley, 'scatter', { direction, speed, behaviour });
  }
};

/** A cone ahead, and one from each flank with `flankShare` of the pellets. */
export function threeCones({ flankShare }: { flankShare: number }): Fire {
  return (world, volley) => {
    cone(world, volley);
    const count = Math.round(volley.count * flankShare);
    for (const angle of [-Math.PI / 2, Math.PI / 2]) {
      cone(world, { ...volley, count, direction: rotate(volley.direction, angle) });
    }
  };
}
