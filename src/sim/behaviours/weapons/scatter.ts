// A cone of pellets, each of which throws what it hits.
import { rotate } from '../../math/trigonometry';
import { behaviour } from '../../state/behaviour';
import type { Volley, WeaponBehaviour } from '../../state/weapons';
import type { World } from '../../state/world';
import { fanOut, launch } from './launch';
import { throwAhead } from './throws';

/** Pellets differ in speed by this share, so that a blast is a cloud and not an arc. */
const SPEED_VARIATION = 0.15;

function fireCone(world: World, volley: Volley): void {
  for (const direction of fanOut(world, volley)) {
    const speed = volley.speed * world.random.between(1 - SPEED_VARIATION, 1 + SPEED_VARIATION);
    launch(world, volley, 'scatter', { direction, speed });
  }
}

export const cone = behaviour('cone', (): WeaponBehaviour => ({ fire: fireCone, onHit: throwAhead }));

/** A cone ahead, and one from each flank with `flankShare` of the pellets. */
export const threeCones = behaviour(
  'threeCones',
  ({ flankShare }: { flankShare: number }): WeaponBehaviour => ({
    fire(world, volley) {
      fireCone(world, volley);
      const count = Math.round(volley.count * flankShare);
      for (const angle of [-Math.PI / 2, Math.PI / 2]) {
        fireCone(world, { ...volley, count, direction: rotate(volley.direction, angle) });
      }
    },
    onHit: throwAhead,
  }),
);
