// Stand just behind the place where a river must be stopped, in reach of what piles up there.
import { beside, ORB_DETOUR, type Plan, viaOrbs } from '../plans';

const STANDOFF = 16;

export const stem: Plan = (sight) => viaOrbs(sight, beside(sight.goals[0], STANDOFF), ORB_DETOUR * 0.8);
