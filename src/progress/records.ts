import type { RunRecord, Save } from '../formats/save';
import type { RunOptions } from '../sim/read';
import type { Deeds } from './deeds';

function divisionOf({ mode, curse, seed, tide }: RunOptions): number {
  return { campaign: curse, daily: seed, flood: tide }[mode];
}

/** Flood is about lasting; elsewhere a win beats any loss, and then the score decides. */
function beats(record: RunRecord, other: RunRecord): boolean {
  const lead = record.mode === 'flood' ? record.ticks - other.ticks : Number(record.won) - Number(other.won);
  return (lead || record.score - other.score) > 0;
}

/** A mode's records, in order of curse, date or tide, with each assisted one after its unassisted twin. */
export function recordsOf(save: Save, mode: RunOptions['mode']): RunRecord[] {
  return save.records
    .filter((record) => record.mode === mode)
    .sort(
      (first, second) => first.division - second.division || Number(first.assisted) - Number(second.assisted),
    );
}

export interface RecordAttempt {
  records: RunRecord[];
  isRecord: boolean;
  /** The record that stood before this run. */
  previous: RunRecord | null;
}

export function attemptRecord(records: RunRecord[], deeds: Deeds, assisted: boolean): RecordAttempt {
  const { options, score, ticks, sectorsCleared, won } = deeds;
  const { mode, ship } = options;
  const division = divisionOf(options);
  const record = { mode, division, assisted, score, ticks, sectorsCleared, won, ship };
  const previous =
    records.find(
      (other) => other.mode === mode && other.division === division && other.assisted === assisted,
    ) ?? null;
  const isRecord = previous ? beats(record, previous) : score > 0;
  return {
    records: isRecord ? [...records.filter((other) => other !== previous), record] : records,
    isRecord,
    previous,
  };
}
