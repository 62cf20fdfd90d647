// The sliders for the constants. Each spans the values worth trying, which is less than a file may hold.
import type { Tuning } from '../sim/read';

export interface Dial {
  name: string;
  min: number;
  max: number;
  step: number;
}

type Group = Partial<Record<keyof Tuning, Dial>>;

export const DIALS: Readonly<Record<string, Group>> = {
  Crowds: {
    ENEMY_SEPARATION_RADIUS: { name: 'Spacing', min: 0, max: 12, step: 0.25 },
    SEPARATION_FORCE_STRENGTH: { name: 'Separation strength', min: 0, max: 150, step: 1 },
    SEPARATION_PASSES: { name: 'Separation passes', min: 0, max: 16, step: 1 },
    MAX_SEPARATION_DISPLACEMENT: { name: 'Most push in a tick', min: 0, max: 10, step: 0.1 },
    BOSS_SEPARATION_RADIUS: { name: 'Room round a boss', min: 0, max: 24, step: 0.5 },
  },
  Motion: {
    DRAG: { name: 'Drag (speed kept)', min: 0.8, max: 1, step: 0.002 },
    RECOIL_SHARE: { name: 'Recoil share', min: 0, max: 1, step: 0.01 },
    KNOCKBACK_PER_DAMAGE: { name: 'Knockback per damage', min: 0, max: 300, step: 5 },
    CONTACT_FORCE: { name: 'Contact force', min: 0, max: 2000, step: 20 },
    SLAM_SPEED: { name: 'Slam speed', min: 0, max: 100, step: 1 },
  },
  Lanes: {
    DETECTION_RANGE: { name: 'Detection range', min: 0, max: 80, step: 1 },
    RANGED_DETECTION_FACTOR: { name: 'Ranged detection factor', min: 0, max: 4, step: 0.1 },
    FORMATION_BONUS: { name: 'Formation bonus', min: 0, max: 60, step: 1 },
  },
};
