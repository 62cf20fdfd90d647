import type { Upgrade } from '../sim/read';
import { ARMY_UPGRADES } from './upgrades/army';
import { HULL_UPGRADES } from './upgrades/hull';
import { PHYSICS_UPGRADES } from './upgrades/physics';
import { WEAPON_UPGRADES } from './upgrades/weapon';

export const UPGRADES: readonly Upgrade[] = [
  ...WEAPON_UPGRADES,
  ...HULL_UPGRADES,
  ...PHYSICS_UPGRADES,
  ...ARMY_UPGRADES,
];
