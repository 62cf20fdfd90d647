// A pilot's use of the rally: call a line across the way of a herd, shelter behind it, and charge once it is full.
import {
  directionAt,
  FULL_TURN,
  type Goal,
  Layer,
  type Line,
  type Point,
  pointOnLane,
  ticksIn,
} from '../sim/read';
import type { Post } from './plans';
import type { Sight } from './sight';

const FACINGS = Array.from({ length: 12 }, (_, facing) => directionAt((facing * FULL_TURN) / 12));
const FEWEST_TROOPS = 3;
/** How far to either side a line reaches for each of its troops, when about half of them stand in front. */
const WING_PER_TROOP = 2.2;
/** What a foe is worth charging, in chasers. */
const WORTH: Readonly<Record<number, number>> = {
  [Layer.Swarm]: 1,
  [Layer.EnemyTroop]: 50,
  [Layer.Boss]: 80,
};
/** It calls for this much within this depth, and charges for this much. */
const CALL = { worth: 40, depth: 60 };
const CHARGE = { worth: 25, depth: 40 };
/** A line needs this long to form, and is kept from its lane for no longer than this. */
const HOLD_TICKS = { least: ticksIn(1.2), most: ticksIn(4) };

/** These are fought where they stand, on any side. */
const STANDS: readonly Goal['task'][] = ['destroy', 'stem', 'hold'];
const SHELTER = 12;

function worthAhead({ foes, rally }: Sight, from: Point, direction: Point, depth: number): number {
  let worth = 0;
  for (const { x, y, layer } of foes) {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = (y - from.y) * direction.x - (x - from.x) * direction.y;
    if (ahead > 0 && ahead < depth && Math.abs(aside) < rally.troops * WING_PER_TROOP) worth += WORTH[layer];
  }
  return worth;
}

/** While there is a lane to win, a charge that runs back down it gives up ground. */
function appealOf({ goals, lanes, dropSite }: Sight, facing: Point): number {
  if (goals.some(({ task }) => STANDS.includes(task))) return 1;
  const { tangentX, tangentY } = pointOnLane(lanes[dropSite.lane], dropSite.distance, 0);
  return (1 + facing.x * tangentX + facing.y * tangentY) / 2;
}

function facingFor(sight: Sight): Point | null {
  const { ship, rally, grip } = sight;
  if (rally.troops < FEWEST_TROOPS || grip.isOn) return null;
  const worths = FACINGS.map(
    (facing) => appealOf(sight, facing) * worthAhead(sight, ship, facing, CALL.depth),
  );
  const most = Math.max(...worths);
  return most >= CALL.worth ? FACINGS[worths.indexOf(most)] : null;
}

function isTimeToCharge(sight: Sight, line: Line): boolean {
  const held = sight.tick - line.startTick;
  if (held < HOLD_TICKS.least) return false;
  return held >= HOLD_TICKS.most || worthAhead(sight, line, line.direction, CHARGE.depth) >= CHARGE.worth;
}

/** Whether to tap now, and for a new line the way that it should face. */
export function rally(sight: Sight, thinksOfIt: boolean): { tap: boolean; facing: Point | null } {
  const { line, tap } = sight.rally;
  const facing = thinksOfIt && tap === 'line' ? facingFor(sight) : null;
  return { tap: line && tap === 'charge' ? isTimeToCharge(sight, line) : facing !== null, facing };
}

/** Behind the pilot's line while that holds, or else the goal. */
export function behindTheLine({ rally: { line } }: Sight, goal: Post): Post {
  if (line?.stage !== 'hold') return goal;
  return { ...goal, x: line.x - line.direction.x * SHELTER, y: line.y - line.direction.y * SHELTER };
}
