import { expect, test } from 'vitest';
import { bytesOf, headlessHash, labOn, run, settle, stroke } from './support';

const FIELD = {
  arena: [200.0007, 120],
  bodies: [
    { id: 'me', kind: 'ship', at: [-40, 0] },
    {
      id: 'odd',
      kind: 'brute',
      at: [40, 0],
      mass: 7,
      radius: 4,
      hp: 30,
      maxHp: 90,
      passive: true,
      harmless: true,
    },
  ],
  script: [
    { tick: 0, input: { move: [0, 0.2] } },
    { tick: 30, force: { on: 'odd', vector: [9000, 0] } },
  ],
};
const parse = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));

test('an opened file that is only watched saves back byte for byte', () => {
  const bytes = Buffer.from(`\ufeff// Mine\r\n${new TextDecoder().decode(bytesOf(FIELD))}`, 'utf16le');
  const lab = labOn('empty');
  lab.openFile(bytes, 'mine.json');
  stroke(lab, 'move', [40, 0]);
  // A resting mouse aims, and a keyboard alone fires by itself; neither is an edit.
  run(lab, 90, { aimX: 5, aimY: 5, fire: true, autoAim: true });
  expect(lab.save()).toEqual(bytes);
  expect(lab.frame().hash).toBe(headlessHash(bytes));
});

test('Save writes the document, however far the run has gone, and leaves the run alone', () => {
  const lab = labOn(FIELD);
  lab.tune({ DRAG: 0.9 });
  const before = run(lab, 50);
  expect(parse(lab.save())).toMatchObject({ ...FIELD, tuning: { DRAG: 0.9 } });
  expect(lab.frame()).toEqual(before);
});

test('a captured moment keeps ids, overrides, tuning and the rest of the script, and can be undone', () => {
  const lab = labOn({ ...FIELD, tuning: { DRAG: 0.9 } });
  const file = lab.save();
  const [ship] = run(lab, 10).bodies;
  lab.capture();
  const saved = parse(lab.save());
  expect(saved.tuning).toEqual({ DRAG: 0.9 });
  expect(saved.bodies[0].at[1]).toBeCloseTo(ship.y, 3);
  expect(saved.bodies[1]).toEqual(FIELD.bodies[1]);
  expect(saved.script).toMatchObject([FIELD.script[0], { ...FIELD.script[1], tick: 20 }]);
  expect([lab.world.tick, lab.paused]).toEqual([0, true]);
  lab.undo();
  expect(lab.save()).toBe(file);
});

test('the script forgets a body that was erased', () => {
  const lab = labOn(FIELD);
  stroke(lab, 'erase', [40, 0]);
  expect(parse(lab.save()).script).toEqual([FIELD.script[0]]);
});

test('a flown run never claims the final hash of its file', () => {
  const lab = labOn(FIELD);
  run(lab, 5);
  run(lab, 85, { moveX: 1 });
  expect(lab.playback.finalHash).toBeUndefined();
});

test('going to the end gives the headless hash, and a slider takes it and "Unedited" away until undone', () => {
  const lab = labOn(FIELD);
  const shown = () => [lab.document.present.isEdited, lab.playback.finalHash];
  lab.tools.current = 'fly';
  lab.goToEnd();
  expect(settle(lab).tick).toBe(90);
  const original = headlessHash(bytesOf(FIELD));
  expect(shown()).toEqual([false, original]);
  lab.tune({ DRAG: 0.9 });
  expect(shown()).toEqual([true, undefined]);
  settle(lab);
  expect(shown()).toEqual([true, headlessHash(lab.save())]);
  expect(lab.playback.finalHash).not.toBe(original);
  lab.undo();
  expect(shown()).toEqual([false, original]);
});

test('a bad file is refused by name and disturbs nothing', () => {
  const lab = labOn(FIELD);
  const before = run(lab, 10);
  const bad = bytesOf({ bodies: [{ kind: 'chasre', at: [0, 0] }] });
  expect(() => lab.openFile(bad, 'bad.json')).toThrow(/bodies\[0\]\.kind.*chaser/);
  expect(lab.frame()).toEqual(before);
  expect(lab.document.present.fileName).toBe('test.json');
});
