import type { Content } from '../sim/read';

export const PROMOTION_GAIN = 0.35;

/**
 * What each evolution and capstone does for the army. Later sectors' troops are too tough for one that has not been
 * promoted, so a build that comes together wins lanes that a heap of odd cards cannot.
 */
export const PROMOTION: Content['promotion'] = {
  stats: { troopHealth: PROMOTION_GAIN, troopDamage: PROMOTION_GAIN },
};
