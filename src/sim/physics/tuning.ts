export interface PhysicsTuning {
  DRAG: number;
  CONTACT_FORCE: number;
  SLAM_SPEED: number;
  ENEMY_SEPARATION_RADIUS: number;
  SEPARATION_FORCE_STRENGTH: number;
  MAX_SEPARATION_DISPLACEMENT: number;
  BOSS_SEPARATION_RADIUS: number;
  SEPARATION_PASSES: number;
}
