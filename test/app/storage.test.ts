import { effect } from '@preact/signals';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { SaveStore } from '../../src/app/storage';
import { newSave, parseSave } from '../../src/formats/save';
import { compareSaves } from '../../src/progress/compare';

const FIXTURE = readFileSync('test/fixtures/save-format-1.json', 'utf8');
const KEY = 'breakline:save';

class FakeStorage {
  /** The keys that there is no room for. */
  full: RegExp | null = null;

  constructor(readonly items: Record<string, string> = {}) {}

  getItem(key) {
    return this.items[key] ?? null;
  }

  removeItem(key: string) {
    Reflect.deleteProperty(this.items, key);
  }

  setItem(key, text) {
    if (this.full?.test(key)) throw new DOMException('No room', 'QuotaExceededError');
    this.items[key] = text;
  }

  openTab() {
    return new SaveStore(() => this);
  }
}

const earn = (salvage) => (save) => ({
  ...save,
  progress: { ...save.progress, salvage: save.progress.salvage + salvage },
});
const mute = (save) => ({ ...save, settings: { ...save.settings, muted: true } });
const salvageIn = (store) => store.save.progress.salvage;

describe('the store', () => {
  it('writes nothing until something changes, and then survives a reload', () => {
    const storage = new FakeStorage();
    const store = storage.openTab();
    expect(storage.items).toEqual({});
    store.update(earn(5));
    expect(JSON.parse(storage.items[KEY]).format).toBe(1);
    expect(salvageIn(storage.openTab())).toBe(5);
    expect(store.trouble).toBeNull();
  });

  it('tells its readers of each change, once it is whole', () => {
    const store = new FakeStorage().openTab();
    const seen = [];
    effect(() => void seen.push([store.save.settings.muted, store.trouble]));
    store.update(mute);
    expect(seen).toEqual([
      [false, null],
      [true, null],
    ]);
  });

  it('changes nothing but what it is asked to, unknown fields included', () => {
    const later = { ...JSON.parse(FIXTURE), pets: ['drone'] };
    later.settings.subtitles = true;
    const storage = new FakeStorage({ [KEY]: JSON.stringify(later), 'other-game': 'theirs' });
    storage.openTab().update(mute);
    expect(JSON.parse(storage.items[KEY])).toMatchObject(mute(later));
    expect(Object.keys(storage.items)).toEqual([KEY, 'other-game']);
    expect(storage.items['other-game']).toBe('theirs');
  });

  it('never stores a save that it could not load', () => {
    const storage = new FakeStorage({ [KEY]: FIXTURE });
    const store = storage.openTab();
    expect(() => store.update(earn(NaN))).toThrow('progress.salvage');
    expect(storage.items[KEY]).toBe(FIXTURE);
    expect(store.save).toEqual(parseSave(FIXTURE));
  });

  it('puts the save back after something else clears the origin', () => {
    const storage = new FakeStorage({ [KEY]: FIXTURE });
    const store = storage.openTab();
    Reflect.deleteProperty(storage.items, KEY);
    store.refresh();
    expect(storage.openTab().save).toEqual(parseSave(FIXTURE));
  });
});

describe.each([
  ['damaged', FIXTURE.slice(0, 500)],
  ['damaged', ''],
  ['damaged', '{"format":1,"progress":{"salvage":"lots"}}'],
  ['newer', '{"format":99,"everything":"different"}'],
])('a %s save (%#)', (kind, text) => {
  it('is left untouched while the game plays from memory', () => {
    const storage = new FakeStorage({ [KEY]: text });
    const store = storage.openTab();
    store.update(earn(3));
    store.update(earn(4));
    expect(salvageIn(store)).toBe(7);
    expect(store.trouble).toEqual({ kind, message: expect.stringContaining('left untouched') });
    expect(store.unreadableText).toBe(text);
    expect(storage.items).toEqual({ [KEY]: text });
  });

  it('is not written over by a tab that was already open', () => {
    const storage = new FakeStorage({ [KEY]: FIXTURE });
    const store = storage.openTab();
    storage.items[KEY] = text;
    store.update(earn(1));
    expect(storage.items[KEY]).toBe(text);
    expect(salvageIn(store)).toBe(parseSave(FIXTURE).progress.salvage + 1);
  });

  it('is set aside, beside any earlier one, when the player replaces it', () => {
    const storage = new FakeStorage({ [KEY]: text, 'breakline:unreadable:1': 'earlier' });
    const store = storage.openTab();
    store.replace(parseSave(FIXTURE));
    store.replace(newSave());
    expect(store.trouble).toBeNull();
    expect(storage.items).toMatchObject({
      'breakline:unreadable:1': 'earlier',
      'breakline:unreadable:2': text,
    });
  });
});

describe('blocked storage', () => {
  const refuse = () => {
    throw new DOMException('Denied', 'SecurityError');
  };

  it.each([
    ['naming it throws', refuse],
    ['reading it throws', () => ({ getItem: refuse, setItem: refuse })],
    ['it is null', () => null],
  ])('plays, imports and exports from memory when %s', (_, open) => {
    const store = new SaveStore(open);
    store.update(earn(9));
    store.replace(parseSave(FIXTURE));
    expect(store.trouble?.kind).toBe('blocked');
    expect(parseSave(store.exportText())).toEqual(parseSave(FIXTURE));
    expect(store.backups[0].progress.salvage).toBe(9);
  });
});

describe('full storage', () => {
  it('plays from memory, and stores everything once there is room', () => {
    const storage = new FakeStorage();
    const store = storage.openTab();
    storage.full = /./;
    store.update(earn(2));
    expect(store.trouble?.kind).toBe('full');
    storage.full = null;
    store.update(earn(3));
    expect(store.trouble).toBeNull();
    expect(salvageIn(storage.openTab())).toBe(5);
  });

  it('does not later write over what another tab managed to store', () => {
    const storage = new FakeStorage();
    const [first, second] = [storage.openTab(), storage.openTab()];
    storage.full = /./;
    first.update(earn(2));
    storage.full = null;
    second.update(earn(100));
    first.update(earn(3));
    expect([salvageIn(first), salvageIn(storage.openTab())]).toEqual([5, 100]);
    expect(first.trouble?.kind).toBe('full');
  });

  it.each([/:backup/, /save/, /older/])('refuses an import when there is no room for %s', (full) => {
    const items = { [KEY]: FIXTURE, 'breakline:backup': JSON.stringify(earn(1)(newSave())) };
    const storage = new FakeStorage({ ...items });
    const store = storage.openTab();
    storage.full = full;
    expect(() => store.replace(newSave())).toThrow('nothing was replaced');
    expect(storage.items).toEqual(items);
    expect(store.save).toEqual(parseSave(FIXTURE));
  });
});

describe('several tabs', () => {
  it('add to each other in any order, even if never told of a change', () => {
    const turns = fc.array(fc.tuple(fc.nat(2), fc.nat(500)), { maxLength: 12 });
    const property = fc.property(turns, (earnings) => {
      const storage = new FakeStorage();
      const tabs = [storage.openTab(), storage.openTab(), storage.openTab()];
      for (const [tab, salvage] of earnings) tabs[tab].update(earn(salvage));
      expect(salvageIn(storage.openTab())).toBe(earnings.reduce((sum, [, salvage]) => sum + salvage, 0));
    });
    fc.assert(property, { seed: 3, numRuns: 50 });
  });

  it('show each other’s changes on a refresh, once', () => {
    const storage = new FakeStorage();
    const [first, second] = [storage.openTab(), storage.openTab()];
    const listener = vi.fn();
    effect(() => void listener(second.save));
    listener.mockClear();
    first.update(mute);
    second.refresh();
    second.refresh();
    expect(second.save.settings.muted).toBe(true);
    expect(listener).toHaveBeenCalledOnce();
  });
});

describe('an import', () => {
  it('says what it would replace', () => {
    const rows = compareSaves(earn(1200)(newSave()), parseSave(FIXTURE));
    expect(rows).toContainEqual({ label: 'Salvage', current: '1,200', incoming: '215' });
    expect(rows).toContainEqual({
      label: 'Run to continue',
      current: 'None',
      incoming: 'Sector 2 · Level 11',
    });
  });

  it('backs up the latest save, and restoring that can itself be undone', () => {
    const storage = new FakeStorage();
    const store = storage.openTab();
    storage.openTab().update(earn(7));
    store.replace(parseSave(FIXTURE));
    expect(storage.openTab().save).toEqual(parseSave(FIXTURE));
    store.replace(store.backups[0]);
    expect(salvageIn(store)).toBe(7);
    expect(store.backups[0]).toEqual(parseSave(FIXTURE));
  });

  it('over a damaged save keeps the older backup', () => {
    const store = new FakeStorage({ [KEY]: '{', 'breakline:backup': FIXTURE }).openTab();
    store.replace(newSave());
    expect(store.backups).toEqual([parseSave(FIXTURE)]);
    expect(store.setAside).toEqual(['{']);
  });

  it('never pushes out the backup that has earned most, however often the save is erased', () => {
    const store = new FakeStorage({ [KEY]: FIXTURE }).openTab();
    store.replace(newSave());
    expect(store.replace(newSave()).backedUp).toBe(false);
    expect(store.backups).toEqual([parseSave(FIXTURE)]);
    for (let salvage = 1; salvage <= 9; salvage++) {
      store.update(earn(salvage));
      store.replace(newSave());
    }
    expect(store.backups.map(({ progress }) => progress.salvage)).toEqual([9, 8, 7, 6, 215]);
  });
});
