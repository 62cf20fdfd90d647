// Flood: one sector, held from behind a wall. Its waves are its objective, which is in breakwater.ts.
import { deploy } from '../../run/armies';
import { placeOnALane } from '../../run/arrivals';
import { behaviour } from '../../state/behaviour';
import { byId } from '../../state/content';
import type { TroopKind } from '../../state/kinds';
import type { Mode } from '../../state/modes';

/** Room for all that is not the tide. */
const SPARE_CAPACITY = 5000;
/** How far along its lane the ship starts. */
const START_DISTANCE = 34;

export const flood = behaviour('flood', (): Mode => ({
  sectors: (content) => [content.flood],
  capacity: ({ tide }) => tide + SPARE_CAPACITY,
  startingPlace: (world) => placeOnALane(world, () => START_DISTANCE),
  open(run) {
    const garrison = Object.entries(run.sector.plan.troops).flatMap(([id, count]) =>
      Array<TroopKind>(count).fill(byId(run.content.troops, id)),
    );
    for (const lane of run.world.lanes) deploy(run, 'ally', lane, lane.length, garrison);
  },
}));
