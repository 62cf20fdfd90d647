// The one run that waits in Continue, and the ledger of what it has been paid.
import { MODES } from '../content/modes';
import type { Save, WaitingRun } from '../formats/save';
import type { Totals } from '../formats/saveShape';
import type { Content } from '../sim/read';
import { summaryOfCheckpoint } from './runSummary';
import { creditRun, NOTHING } from './settle';

export function creditedTo({ progress }: Save, { ticket }: WaitingRun): Totals {
  return progress.ledger.find(({ run }) => run === ticket.id)?.credited ?? NOTHING;
}

/** Makes this the run that Continue resumes. */
export function keepWaiting(save: Save, waiting: WaitingRun, credited: Totals): Save {
  const ledger = [{ run: waiting.ticket.id, credited }];
  return { ...save, progress: { ...save.progress, ledger }, suspended: { ...save.suspended, ...waiting } };
}

export function withoutWaiting(save: Save): Save {
  return { ...save, progress: { ...save.progress, ledger: [] }, suspended: null };
}

/** Ends the waiting run. One that version 1.0 left waiting has not been paid yet, and is paid here. */
export function closeWaiting(save: Save, content: Content): Save {
  const waiting = save.suspended;
  if (!waiting) return save;
  const summary = summaryOfCheckpoint(waiting.checkpoint);
  return withoutWaiting(creditRun(save, waiting.ticket, summary, creditedTo(save, waiting), content).save);
}

export function describeWaiting({ checkpoint: { options, sector, level } }: WaitingRun): string {
  const { dated, name } = MODES[options.mode];
  const place = `Sector ${sector + 1}`;
  if (dated) return `${name} · ${place}`;
  return options.secondShip ? `${place} · Two pilots` : `${place} · Level ${level}`;
}
