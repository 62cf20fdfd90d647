import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE } from '../../src/sim/state/input';
import { bodyOf, bytesOf, dab, headlessHash, labOn, run, stroke } from './support';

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

test('a saved field keeps ids, overrides, tuning and the rest of the script', () => {
  const lab = labOn(FIELD);
  run(lab, 10);
  lab.bench.tune({ DRAG: 0.9 });
  const saved = parse(lab.save());
  expect(saved.tuning).toEqual({ DRAG: 0.9 });
  expect(saved.bodies[1]).toEqual(FIELD.bodies[1]);
  expect(saved.script).toMatchObject([FIELD.script[0], { ...FIELD.script[1], tick: 20 }]);
  expect([lab.world.tick, lab.paused, lab.bench.edited]).toEqual([0, true, false]);
});

test('the script forgets a body that was erased', () => {
  const lab = labOn(FIELD);
  stroke(lab, 'erase', [40, 0]);
  expect(parse(lab.save()).script).toEqual([FIELD.script[0]]);
});

test('an edited field never claims the final hash of its file', () => {
  const lab = labOn(FIELD);
  run(lab, 5);
  run(lab, 85, { moveX: 1 });
  expect(lab.bench.finalHash).toBeNull();
});

test('playing through stops on the last tick, with the headless hash', () => {
  const lab = labOn(FIELD);
  lab.tools.current = 'fly';
  lab.playThrough();
  for (let tick = 0; tick < 200 && lab.step(() => ({ ...IDLE, aimY: 1 })); tick++);
  expect([lab.world.tick, lab.paused]).toEqual([90, true]);
  expect(lab.bench.finalHash).toBe(headlessHash(bytesOf(FIELD)));
});

test('a bad file is refused by name and disturbs nothing', () => {
  const lab = labOn(FIELD);
  const before = run(lab, 10);
  const bad = bytesOf({ bodies: [{ kind: 'chasre', at: [0, 0] }] });
  expect(() => lab.openFile(bad, 'bad.json')).toThrow(/bodies\[0\]\.kind.*chaser/);
  expect(lab.frame()).toEqual(before);
  expect(lab.bench.start.fileName).toBe('test.json');
});

test('opening something else can be undone', () => {
  const lab = labOn(FIELD);
  lab.openFile(bytesOf({}), 'other.json');
  lab.bench.undo();
  expect(bodyOf(lab, 'odd').mass).toBe(7);
  expect(lab.bench.start.fileName).toBe('test.json');
});

test('whatever is done in the Lab, the saved file gives the same hash there and headless', () => {
  const place = fc.tuple(fc.integer({ min: -130, max: 130 }), fc.integer({ min: -80, max: 80 }));
  const kinds = ['chaser', 'splitter', 'fixed-sniper', 'lancer', 'siege', 'maelstrom', 'ship', 'rock'];
  const deed = fc.record({
    what: fc.constantFrom('paint', 'paint', 'erase', 'blast', 'move', 'tune', 'fly', 'undo', 'reset', 'save'),
    brush: fc.record({
      kind: fc.constantFrom(...kinds),
      team: fc.constantFrom('ally' as const, 'enemy' as const),
      radius: fc.constantFrom(0, 8),
      passive: fc.boolean(),
    }),
    from: place,
    shift: fc.integer({ min: -12, max: 12 }),
    ticks: fc.constantFrom(0, 1, 20),
  });
  const property = fc.property(fc.array(deed, { minLength: 3, maxLength: 10 }), (deeds) => {
    const lab = labOn({ ...FIELD, ticks: 40 });
    for (const { what, brush, from, shift, ticks } of deeds) {
      const to: [number, number] = [from[0] + shift, from[1] + shift];
      if (what === 'paint') dab(lab, brush, from, to);
      else if (what === 'move') stroke(lab, what, [40, 0], to);
      else if (what === 'tune') lab.bench.tune({ DRAG: 0.9, ENEMY_SEPARATION_RADIUS: Math.abs(shift) });
      else if (what === 'undo' || what === 'reset' || what === 'save') lab.bench[what]();
      else stroke(lab, what, from, to);
      run(lab, ticks, what === 'fly' ? { moveX: 1, aimX: 1, fire: true } : {});
    }
    const bytes = lab.save();
    lab.tools.current = 'move';
    const { ticks } = lab.bench.start.scenario;
    if (lab.world.tick > ticks) lab.bench.reset();
    expect(run(lab, ticks - lab.world.tick).hash).toBe(headlessHash(bytes));
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
}, 60_000);
