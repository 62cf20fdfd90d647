// Two ships share one screen, so they can part only so far. Whoever is leaving is stopped, and neither drags the other.
import { type Arena, clamp } from '../math/vector';
import { shipIndices } from '../state/body';
import type { Run } from '../state/run';
import type { World } from '../state/world';

const LEASH: Arena = { width: 280, height: 140 };
/** A survival's camera stands farther back, and its pilots have opposite sides to hold. */
const LONG_LEASH: Arena = { width: 420, height: 230 };

/** How far apart two ships can be, across and down. */
export function leashOf({ mode }: Run): Arena {
  return mode.survival ? LONG_LEASH : LEASH;
}

type Axis = Record<'place' | 'previous' | 'velocity', Float64Array>;

/** Takes back as much of a ship's last move as carried it beyond `limit` from the other. */
function rein({ place, previous, velocity }: Axis, ship: number, other: number, limit: number): void {
  const outwards = Math.sign(place[ship] - place[other]);
  const excess = Math.abs(place[ship] - place[other]) - limit;
  const gained = (place[ship] - previous[ship]) * outwards;
  if (excess <= 0 || gained <= 0) return;
  place[ship] -= outwards * clamp(excess, 0, gained);
  velocity[ship] = 0;
}

export function holdTogether(world: World, leash: Arena): void {
  const ships = shipIndices(world);
  if (ships.length < 2) return;
  const { x, y, previousX, previousY, velocityX, velocityY } = world.bodies;
  for (const [order, ship] of ships.entries()) {
    const other = ships[1 - order];
    rein({ place: x, previous: previousX, velocity: velocityX }, ship, other, leash.width);
    rein({ place: y, previous: previousY, velocity: velocityY }, ship, other, leash.height);
  }
}
