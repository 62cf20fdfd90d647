// Bolts that push what they hit straight back.
import { unit } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { ENEMIES } from '../../state/layers';
import type { Volley, WeaponBehaviour } from '../../state/weapons';
import type { World } from '../../state/world';
import { launch } from './launch';
import { hurl, knockbackOf, throwAhead } from './throws';

/** Bolts fly side by side, this many of their radii apart, so that all of them can hit one large target. */
const BARREL_GAP = 2.6;

function fireBolts(world: World, volley: Volley): void {
  const { origin, direction, count, area } = volley;

  for (let barrel = 0; barrel < count; barrel++) {
    const offset = (barrel - (count - 1) / 2) * area * BARREL_GAP;
    const muzzle = { x: origin.x - direction.y * offset, y: origin.y + direction.x * offset };
    launch(world, volley, 'pulse', { origin: muzzle });
  }
}

export const bolts = behaviour('bolts', (): WeaponBehaviour => ({ fire: fireBolts, onHit: throwAhead }));

interface Current {
  /** How far from a bolt it is felt, in the bolt's radii. */
  reach: number;
  /** Its force in each tick, as a share of a hit's. */
  strength: number;
  topSpeed: number;
}

/** Bolts whose current sweeps along the bodies that they miss. */
export const river = behaviour('river', ({ reach, strength, topSpeed }: Current): WeaponBehaviour => ({
  fire: fireBolts,
  onHit: throwAhead,
  steer(world, shot) {
    const { space } = world.physics;
    const force = knockbackOf(world, shot.volley) * strength;
    const flow = unit(shot.velocityX, shot.velocityY);
    const count = space.find(shot.x, shot.y, shot.radius * reach, ENEMIES);
    for (let result = 0; result < count; result++) hurl(world, space.found[result], flow, force, topSpeed);
  },
}));
