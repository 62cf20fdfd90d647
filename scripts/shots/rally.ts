// A squad called into a line before a herd, and then sent charging.
import { CONTENT } from '../../src/content';
import { stepRun } from '../../src/sim';
import { deploy } from '../../src/sim/run/armies';
import { shipIndex } from '../../src/sim/state/body';
import { byId } from '../../src/sim/state/content';
import { IDLE } from '../../src/sim/state/input';
import { nearestLane, pointOnLane } from '../../src/sim/terrain/lane';
import { ticksIn } from '../../src/sim/time';
import type { Scene } from './scenes';
import { crowd, type Fight, runOn, shipOf } from './setups';

const CALL_TICK = ticksIn(0.7);
const CHARGE_TICK = ticksIn(5);
const SQUAD = 'gunner lancer gunner lancer medic bulwark lancer lancer bulwark gunner'.split(' ');

function create(): Fight {
  const run = runOn('narrows', { pulse: 1 });
  const { lane } = nearestLane(run.world.lanes, shipOf(run));
  const distance = lane.length / 3;
  const { x, y, tangentX, tangentY } = pointOnLane(lane, distance, 0);
  run.world.bodies.place(shipIndex(run.world), x, y);
  deploy(
    run,
    'ally',
    lane,
    distance - 35,
    SQUAD.map((id) => byId(CONTENT.troops, id)),
  );
  crowd(
    run,
    { chaser: 260, brute: 4 },
    { near: 55, far: 105, bearing: Math.atan2(tangentY, tangentX), spread: 0.35 },
  );
  let tick = 0;
  function step(): boolean {
    const rally = ++tick === CALL_TICK || tick === CHARGE_TICK;
    stepRun(run, { commands: [{ ...IDLE, aimX: tangentX, aimY: tangentY, rally }] });
    return true;
  }
  return { run, step };
}

export const RALLY_SCENES: Readonly<Record<string, Scene>> = {
  'rally-call': { create, photoTick: CALL_TICK + ticksIn(0.3) },
  'rally-line': { create, photoTick: CHARGE_TICK - ticksIn(0.5) },
  'rally-charge': { create, photoTick: CHARGE_TICK + ticksIn(0.3) },
};
