// The way that a bomb takes: its lane's middle, bent round whatever rocks stand there.
import { along, directionBetween, distanceBetween, type Point } from '../../math/vector';
import type { World } from '../../state/world';
import { FlowField } from '../../terrain/flowField';
import { buildLanes, type Lane, pointOnLane } from '../../terrain/lane';
import { ticksIn } from '../../time';

/** It is laid in steps of this length, towards one place after another on the lane. */
const STEP = 4;
const STAGE = 20;
const MOST_STEPS_IN_A_STAGE = 100;

/** From `start` to the place `until` along the lane, for a body of this radius. */
export function layTrack(
  { terrain }: World,
  lane: Lane,
  start: Point,
  [from, until]: [number, number],
  radius: number,
): Lane {
  const chart = new FlowField(terrain, radius);
  const points: Point[] = [{ x: start.x, y: start.y }];
  const stages = Math.max(1, Math.round((until - from) / STAGE));
  for (let stage = 1; stage <= stages; stage++) {
    const goal = pointOnLane(lane, from + ((until - from) * stage) / stages, 0);
    if (stage < stages && terrain.rocksUnder(goal, radius).length > 0) continue;
    // A flow field heeds a new goal only when time has passed.
    chart.leadTo(goal, stage * ticksIn(1));
    for (let step = 0; step < MOST_STEPS_IN_A_STAGE; step++) {
      const at = points[points.length - 1];
      if (step > 0 && distanceBetween(at, goal) < STEP) break;
      const next = chart.waypointFrom(at);
      const way = directionBetween(at, next);
      points.push(along(at, way, STEP));
    }
  }
  return buildLanes([{ id: lane.id, points, width: STEP, subPaths: 1 }])[0];
}
