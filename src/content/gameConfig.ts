import type { Tuning } from '../sim/read';

/** Lengths are world units. A scenario's `tuning` can override any of these. */
export const GAME_CONFIG: Readonly<Tuning> = {
  DRAG: 0.98,
  RECOIL_SHARE: 0.1,
  KNOCKBACK_PER_DAMAGE: 50,
  CONTACT_FORCE: 200,
  SLAM_SPEED: 20,

  ENEMY_SEPARATION_RADIUS: 3,
  SEPARATION_FORCE_STRENGTH: 50,
  MAX_SEPARATION_DISPLACEMENT: 5,
  BOSS_SEPARATION_RADIUS: 8,
  SEPARATION_PASSES: 3,
  QUEUEING: 1,

  DETECTION_RANGE: 25,
  RANGED_DETECTION_FACTOR: 1.5,
  FORMATION_BONUS: 10,
};
