import type { ScenarioBody } from '../../../src/sim/modes/scenario/scenario';
import { stepStaging } from '../../../src/sim/modes/scenario/staging';
import { SORT_INTERVAL_TICKS } from '../../../src/sim/step';
import { stageField } from '../engines/breakline';
import { timeBatch } from '../timing';

const RANKS = ['bulwark', 'lancer', 'lancer', 'gunner', 'gunner'];
const SUB_PATHS = 5;
const TROOPS_PER_LANE = 2 * RANKS.length * SUB_PATHS;
const LANE_WIDTH = 40;
const LANE_PITCH = 60;
const CLOSING_TICKS = 600;

/** Battles of 25 a side on parallel lanes. Nobody can die, so that the fight is as large at its end. */
export function laneBattles(troops: number) {
  const count = troops / TROOPS_PER_LANE;
  const middleOf = (lane: number) => (lane - count / 2) * LANE_PITCH;
  const lanes = Array.from({ length: count }, (_, lane) => ({
    id: String(lane),
    points: [-300, 300].map((x): [number, number] => [x, middleOf(lane)]),
    width: LANE_WIDTH,
    subPaths: SUB_PATHS,
  }));
  const bodies = Array.from({ length: troops }, (_, troop): ScenarioBody => {
    const lane = Math.floor(troop / TROOPS_PER_LANE);
    const rank = Math.floor(troop / (2 * SUB_PATHS)) % RANKS.length;
    const across = ((troop % SUB_PATHS) - (SUB_PATHS - 1) / 2) * (LANE_WIDTH / SUB_PATHS);
    const team = troop % 2 === 0 ? 'ally' : 'enemy';
    const along = (20 + rank * 9) * (team === 'ally' ? -1 : 1);
    return {
      kind: RANKS[rank],
      team,
      lane: String(lane),
      at: [along, middleOf(lane) + across],
      invulnerable: true,
    };
  });
  const staging = stageField({ lanes, bodies });
  for (let tick = 0; tick < CLOSING_TICKS; tick++) stepStaging(staging);
  return { time: () => timeBatch(() => stepStaging(staging), SORT_INTERVAL_TICKS) };
}
