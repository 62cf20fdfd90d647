export type StorageLike = Pick<Storage, 'getItem' | 'setItem'>;

/** The browser's storage without its exceptions. Once it refuses to be read, memory stands in for it. */
export interface SafeStorage {
  readonly blocked: boolean;
  read: (key: string) => string | null;
  /** False when there is no room. */
  write: (key: string, text: string) => boolean;
}

export function openSafeStorage(openStorage: () => StorageLike): SafeStorage {
  let memory: Map<string, string> | null = null;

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
        else openStorage().setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
