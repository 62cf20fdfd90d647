export type StorageLike = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** The browser's storage without its exceptions. Once it refuses to be read, memory stands in for it. */
export interface SafeStorage {
  readonly blocked: boolean;
  read: (key: string) => string | null;
  /** Null removes the entry. False when there is no room. */
  write: (key: string, text: string | null) => boolean;
}

/** Writes every entry, or leaves them all as they were and returns false. */
export function writeAll(storage: SafeStorage, entries: readonly (readonly [string, string])[]): boolean {
  if (entries.length === 0) return true;
  const [[key, text], ...rest] = entries;
  const before = storage.read(key);
  if (!storage.write(key, text)) return false;
  if (writeAll(storage, rest)) return true;
  storage.write(key, before);
  return false;
}

export function openSafeStorage(openStorage: () => StorageLike): SafeStorage {
  let memory: Map<string, string | null> | null = null;

  return {
    get blocked() {
      return memory !== null;
    },
    read(key) {
      if (memory) return memory.get(key) ?? null;
      try {
        return openStorage().getItem(key);
      } catch {
        memory = new Map();
        return null;
      }
    },
    write(key, text) {
      try {
        if (memory) memory.set(key, text);
        else if (text === null) openStorage().removeItem(key);
        else openStorage().setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
