import type { PhysicsTuning } from '../physics/tuning';

/** The constants of the rules, which a scenario can override. */
export interface Tuning extends PhysicsTuning {
  RECOIL_SHARE: number;
  KNOCKBACK_PER_DAMAGE: number;
  DETECTION_RANGE: number;
  RANGED_DETECTION_FACTOR: number;
  FORMATION_BONUS: number;
  /** How strongly chasers heed the bodies ahead of them: 1 queues, 0 does not. */
  QUEUEING: number;
}
