// Bolts that push what they hit straight back.
import { along, unit } from '../../math/vector';
import { behaviour } from '../../state/behaviour';
import { enemiesInSight } from '../../state/sight';
import type { Volley, WeaponBehaviour } from '../../state/weapons';
import type { World } from '../../state/world';
import { launch } from './launch';
import { hurl, knockbackOf, throwAhead } from './throws';

/** Bolts fly side by side with this much between them, which is too little for any body to slip through. */
const BARREL_GAP = 0.7;

function fireBolts(world: World, volley: Volley): void {
  const { origin, direction, count, area } = volley;

  for (let barrel = 0; barrel < count; barrel++) {
    const offset = (barrel - (count - 1) / 2) * (2 * area + BARREL_GAP);
    const aside = { x: -direction.y * Math.sign(offset), y: direction.x * Math.sign(offset) };
    // Beside a wall the outer barrels close up, or their bolts would be born beyond it.
    const room = world.terrain.sweep({ x: origin.x, y: origin.y, radius: area }, aside, Math.abs(offset));
    const muzzle = along(origin, aside, room);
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
    const force = knockbackOf(world, shot.volley) * strength;
    const flow = unit(shot.velocityX, shot.velocityY);
    for (const body of enemiesInSight(world, shot, shot.radius * reach))
      hurl(world, body, flow, force, topSpeed);
  },
}));
