// What bosses share. Times are seconds, and angles radians.
import { nova } from '../../sim/behaviours/bosses/nova';

/** A boss opens an attack only from about where it can be seen, and follows one up from farther. */
export const ON_SCREEN = 78;
export const FOLLOW_UP = 130;
export const BOSS_GUN = { range: ON_SCREEN, reach: 130, muzzleForce: 600_000 };

const RING = {
  ...BOSS_GUN,
  warnSeconds: 1,
  restSeconds: 1,
  count: 72,
  speed: 62,
  large: true,
  muzzleForce: 0,
};
export const NOVA = nova({ ...RING, damage: 30 });
/** The last sector more than doubles every blow, and one missed dash must never cost a whole hull. */
export const LATE_NOVA = nova({ ...RING, damage: 20 });
