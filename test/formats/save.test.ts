import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Game } from '../../src/app/game';
import { SaveStore } from '../../src/app/storage';
import { CONTENT } from '../../src/content';
import { FormatError } from '../../src/formats/error';
import {
  NewerSaveError,
  newSave,
  parseSave,
  readSave,
  validateSave,
  writeSave,
} from '../../src/formats/save';
import { migrate, SAVE_FORMAT } from '../../src/formats/saveMigrations';
import { IDLE } from '../../src/sim/state/input';
import { watchInvariants } from '../support/invariants';

const TEXT = readFileSync('test/fixtures/save-format-1.json', 'utf8');
const stored = () => JSON.parse(TEXT);
const SEEDED = { seed: 7, numRuns: 400 };

/** The path to every value inside a value. */
function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}
const at = (value, path) => path.reduce((inner, key) => inner[key], value);

function changed(path, value) {
  const save = stored();
  at(save, path.slice(0, -1))[path.at(-1)] = value;
  return save;
}

describe('the format 1 fixture', () => {
  it('is never regenerated, because it stands for the saves that players hold', () => {
    expect(createHash('sha256').update(JSON.stringify(stored())).digest('hex').slice(0, 16)).toBe(
      '4bcc122a812966e7',
    );
  });

  it('loads with every fact in place', () => {
    const save = parseSave(TEXT);
    expect(save).toMatchObject({ ...stored(), format: SAVE_FORMAT });
    expect(save.settings.keys.dash).toEqual(['ShiftLeft', 'Mouse2']);
    expect(save.progress.perks['tuned-barrels']).toEqual([50, 110]);
    expect(save.suspended!.checkpoint.sector).toBe(1);
  });

  it('survives an export and an import', () => {
    const save = parseSave(TEXT);
    expect(readSave(Buffer.from(writeSave(save)))).toEqual(save);
  });

  it.each([
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ])('reads the same with %s', (_, bytes) => {
    expect(readSave(bytes)).toEqual(parseSave(TEXT));
  });
});

describe('a new save', () => {
  it('leaves shake and flash unset, and every assist off', () => {
    expect(newSave().settings).toMatchObject({ shake: null, flash: null, gameSpeed: 1, damageAssist: 1 });
    expect(newSave().suspended).toBeNull();
  });

  it('shares nothing with the next one', () => {
    newSave().hangar.troops.push('siege');
    newSave().progress.feats.push('sapper');
    expect(newSave().hangar.troops).toEqual(['lancer', 'gunner', 'bulwark', 'medic']);
    expect(newSave().progress.feats).toEqual([]);
  });
});

describe('what a later version adds', () => {
  const TABLES = /(^|\.)(keys|buttons|perks|met|upgrades|killsByKind|damageDealt|damageTaken)$/;
  const objects = pathsIn(stored()).filter((path) => at(stored(), path)?.constructor === Object);

  it('is kept in every object, at every depth', () => {
    const open = objects.filter((path) => !TABLES.test(path.join('.')));
    expect(open.length).toBeGreaterThan(20);
    for (const path of open) {
      const later = { nested: [1, { deep: null }] };
      const saved = JSON.parse(writeSave(validateSave(changed([...path, 'later'], later))));
      expect(at(saved, path).later, path.join('.')).toEqual(later);
    }
  });

  it('is kept as an id in every table', () => {
    const tables = objects.filter((path) => TABLES.test(path.join('.')));
    expect(tables).toHaveLength(9);
    for (const path of tables) {
      const [value] = Object.values(at(stored(), path));
      expect(at(validateSave(changed([...path, 'later-id'], value)), path)['later-id']).toEqual(value);
    }
  });

  it('is refused as newer, not as damaged, once the format has moved on', () => {
    expect(() => validateSave({ format: SAVE_FORMAT + 1, progress: 'reshaped' })).toThrow(NewerSaveError);
  });
});

describe('a bad save', () => {
  it.each([
    ['', /empty/],
    ['[]', /not a Breakline save/],
    ['{"format": 0, "progress": {}}', /no "format" number/],
    ['{"format": 1, "ticks": 600}', /not a Breakline save: it has no "progress"/],
    ['{"format": 1, "progress": []}', 'progress: expected an object, got a list of 0'],
    ['{"format": 1, "progress": {"salvage": -1}}', 'progress.salvage: expected a number from 0 up, got -1'],
    ['{"format": 1, "progress": {"salvage": 1e999}}', 'progress.salvage: expected a finite number'],
    [
      '{"format": 1, "progress": {}, "settings": {"muted": "no"}}',
      'settings.muted: expected true or false, got "no"',
    ],
    ['{"format": 1, "progress": {}, "records": [{}]}', 'records[0].mode: missing'],
    [TEXT.slice(0, 900), /^line \d+, column \d+/],
  ])('is refused with its cause: %#', (text, message) => {
    expect(() => parseSave(text)).toThrow(message);
  });

  it('is refused by its size before it is read', () => {
    expect(() => readSave(new Uint8Array(4_000_001))).toThrow('larger than 4 MB');
  });

  it('is not made by a slider beyond its ends', () => {
    const { settings } = validateSave({ format: 1, progress: {}, settings: { gameSpeed: 0, shake: 7 } });
    expect(settings).toMatchObject({ gameSpeed: 0.25, shake: 1 });
  });
});

describe('mutations of the fixture', () => {
  /** Either outcome is fine; a crash, or a save that will not load a second time, is not. */
  function outcomeOf(read) {
    let save;
    try {
      save = read();
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
      return 'refused';
    }
    expect(writeSave(parseSave(writeSave(save)))).toBe(writeSave(save));
    return 'loaded';
  }

  /** Continues the stored run and ends it, then does the same with a new one. */
  function playOn(text) {
    const entries = new Map([['breakline:save', text]]);
    const storage = { getItem: (key) => entries.get(key) ?? null, setItem: entries.set.bind(entries) };
    const store = new SaveStore(() => storage);
    const game = new Game(
      CONTENT,
      store,
      () => ({ ...IDLE, fire: true, drop: 0 }),
      () => 0,
    );
    for (const begin of [() => game.continueRun(), () => game.start({ mode: 'campaign', seed: 1 })]) {
      begin();
      const faults = watchInvariants(game.recorder.run);
      for (let frame = 0; frame < 8; frame++) {
        if (game.choice) game.choose(0);
        game.frame(50);
      }
      expect(faults()).toEqual([]);
      game.endRun();
      expect(store.trouble).toBeNull();
      expect(parseSave(entries.get('breakline:save'))).toEqual(store.save);
    }
  }

  it('load or are refused when any value is replaced or removed', () => {
    const outcomes = new Set();
    const path = fc.constantFrom(...pathsIn(stored()).slice(1));
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));
    const property = fc.property(path, value, (where, what) => {
      outcomes.add(outcomeOf(() => parseSave(JSON.stringify(changed(where, what)))));
    });
    fc.assert(property, SEEDED);
    expect(outcomes.size).toBe(2);
  });

  it(
    'play with a finite state, and are stored again, when a number or an id is changed and they still load',
    { tags: 'soak' },
    () => {
      const leaves = pathsIn(stored()).filter((path) => /number|string/.test(typeof at(stored(), path)));
      const isPlayed = (path) =>
        /^(suspended|hangar|progress\.perks)/.test(path.join('.')) && !path.includes('tally');
      const edit = fc.tuple(
        fc.noBias(fc.constantFrom(...leaves.filter(isPlayed))),
        fc.constantFrom(0, 0.5, 1, 7, 1e6, Number.MAX_SAFE_INTEGER, 1e308),
        fc.constantFrom('', 'flood', 'daily', 'anvil', 'flail', 'rare', 'constructor', '__proto__'),
      );
      let played = 0;
      const property = fc.property(edit, ([path, number, id]) => {
        const text = JSON.stringify(changed(path, typeof at(stored(), path) === 'number' ? number : id));
        if (outcomeOf(() => parseSave(text)) === 'refused') return;
        played++;
        playOn(text);
      });
      fc.assert(property, { ...SEEDED, numRuns: 80 });
      expect(played).toBeGreaterThan(30);
    },
  );

  it('load or are refused when bytes are overwritten or cut out', () => {
    const outcomes = new Set();
    const bytes = Buffer.from(TEXT);
    const edit = [fc.nat(bytes.length), fc.nat(6), fc.uint8Array({ maxLength: 3 })] as const;
    const property = fc.property(...edit, (start, cut, inserted) => {
      const mutant = Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + cut)]);
      outcomes.add(outcomeOf(() => readSave(mutant)));
    });
    fc.assert(property, SEEDED);
    expect(outcomes.size).toBe(2);
  });
});

describe('migration', () => {
  const steps = [
    ({ coins, ...rest }) => ({ ...rest, salvage: coins }),
    (save) => ({ ...save, salvage: save.salvage * 2 }),
  ];

  it('takes a save through each later step, in order', () => {
    expect(migrate({ format: 1, coins: 4, other: true }, 1, steps)).toEqual({
      format: 3,
      salvage: 8,
      other: true,
    });
    expect(migrate({ format: 2, salvage: 4 }, 2, steps)).toEqual({ format: 3, salvage: 8 });
    expect(migrate({ format: 3, salvage: 4 }, 3, steps)).toEqual({ format: 3, salvage: 4 });
  });

  it('imports nothing that could change under it', () => {
    expect(readFileSync('src/formats/saveMigrations.ts', 'utf8')).not.toMatch(/^import |import\(/m);
  });
});
