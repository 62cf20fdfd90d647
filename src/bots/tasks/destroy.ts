// Circle what must be destroyed.
import { ORB_DETOUR, orbit, type Plan, viaOrbs } from '../plans';

const STANDOFF = 44;

export const destroy: Plan = (sight) =>
  viaOrbs(sight, orbit(sight.ship, sight.goals[0], STANDOFF), ORB_DETOUR / 3);
