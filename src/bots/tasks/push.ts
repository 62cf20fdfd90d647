// Stay behind what must be pushed, where a throw drives it on, and off to one side of the troops at its back.
import { rotate } from '../../sim/read';
import { beside, ORB_DETOUR, type Plan, viaOrbs } from '../plans';

const STANDOFF = 36;
/** Radians from straight behind. */
const ASIDE = 0.45;

export const push: Plan = (sight) => {
  const [goal] = sight.goals;
  const { ship, grip } = sight;
  const back = goal.facing ?? { x: -1, y: 0 };
  const side = (ship.y - goal.y) * back.x - (ship.x - goal.x) * back.y < 0 ? -1 : 1;
  const post = beside({ ...goal, facing: rotate(back, side * ASIDE) }, STANDOFF);
  return grip.isOn ? post : viaOrbs(sight, post, ORB_DETOUR / 2);
};
