import type { Checkpoint, Run, RunOptions, Standing } from '../sim/read';

/** What a run has done so far, whether it is live or only a stored checkpoint. */
export interface Deeds extends Standing {
  options: RunOptions;
  sectorsCleared: number;
  won: boolean;
  map: string;
  /** Met in the last sector, whether or not a blow was traded. */
  boss: string | null;
}

export function deedsOfRun(run: Run): Deeds {
  const { build, level, experience, rerolls, score, ticks, tally, options, sectorsCleared, sector } = run;
  return {
    ...{ build, level, experience, rerolls, score, ticks, tally, options, sectorsCleared },
    won: run.outcome === 'won',
    map: sector.map.id,
    boss: sector.stage === 'lanes' ? null : sector.plan.boss,
  };
}

export function deedsOfCheckpoint(checkpoint: Checkpoint): Deeds {
  return {
    ...checkpoint,
    sectorsCleared: checkpoint.sector,
    won: false,
    map: checkpoint.route.map,
    boss: null,
  };
}
