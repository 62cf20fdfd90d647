import type { Save } from '../formats/save';
import { describeWaiting } from './waiting';

/** One row of the table that shows what an import or a restored backup would replace. */
export interface SaveDifference {
  label: string;
  current: string;
  incoming: string;
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');

const ROWS: Readonly<Record<string, (save: Save) => string>> = {
  Runs: ({ progress }) => whole(progress.totals.runs),
  Wins: ({ progress }) => whole(progress.totals.wins),
  Salvage: ({ progress }) => whole(progress.salvage),
  Purchases: ({ progress }) => whole(Object.values(progress.perks).flat().length),
  Feats: ({ progress }) => whole(progress.feats.length),
  Records: ({ records }) => whole(records.length),
  'Run to continue': ({ suspended }) => (suspended ? describeWaiting(suspended) : 'None'),
};

export function compareSaves(current: Save, incoming: Save): SaveDifference[] {
  return Object.entries(ROWS).map(([label, read]) => ({
    label,
    current: read(current),
    incoming: read(incoming),
  }));
}
