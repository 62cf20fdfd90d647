import type { Checkpoint, Run, RunOptions, Standing } from '../sim/read';

/** What a run has done so far, whether it is live or only a stored checkpoint. */
export interface RunSummary extends Standing {
  options: RunOptions;
  sectorsCleared: number;
  won: boolean;
  lost: boolean;
  map: string;
  objective: string | null;
  /** Met in the last sector, whether or not a blow was traded. */
  boss: string | null;
}

export function summaryOfRun(run: Run): RunSummary {
  const [{ build }] = run.world.players;
  const { level, experience, rerolls, score, ticks, tally, options, sectorsCleared, sector } = run;
  return {
    ...{ build, level, experience, rerolls, score, ticks, tally, options, sectorsCleared },
    won: run.outcome === 'won',
    lost: run.outcome === 'lost',
    map: sector.map.id,
    objective: sector.objective.id,
    boss: sector.stage === 'objective' ? null : (sector.bossKind?.id ?? null),
  };
}

export function summaryOfCheckpoint(checkpoint: Checkpoint): RunSummary {
  return {
    ...checkpoint,
    sectorsCleared: checkpoint.sector,
    won: false,
    lost: false,
    map: checkpoint.route.map,
    // At a crossroads its route is only a stand-in.
    objective: null,
    boss: null,
  };
}
