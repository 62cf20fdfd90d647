// Where the players' army is wanted. Troops stop at a goal that musters their lane, and those that come to the gate
// go on to the nearest goal, so that none stands idle there.
import { type Disc, distanceBetween, type Point } from '../math/vector';
import { NONE } from '../physics/bodies';
import { positionOf } from '../state/body';
import type { Goal } from '../state/modes';
import type { Troop, World } from '../state/world';
import { marchLeft, objectiveOf } from '../systems/lanes/errands';
import { isAgainstWall } from '../systems/lanes/obstacles';
import { joinLane } from '../systems/lanes/routes';
import { setStation } from '../systems/lanes/stations';
import { locateOnLane } from '../terrain/lane';
import { ticksIn } from '../time';

const INTERVAL_TICKS = ticksIn(0.5);
/** A troop leaves off marching this far short of a goal on its lane. */
const APPROACH = 30;
/** This near the end of its march a troop is only queueing for the gate. */
const QUEUE = 30;

function isWantedAt({ lane, place, route }: Troop, at: Point, goal: Goal): boolean {
  if (!goal.muster) return false;
  // Those at work may fill the way, on any lane. One that they hold up joins them.
  if (route !== null && distanceBetween(at, goal.muster) < goal.muster.radius + APPROACH) return true;
  return goal.lane === lane.index && place.distance >= locateOnLane(lane, goal).distance - APPROACH;
}

function hasNothingToDo(world: World, troop: Troop): boolean {
  if (troop.station) return true;
  const isMarchOver =
    marchLeft(world, troop) <= QUEUE || isAgainstWall(world, world.bodies.indexOf(troop.body));
  return isMarchOver && objectiveOf(world, troop) === NONE;
}

function goalFor(world: World, troop: Troop, goals: readonly Goal[]): Goal | undefined {
  const at = positionOf(world, world.bodies.indexOf(troop.body));
  const own = goals.filter((goal) => isWantedAt(troop, at, goal));
  const open = own.length === 0 && hasNothingToDo(world, troop) ? goals : own;
  return [...open].sort((one, other) => distanceBetween(at, one) - distanceBetween(at, other)).at(0);
}

function stationAt({ x, y, muster }: Goal): Disc {
  return muster ?? { x, y, radius: 0 };
}

export function musterTroops(world: World, goals: readonly Goal[]): void {
  if (world.tick % INTERVAL_TICKS !== 0) return;
  for (const troop of world.troops.values()) {
    if (troop.team !== 'ally' || troop.isAdrift) continue;
    const goal = goalFor(world, troop, goals);
    if (!goal) continue;
    // It then counts against that lane's free troops, and its own lane gets more.
    if (goal.lane !== NONE && goal.lane !== troop.lane.index) joinLane(world, troop, world.lanes[goal.lane]);
    setStation(world, troop, stationAt(goal));
  }
}
