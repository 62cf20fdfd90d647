// Whatever happens to a valid file, it either runs with a finite state or is refused in one clear line.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FormatError, stageScenario, startRun, type Simulation } from '../../src';
import { fixture, utf8 } from './support';

const NUMBERS = [
  0, -0, 1, -1, 2, 0.5, 0.001, 0.01, 1e-320, 10, 32, 100, 199, 1000, 1e4, 1e6, -1e6, 1e9, 1e12, 1e308,
];
const WORDS = [
  '',
  'ship',
  'lancer',
  'medic',
  'splitter',
  'maelstrom',
  'enemy',
  'mid',
  'a',
  'rock',
  '__proto__',
];
const ANYTHING = [null, true, false, [], {}, [0, 0], [[]], '7'];

type Node = Record<string, unknown>;

function slotsIn(node: unknown): [Node, string][] {
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([key, child]) => [
    [node as Node, key] as [Node, string],
    ...slotsIn(child),
  ]);
}

const edit = fc.record({
  slot: fc.noBias(fc.nat()),
  action: fc.constantFrom('alike', 'alike', 'alike', 'alike', 'anything', 'remove', 'repeat'),
  number: fc.constantFrom(...NUMBERS),
  word: fc.constantFrom(...WORDS),
  anything: fc.constantFrom<unknown>(...ANYTHING),
});

/** Valid JSON with some values changed, mostly to others of their type, which get past the first checks. */
function withValuesChanged(text: string) {
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const root = JSON.parse(text);
    for (const { slot, action, number, word, anything } of edits) {
      const slots = slotsIn(root).filter(
        ([node, key]) => action !== 'alike' || typeof node[key] !== 'object',
      );
      const [node, key] = slots[slot % slots.length];
      const old = node[key];
      if (action === 'alike')
        node[key] = typeof old === 'number' ? number : typeof old === 'string' ? word : !old;
      else if (action === 'anything') node[key] = structuredClone(anything);
      else if (!Array.isArray(node)) node[key] = undefined;
      else node.splice(Number(key), 1, ...(action === 'repeat' ? [old, structuredClone(old)] : []));
    }
    return utf8(JSON.stringify(root));
  });
}

/** Any text with one of its numbers changed. */
function withNumberChanged(text: string) {
  const numbers = [...text.matchAll(/(?<=[", ])-?[\d.]+(?=[", ])/g)];
  return fc
    .tuple(fc.constantFrom(...numbers), fc.constantFrom(...NUMBERS))
    .map(([{ 0: old, index }, number]) => {
      return utf8(text.slice(0, index) + number + text.slice(index + old.length));
    });
}

function withBytesDamaged(text: string) {
  const bytes = utf8(text);
  const damage = fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.nat(20), fc.uint8Array({ maxLength: 3 }));
  return damage.map(([at, lost, added]) =>
    Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + lost)]),
  );
}

function runsOrIsRefused(start: (file: Uint8Array) => Simulation, file: Uint8Array) {
  let simulation;
  try {
    simulation = start(file);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
    return 'refused';
  }
  simulation.advance(45);
  const values = [...simulation.frame().bodies, ...simulation.events()].flatMap((each) =>
    Object.values(each),
  );
  expect(values.filter((value) => typeof value === 'number' && !Number.isFinite(value))).toEqual([]);
  return 'ran';
}

const [scenario, tmj, tmx] = ['scenario-format-1.json', 'map-format-1.tmj', 'map-format-1.tmx'].map(fixture);
const playMap = (map: Uint8Array) => startRun({ map });

it.each([
  ['a scenario with values changed', stageScenario, withValuesChanged(scenario), 400],
  ['a scenario with bytes damaged', stageScenario, withBytesDamaged(scenario), 200],
  ['a JSON map with values changed', playMap, withValuesChanged(tmj), 120],
  ['an XML map with a number changed', playMap, withNumberChanged(tmx), 80],
  ['an XML map with bytes damaged', playMap, withBytesDamaged(tmx), 120],
])('%s runs or is refused', (_, start, files, numRuns) => {
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(files, (file) => void outcomes.add(runsOrIsRefused(start, file))),
    { seed: 1, numRuns },
  );
  expect(outcomes).toEqual(new Set(['ran', 'refused']));
});
