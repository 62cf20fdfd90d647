// A migration must mean the same for ever, so this file imports nothing: each step spells out the ids and
// numbers that it needs, and copies the fields that it does not know.

type Stored = Record<string, unknown>;
export type Migration = (save: Stored) => Stored;

/** The first turns format 1 into format 2, and so on. Append only. */
export const MIGRATIONS: readonly Migration[] = [];

export const SAVE_FORMAT = MIGRATIONS.length + 1;

/** Takes a save through every step from its own format on. */
export function migrate(save: Stored, format: number, steps: readonly Migration[]): Stored {
  return steps
    .slice(format - 1)
    .reduce((older, step, taken) => ({ ...step(older), format: format + taken + 1 }), save);
}
