// A pilot's plan for a sector: do what the HUD's goals ask, and turn back for a lane that is about to fall.
import type { Goal } from '../sim/read';
import { behindTheFront, ORB_DETOUR, type Plan, viaOrbs } from './plans';
import { choke } from './tasks/choke';
import { destroy } from './tasks/destroy';
import { escort } from './tasks/escort';
import { lure } from './tasks/lure';
import { push } from './tasks/push';
import { stem } from './tasks/stem';

/** A defence goes on until the front is this much farther out than where it began. */
const BREATHING_ROOM = 50;
/** These will not wait, so they are left only for a Core that is down to this share of its health. */
const PRESSING = { tasks: ['destroy', 'stem'] as Goal['task'][], coreHealth: 0.75 };

/** It turns back for any front that comes within `alarm` of the Core. */
export function campaign(alarm: number): Plan {
  const tasks: Partial<Record<Goal['task'], Plan>> = {
    escort: escort(),
    storm: escort(),
    lure: lure(),
    choke: choke(),
    push,
    stem,
    destroy,
  };
  let defending = -1;
  return (sight) => {
    const { ship, lanes, fronts, goals, core } = sight;
    const task = goals.at(0)?.task;
    const weakest = fronts.indexOf(Math.min(...fronts));
    if (defending >= 0 && !(fronts[defending] < alarm + BREATHING_ROOM)) defending = -1;
    if (defending < 0 && fronts[weakest] < alarm) defending = weakest;
    const isPressed = task && PRESSING.tasks.includes(task) && core.health > PRESSING.coreHealth;
    if (defending >= 0 && !isPressed)
      return viaOrbs(sight, behindTheFront(sight, lanes[defending]), ORB_DETOUR / 2);
    return (task && tasks[task]?.(sight)) ?? viaOrbs(sight, ship, ORB_DETOUR);
  };
}
