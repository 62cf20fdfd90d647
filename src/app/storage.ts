// Keeps the save. Two rules make it safe: every change starts from what is stored at that moment, so tabs
// add to each other's progress; and text that this version cannot read is never written over.
import { FormatError } from '../formats/error';
import { NewerSaveError, newSave, parseSave, type Save, validateSave, writeSave } from '../formats/save';
import { messageOf } from './notices';
import { openSafeStorage, type SafeStorage, type StorageLike } from './safeStorage';
import { firstSave } from './tides';

const SAVE_KEY = 'breakline:save';
const BACKUP_KEY = 'breakline:backup';
const UNREADABLE_KEY = 'breakline:unreadable';

/** Why progress is not being stored. The game plays on from memory. */
export interface SaveTrouble {
  kind: 'blocked' | 'full' | 'damaged' | 'newer';
  /** For the player: what happened, and what to do. */
  message: string;
}

const KEEP_BY_EXPORT = 'Progress lasts until you close this page; export it to keep it.';
const BLOCKED: SaveTrouble = { kind: 'blocked', message: `This browser blocks storage. ${KEEP_BY_EXPORT}` };
const FULL: SaveTrouble = { kind: 'full', message: `This browser's storage is full. ${KEEP_BY_EXPORT}` };

function troubleReading(error: unknown): SaveTrouble {
  if (error instanceof NewerSaveError) {
    return {
      kind: 'newer',
      message: `Your save is from a newer version of Breakline, and is left untouched. ${KEEP_BY_EXPORT}`,
    };
  }
  return {
    kind: 'damaged',
    message: `Your save is damaged (${messageOf(error)}), and is left untouched. ${KEEP_BY_EXPORT}`,
  };
}

export class SaveStore {
  private current: Save;
  readonly storage: SafeStorage;
  private readonly listeners = new Set<(save: Save) => void>();
  /** The stored text that `current` grew from. */
  private seen: string | null = null;
  /** Set while that text cannot be read. */
  private unreadable: SaveTrouble | null = null;
  /** Whether `current` holds changes that are not stored. */
  private unsaved = false;

  /** Takes a function, because a browser that blocks storage throws as soon as it is named. */
  constructor(
    openStorage: () => StorageLike,
    /** What a new player starts from. */
    readonly blank = newSave(),
  ) {
    this.current = blank;
    this.storage = openSafeStorage(openStorage);
    this.catchUp();
  }

  /** A new object after every change. */
  get save(): Save {
    return this.current;
  }

  get trouble(): SaveTrouble | null {
    if (this.storage.blocked) return BLOCKED;
    return this.unreadable ?? (this.unsaved ? FULL : null);
  }

  /** The save as it was before the last `replace`. */
  get backup(): Save | null {
    const text = this.storage.read(BACKUP_KEY);
    try {
      return text === null ? null : parseSave(text);
    } catch {
      return null;
    }
  }

  /** The damaged or newer save, exactly as stored, for the player to take away. */
  get unreadableText(): string | null {
    return this.unreadable ? this.seen : null;
  }

  /** Calls back after every change, here or in another tab. Returns a function that unsubscribes. */
  subscribe(listener: (save: Save) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Calls `change` once with the latest save. It throws, and changes nothing, if the result is not valid. */
  update(change: (save: Save) => Save): void {
    const upToDate = this.catchUp();
    this.current = validateSave(change(this.current));
    this.unsaved = !(upToDate && !this.unreadable && this.store(this.current));
    this.announce();
  }

  /** Takes up what another tab has stored. */
  refresh(): void {
    const { seen } = this;
    this.catchUp();
    if (this.seen === seen) return;
    // Games on itch.io share an origin, and one of them may have cleared it.
    if (this.seen === null) this.unsaved = !this.store(this.current);
    this.announce();
  }

  exportText(): string {
    this.refresh();
    return writeSave(this.current);
  }

  /**
   * Imports, restores the backup or starts afresh. The save it replaces becomes the backup, and an
   * unreadable one is set aside for good. Without room for that, it throws and the save stays.
   */
  replace(save: Save): void {
    const next = validateSave(save);
    this.catchUp();
    const olderBackup = this.storage.read(BACKUP_KEY);
    if (!(this.backUp() && this.store(next))) {
      if (olderBackup !== null) this.storage.write(BACKUP_KEY, olderBackup);
      throw new FormatError("this browser's storage is too full to keep a backup, so nothing was replaced");
    }
    this.current = next;
    this.unreadable = null;
    this.unsaved = false;
    this.announce();
  }

  private backUp(): boolean {
    const stored = this.storage.read(SAVE_KEY);
    const onlyCopy = stored !== null && (this.unreadable !== null || stored !== this.seen);
    if (onlyCopy && !this.setAside(stored)) return false;
    // A blank save that only stood in for an unreadable one must not push out a real backup.
    if (this.unreadable && this.backup) return true;
    return this.storage.write(BACKUP_KEY, JSON.stringify(this.current));
  }

  private setAside(text: string): boolean {
    for (let number = 1; ; number++) {
      const key = `${UNREADABLE_KEY}:${number}`;
      if ((this.storage.read(key) ?? text) === text) return this.storage.write(key, text);
    }
  }

  private store(save: Save): boolean {
    const text = JSON.stringify(save);
    const stored = this.storage.write(SAVE_KEY, text);
    if (stored) this.seen = text;
    return stored;
  }

  /** Returns false when this tab and the stored save have both moved on, so neither may replace the other. */
  private catchUp(): boolean {
    const text = this.storage.read(SAVE_KEY);
    if (text === this.seen) return true;
    if (text === null) {
      this.seen = this.unreadable = null;
      return true;
    }
    if (this.unsaved && !this.unreadable) return false;
    this.seen = text;
    try {
      this.current = parseSave(text);
      this.unreadable = null;
      this.unsaved = false;
    } catch (error) {
      this.unreadable = troubleReading(error);
    }
    return true;
  }

  private announce(): void {
    for (const listener of this.listeners) listener(this.current);
  }
}

/** The store of this page, which follows other tabs as they save. */
export function openBrowserSave(): SaveStore {
  const store = new SaveStore(() => window.localStorage, firstSave(matchMedia('(pointer: coarse)').matches));
  window.addEventListener('storage', () => store.refresh());
  return store;
}
