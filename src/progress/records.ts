import { isSurvival, MODES } from '../content/modes';
import type { RunRecord, Save, Ticket } from '../formats/save';
import type { RunOptions } from '../sim/read';
import type { RunSummary } from './runSummary';

/** A win beats any loss. Then Flood is about lasting, and the score decides the rest. */
function beats(record: RunRecord, other: RunRecord): boolean {
  const longer = isSurvival(record.mode) ? record.ticks - other.ticks : 0;
  return (Number(record.won) - Number(other.won) || longer || record.score - other.score) > 0;
}

/** Within a division, each class of run has a record of its own. */
export function classOf({ assisted, secondShip }: RunRecord): number {
  return (secondShip === undefined ? 0 : 2) + Number(assisted);
}

/** A mode's records, in order of curse, date or tide, with two pilots' after one's, and assisted ones after the rest. */
export function recordsOf(save: Save, mode: RunOptions['mode']): RunRecord[] {
  return save.records
    .filter((record) => record.mode === mode)
    .sort((first, second) => first.division - second.division || classOf(first) - classOf(second));
}

export interface RecordAttempt {
  records: RunRecord[];
  isRecord: boolean;
}

/** A run attempts its record again and again as it goes, so one that only equals its own still holds it. */
export function attemptRecord(records: RunRecord[], summary: RunSummary, ticket: Ticket): RecordAttempt {
  const { options, score, ticks, sectorsCleared, won, lost } = summary;
  const { mode, ship, secondShip } = options;
  const { id: run, assisted } = ticket;
  const division = options[MODES[mode].division];
  const record = {
    mode,
    division,
    assisted,
    score,
    ticks,
    sectorsCleared,
    won,
    lost,
    ship,
    run,
    ...(secondShip && { secondShip }),
  };
  const previous = records.find(
    (other) => other.mode === mode && other.division === division && classOf(other) === classOf(record),
  );
  const isRecord = previous
    ? beats(record, previous) || (previous.run === run && !beats(previous, record))
    : score > 0;
  return {
    records: isRecord ? [...records.filter((other) => other !== previous), record] : records,
    isRecord,
  };
}
