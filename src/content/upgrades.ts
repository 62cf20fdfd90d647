import type { Upgrade } from '../sim/read';
import { ARMY_UPGRADES } from './upgrades/army';
import { DASH_UPGRADES } from './upgrades/dash';
import { GRIP_UPGRADES } from './upgrades/grip';
import { GUNS_UPGRADES } from './upgrades/guns';
import { HULL_UPGRADES } from './upgrades/hull';
import { RECOIL_UPGRADES } from './upgrades/recoil';

export const UPGRADES: readonly Upgrade[] = [
  ...GRIP_UPGRADES,
  ...RECOIL_UPGRADES,
  ...ARMY_UPGRADES,
  ...DASH_UPGRADES,
  ...GUNS_UPGRADES,
  ...HULL_UPGRADES,
];
