import { IDLE } from '../../src/sim/state/input';
import { MID } from '../sim/lanes/support';
import { stage } from './stage';

/** Aiming east, where the wall is. */
export const FACING = { ...IDLE, aimX: 1, aimY: 0 };

/** A ship before a wall of chasers that stand still, with whatever else is given. */
export function beforeWall(...others: object[]) {
  const wall = Array.from({ length: 200 }, (_, body) => ({
    kind: 'chaser',
    at: [14 + 3.6 * Math.floor(body / 10), 3.6 * ((body % 10) - 4.5)],
    passive: true,
  }));
  return stage({
    lanes: [MID],
    bodies: [{ id: 'ship', kind: 'ship', at: [0, 0], invulnerable: true }, ...wall, ...others],
  });
}
