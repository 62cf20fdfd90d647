import * as v from 'valibot';
import { FormatError } from './error';
import { parseJson } from './json';
import { migrate, MIGRATIONS, SAVE_FORMAT } from './saveMigrations';
import { SAVE_SCHEMA } from './saveSchema';
import type { Save } from './saveShape';
import { conform } from './schema';
import { decodeText } from './text';

export type { Hangar, Progress, RunRecord, Save, Settings, Ticket, WaitingRun } from './saveShape';

/** Years of daily play come to a few hundred kilobytes, and browsers store about five megabytes. */
const MOST_BYTES = 4_000_000;

/** The save is not damaged: a later version of the game wrote it. */
export class NewerSaveError extends FormatError {}

const stamped = v.looseObject({
  format: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
});

/** Returns a checked copy in the current format, with its gaps filled by defaults. */
export function validateSave(value: unknown): Save {
  if (!v.is(stamped, value)) throw new FormatError('not a Breakline save: it has no "format" number');
  if (value.format > SAVE_FORMAT) {
    throw new NewerSaveError(
      `saved by a newer version of Breakline (format ${value.format}; this version reads up to ${SAVE_FORMAT})`,
    );
  }
  const current = migrate(value, value.format, MIGRATIONS);
  if (!('progress' in current)) throw new FormatError('not a Breakline save: it has no "progress"');
  return conform(SAVE_SCHEMA, current);
}

export function newSave(): Save {
  return validateSave({ format: SAVE_FORMAT, progress: {} });
}

export function parseSave(text: string): Save {
  return validateSave(parseJson(text));
}

/** Reads an exported file, in whatever encoding an editor has left it. */
export function readSave(bytes: Uint8Array): Save {
  if (bytes.length > MOST_BYTES) throw new FormatError('not a Breakline save: it is larger than 4 MB');
  return parseSave(decodeText(bytes));
}

/** The text of an exported file. */
export function writeSave(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}
