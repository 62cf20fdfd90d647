// Circle what must be destroyed.
import { baitFor } from '../duelling';
import { ORB_DETOUR, orbit, type Plan, viaOrbs } from '../plans';

const STANDOFF = 44;

export const destroy: Plan = (sight) =>
  baitFor(sight, sight.goals[0]) ??
  viaOrbs(sight, orbit(sight.ship, sight.goals[0], STANDOFF), ORB_DETOUR / 3);
