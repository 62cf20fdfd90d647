import { newSave, type Save } from '../formats/save';
import { TIDES } from '../progress/options';
import type { Run } from '../sim/read';

/** Below this share of full speed, the slowing is plain to see. */
const STRUGGLING = 0.75;

/** A new player's save. On a phone or tablet, Flood starts at the tide that its menu advises for one. */
export function firstSave(isHandheld: boolean): Save {
  const save = newSave();
  return isHandheld ? { ...save, hangar: { ...save.hangar, tide: Math.min(...TIDES) } } : save;
}

/** The largest tide below the crowd that is slowing a Flood, or null if none is needed or would help. */
export function smallerTideFor(run: Run, keepingUp: number): number | null {
  if (run.mode.division !== 'tide' || keepingUp >= STRUGGLING) return null;
  const crowd = Math.min(run.sector.swarmCount, run.options.tide);
  return TIDES.findLast((tide) => tide < crowd) ?? null;
}
