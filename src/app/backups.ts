// The saves that an import, a restore or an erase has pushed aside.
import * as v from 'valibot';
import { parseJson } from '../formats/json';
import { parseSave, type Save } from '../formats/save';
import type { SafeStorage } from './safeStorage';

export const LATEST_BACKUP_KEY = 'breakline:backup';
export const OLDER_BACKUPS_KEY = 'breakline:older-backups';
const UNREADABLE_KEY = 'breakline:unreadable';
export const MOST_BACKUPS = 5;

function orNull<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Latest first. They stay text, so that one from a newer version is carried along unread. */
function backupTexts(storage: SafeStorage): string[] {
  const latest = storage.read(LATEST_BACKUP_KEY);
  const older = orNull(() =>
    v.parse(v.array(v.string()), parseJson(storage.read(OLDER_BACKUPS_KEY) ?? '[]')),
  );
  return [...(latest === null ? [] : [latest]), ...(older ?? [])];
}

export function readBackups(storage: SafeStorage): Save[] {
  return backupTexts(storage).flatMap((text) => orNull(() => parseSave(text)) ?? []);
}

/** The backups to keep beside a new one. Past the limit, the one that has earned least goes, however recent. */
export function olderBackups(storage: SafeStorage, latest: string): string[] {
  const older = backupTexts(storage).filter((text) => text !== latest);
  if (older.length < MOST_BACKUPS) return older;
  const earned = older.map((text) => orNull(() => parseSave(text))?.progress.totals.salvage ?? Infinity);
  const least = earned.lastIndexOf(Math.min(...earned));
  return older.filter((_, index) => index !== least);
}

/** The damaged or newer saves that have been replaced, oldest first. They are never dropped. */
export function readSetAside(storage: SafeStorage): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = storage.read(`${UNREADABLE_KEY}:${texts.length + 1}`);
    if (text === null) return texts;
    texts.push(text);
  }
}

/** False when there is no room. */
export function setAside(storage: SafeStorage, text: string): boolean {
  const texts = readSetAside(storage);
  return texts.includes(text) || storage.write(`${UNREADABLE_KEY}:${texts.length + 1}`, text);
}
