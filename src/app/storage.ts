// Keeps the save. Two rules make it safe: every change starts from what is stored at that moment, so tabs
// add to each other's progress; and text that this version cannot read is never written over.
import { type Signal, signal } from '@preact/signals';
import { FormatError } from '../formats/error';
import { NewerSaveError, newSave, parseSave, type Save, validateSave, writeSave } from '../formats/save';
import {
  LATEST_BACKUP_KEY,
  OLDER_BACKUPS_KEY,
  olderBackups,
  readBackups,
  readSetAside,
  setAside,
} from './backups';
import { messageOf } from './notices';
import { randomSeed } from './plan';
import { openSafeStorage, type SafeStorage, type StorageLike, writeAll } from './safeStorage';
import { firstSave } from './tides';

const SAVE_KEY = 'breakline:save';
const GENERATION_KEY = 'breakline:generation';

/** What became of a save that was replaced. */
export interface Replacement {
  /** False if it was blank. */
  backedUp: boolean;
  /** Whether the stored text could not be read, and was kept as it was. */
  setAside: boolean;
}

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
  /** Changes whenever any tab replaces the save, so that a run can tell that its own has gone. */
  generation: string | null = null;
  private current: Save;
  readonly storage: SafeStorage;
  /** What readers see. It is set once a change is whole, whether made here or in another tab. */
  private readonly published: Signal<{ save: Save; trouble: SaveTrouble | null }>;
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
    /** Whether the browser will throw away what is stored when it closes. */
    readonly isTemporary = false,
  ) {
    this.current = blank;
    this.storage = openSafeStorage(openStorage);
    this.published = signal({ save: blank, trouble: null });
    this.catchUp();
    this.publish();
  }

  /** A new object after every change. */
  get save(): Save {
    return this.published.value.save;
  }

  get trouble(): SaveTrouble | null {
    return this.published.value.trouble;
  }

  /** The saves that `replace` has pushed aside, latest first. */
  get backups(): Save[] {
    return readBackups(this.storage);
  }

  /** The unreadable saves that `replace` has pushed aside, exactly as they were stored. */
  get setAside(): string[] {
    return readSetAside(this.storage);
  }

  /** The damaged or newer save, exactly as stored, for the player to take away. */
  get unreadableText(): string | null {
    return this.unreadable ? this.seen : null;
  }

  /** Calls `change` once with the latest save. It throws, and changes nothing, if the result is not valid. */
  update(change: (save: Save) => Save): void {
    const upToDate = this.catchUp();
    this.current = validateSave(change(this.current));
    this.unsaved = !(upToDate && !this.unreadable && this.store(this.current));
    this.publish();
  }

  /** Takes up what another tab has stored. */
  refresh(): void {
    const { seen } = this;
    this.catchUp();
    if (this.seen !== null || seen === null) return;
    // Games on itch.io share an origin, and one of them has cleared it.
    this.unsaved = !this.store(this.current);
    this.publish();
  }

  exportText(): string {
    this.refresh();
    return writeSave(this.current);
  }

  /**
   * Imports, restores a backup or starts afresh. The save it replaces becomes a backup, and an
   * unreadable one is set aside for good. Without room for that, it throws and the save stays.
   */
  replace(save: Save): Replacement {
    const next = validateSave(save);
    this.catchUp();
    const [nextText, currentText] = [next, this.current].map((each) => JSON.stringify(each));
    const stored = this.storage.read(SAVE_KEY);
    const isOnlyCopy = stored !== null && (this.unreadable !== null || stored !== this.seen);
    const backedUp = currentText !== JSON.stringify(this.blank);
    const older = backedUp ? olderBackups(this.storage, currentText) : [];

    const generation = String(randomSeed());
    // The generation goes before the save, so that no other tab takes the new save for the one its run began in.
    const entries: [string, string][] = [
      [GENERATION_KEY, generation],
      [SAVE_KEY, nextText],
    ];
    if (backedUp) entries.unshift([LATEST_BACKUP_KEY, currentText]);
    if (older.length > 0) entries.push([OLDER_BACKUPS_KEY, JSON.stringify(older)]);
    if ((isOnlyCopy && !setAside(this.storage, stored)) || !writeAll(this.storage, entries)) {
      throw new FormatError("this browser's storage is too full to keep a backup, so nothing was replaced");
    }

    const replacement = { backedUp, setAside: this.unreadable !== null };
    this.current = next;
    this.seen = nextText;
    this.generation = generation;
    this.unreadable = null;
    this.unsaved = false;
    this.publish();
    return replacement;
  }

  private store(save: Save): boolean {
    const text = JSON.stringify(save);
    const stored = this.storage.write(SAVE_KEY, text);
    if (stored) this.seen = text;
    return stored;
  }

  /** Returns false when this tab and the stored save have both moved on, so neither may replace the other. */
  private catchUp(): boolean {
    this.generation = this.storage.read(GENERATION_KEY) ?? this.generation;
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
    this.publish();
    return true;
  }

  private publish(): void {
    const trouble = this.storage.blocked ? BLOCKED : (this.unreadable ?? (this.unsaved ? FULL : null));
    this.published.value = { save: this.current, trouble };
  }
}

/**
 * WebKit, which is Safari and every browser on an iPhone, never writes a third-party frame's storage to disk,
 * and no API says so. See https://webkit.org/tracking-prevention/.
 */
function isStorageTemporary(): boolean {
  const isWebKit = navigator.vendor.startsWith('Apple');
  return isWebKit && [...location.ancestorOrigins].some((origin) => origin !== location.origin);
}

/** The store of this page, which follows other tabs as they save. */
export function openBrowserSave(): SaveStore {
  const blank = firstSave();
  const store = new SaveStore(() => window.localStorage, blank, isStorageTemporary());
  window.addEventListener('storage', () => store.refresh());
  return store;
}
