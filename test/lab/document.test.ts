import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bodyOf,
  bytesOf,
  countOf,
  dab,
  headlessHash,
  labOn,
  presetOf,
  run,
  settle,
  storageOf,
  stroke,
  visit,
} from './support';

const SLIDER = { bodies: [{ id: 'one', kind: 'chaser', at: [0, 0], velocity: [60, 0], passive: true }] };

test('what is painted after time has passed is what Reset returns to, and what Save writes', () => {
  const lab = labOn('empty');
  run(lab, 7);
  dab(lab, {}, [0, 0], [60, 0]);
  dab(lab, { kind: 'ship' }, [-30, 0]);
  const [painted, file] = [lab.frame(), lab.save()];
  expect(painted.bodies.length).toBeGreaterThan(100);
  const firstRun = run(lab, 120);
  expect(lab.save()).toEqual(file);
  lab.reset();
  expect(lab.frame()).toEqual(painted);
  expect(run(lab, 120)).toEqual(firstRun);
});

test('a slider starts a running field again, and replays a paused one to the same tick', () => {
  const lab = labOn(SLIDER);
  stroke(lab, 'move', [0, 0]);
  const before = run(lab, 40);
  lab.tune({ DRAG: 0.9 });
  lab.tune({ DRAG: 0.8 });
  expect(settle(lab).tick).toBe(40);
  expect(bodyOf(lab, 'one').x).toBeCloseTo(4, 2);
  expect(lab.playback.selected).toBe(lab.playback.staging.handles.get('one'));
  lab.undo();
  expect(settle(lab)).toEqual(before);
  lab.paused = false;
  lab.tune({ DRAG: 0.9 });
  expect(run(lab, 1).tick).toBe(1);
});

test('every change is one step of Undo and of Redo, and a press that changes nothing is none', () => {
  const lab = labOn(SLIDER);
  const slide = (...values: number[]) => {
    for (const DRAG of values) lab.tune({ DRAG });
    lab.document.finish();
  };
  const changes = [
    () => dab(lab, {}, [40, 0], [60, 0], [80, 0]),
    () => slide(0.95, 0.9),
    () => slide(0.85),
    () => stroke(lab, 'move', [0, 0], [0, 10], [0, 30]),
    () => stroke(lab, 'blast', [0, 0]),
    () => dab(lab, { kind: 'rock' }, [-60, 0]),
    () => stroke(lab, 'erase', [40, 0], [50, 0], [60, 0]),
    () => (run(lab, 9), lab.capture()),
    () => lab.showPreset(presetOf('wall')),
    () => lab.openFile(bytesOf({}), 'other.json'),
  ];
  const state = () => [lab.frame().hash, new TextDecoder().decode(lab.save())].join();
  const states = [state()];
  for (const change of changes) {
    change();
    stroke(lab, 'erase', [300, 150]);
    states.push(state());
  }
  expect(new Set(states).size).toBe(states.length);
  expect(changes.map(() => (lab.undo(), state()))).toEqual(states.toReversed().slice(1));
  expect(changes.map(() => (lab.redo(), state()))).toEqual(states.slice(1));
  lab.undo();
  slide(0.8);
  expect(lab.document.canRedo).toBe(false);
});

test(
  'whatever is done, the run in hand, its replay, the saved file and a reload agree',
  { tags: 'soak' },
  () => {
    const place = fc.tuple(fc.integer({ min: -110, max: 110 }), fc.integer({ min: -70, max: 70 }));
    const deed = fc.record({
      what: fc.constantFrom(
        ...([
          'paint',
          'paint',
          'erase',
          'blast',
          'blast',
          'move',
          'tune',
          'undo',
          'redo',
          'capture',
        ] as const),
      ),
      brush: fc.record({
        kind: fc.constantFrom(...visit().tools.brushes.map(({ id }) => id), 'ship', 'rock'),
        team: fc.constantFrom('ally' as const, 'enemy' as const),
        radius: fc.constantFrom(0, 8),
        passive: fc.boolean(),
      }),
      from: place,
      shift: fc.integer({ min: -12, max: 12 }),
      ticks: fc.constantFrom(0, 1, 4),
    });
    const field = {
      ticks: 40,
      arena: [200.0007, 120],
      bodies: [{ id: 'me', kind: 'ship', at: [-40, 0] }],
      crowds: [{ kind: 'chaser', count: 60, at: [0, 0], radius: 60 }],
      script: [1, 4, 30].map((tick) => ({ tick, force: { on: 'me', vector: [9000, 0] } })),
    };
    const property = fc.property(fc.array(deed, { minLength: 3, maxLength: 10 }), (deeds) => {
      const storage = storageOf();
      labOn(field, 1, storage);
      const lab = visit(storage);
      for (const { what, brush, from, shift, ticks } of deeds) {
        const to: [number, number] = [from[0] + shift, from[1] + shift];
        if (what === 'paint') dab(lab, brush, from, to);
        else if (what === 'tune') lab.tune({ DRAG: 0.9, ENEMY_SEPARATION_RADIUS: Math.abs(shift) });
        else if (what === 'undo' || what === 'redo' || what === 'capture') lab[what]();
        else stroke(lab, what, from, to);
        lab.document.finish();
        settle(lab);
        run(lab, ticks);
        lab.paused = true;
      }
      const { hash } = run(lab, field.ticks - lab.world.tick);
      expect(headlessHash(lab.save())).toBe(hash);
      lab.goToEnd();
      expect(settle(lab).hash).toBe(hash);
      expect(run(visit(storage), field.ticks).hash).toBe(hash);
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  },
);

test('a reload brings back the document, paused, and Undo still leads to the work that a preset replaced', () => {
  const storage = storageOf();
  const lab = labOn('empty', 1, storage);
  dab(lab, {}, [0, 0]);
  const painted = lab.frame();
  run(lab, 20);
  expect(visit(storage)).toMatchObject({ paused: true, autosave: { trouble: null } });
  expect(visit(storage).frame()).toEqual(painted);

  for (const id of ['wall', 'mass', 'boss', 'recoil', 'slams', 'sandbox']) lab.showPreset(presetOf(id));
  const later = visit(storage, 2);
  expect(later.frame()).toEqual(labOn('sandbox', 2).frame());
  later.undo();
  expect(later.frame()).toEqual(painted);
});

test("two tabs keep each other's work", () => {
  const storage = storageOf();
  const [one, other] = [labOn('empty', 1, storage), labOn('empty', 1, storage)];
  dab(one, {}, [0, 0]);
  dab(other, { kind: 'ship' }, [0, 0]);
  const later = visit(storage);
  expect(later.frame()).toEqual(other.frame());
  later.undo();
  expect(later.frame()).toEqual(one.frame());
});

test('storage that is blocked or full is reported for as long as work is at risk', () => {
  const blocked = labOn('empty', 1, storageOf({ blocked: true }));
  dab(blocked, {}, [0, 0]);
  expect(blocked.autosave.trouble).toMatch(/blocks storage.*Save/);

  const storage = storageOf({ room: 1000 });
  const lab = labOn('empty', 1, storage);
  dab(lab, { radius: 0 }, [0, 0]);
  expect(lab.autosave.trouble).toBeNull();
  dab(lab, { radius: 20 }, [0, 0]);
  expect(lab.autosave.trouble).toMatch(/is full.*Save/);
  expect(countOf(visit(storage))).toBe(1);
  lab.showPreset(presetOf('empty'));
  expect(lab.autosave.trouble).toMatch(/is full/);
  lab.undo();
  storage.room = Infinity;
  dab(lab, { kind: 'ship' }, [50, 0]);
  expect([lab.autosave.trouble, countOf(visit(storage))]).toEqual([null, countOf(lab)]);
});

test('an earlier field makes way for new work, and that is reported too', () => {
  const storage = storageOf();
  const lab = labOn('empty', 1, storage);
  dab(lab, {}, [0, 0]);
  storage.room = storage.read('breakline:lab')!.length;
  lab.showPreset(presetOf('empty'));
  dab(lab, { kind: 'ship' }, [0, 0]);
  expect(visit(storage).frame()).toEqual(lab.frame());
  expect(lab.autosave.trouble).toMatch(/is full/);
});

test("a field is not stored if it would crowd out the player's save", () => {
  const storage = storageOf();
  const lab = labOn('empty', 1, storage);
  dab(lab, { radius: 400, passive: true, harmless: true, invulnerable: true }, [0, 0]);
  expect(lab.autosave.trouble).toMatch(/too large/);
  expect(countOf(visit(storage))).toBe(0);
}, 30_000);

test('the first stored format opens', () => {
  const storage = storageOf();
  const scenario = '{"format":1,"ticks":600,"bodies":[{"kind":"brute","at":[3,4]}]}';
  const field = `{"fileName":"empty.json","preset":"empty","isEdited":true,"scenario":${scenario}}`;
  storage.write('breakline:lab', `{"format":1,"fields":[${field}]}`);
  const lab = visit(storage);
  expect(lab.frame().bodies).toMatchObject([{ kind: 'brute', x: 3, y: 4 }]);
  expect(lab.document.present.preset).toBe(presetOf('empty'));
});

test.each(['{', '{"format":2,"fields":[]}'])('the stored text %s is reported and set aside', (text) => {
  const storage = storageOf();
  storage.write('breakline:lab', text);
  const lab = visit(storage);
  expect(lab.autosave.trouble).toMatch(/could not be opened/);
  dab(lab, {}, [0, 0]);
  expect(storage.read('breakline:lab:unreadable')).toBe(text);
});
