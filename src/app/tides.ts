import { TIDES } from '../progress/options';
import type { Run } from '../sim/run/state';

/** Below this share of full speed, the slowing is plain to see. */
const STRUGGLING = 0.75;

/** The largest tide below the crowd that is slowing a Flood, or null if none is needed or would help. */
export function smallerTideFor(run: Run, keepingUp: number): number | null {
  if (run.options.mode !== 'flood' || keepingUp >= STRUGGLING) return null;
  const crowd = Math.min(run.sector.swarmCount, run.options.tide);
  return TIDES.findLast((tide) => tide < crowd) ?? null;
}
