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
  const [build, secondBuild] = run.world.players.map((player) => player.build);
  const { level, experience, rerolls, score, ticks, tally, options, sector } = run;
  // A Flood is no sector, and stays won however it ends after that.
  const { survival } = run.mode;
  const won = survival ? run.sectorsCleared > 0 : run.outcome === 'won';
  return {
    ...{ build, secondBuild, level, experience, rerolls, score, ticks, tally, options, won },
    sectorsCleared: survival ? 0 : run.sectorsCleared,
    lost: !won && run.outcome === 'lost',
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
