// Files with the fields that format 1 gained after its first release. The save is the game's own export, and Tiled 1.8
// wrote both maps. Like the first fixtures, they stand for what players hold and are never regenerated.
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { kindOfFile } from '../../src/formats/fileKind';
import { readMap } from '../../src/formats/map';
import { readSave } from '../../src/formats/save';
import { readScenario } from '../../src/formats/scenario';
import { openBrowser } from '../app/support';
import { ENCODINGS, fixture, refusalOf, utf8 } from './support';

const READERS = {
  save: readSave,
  scenario: (bytes) => readScenario(bytes, CONTENT),
  map: (bytes) => readMap(bytes, 'nests', CONTENT),
};
const SAVE = fixture('save-two-pilots.json');
const SCENARIO = fixture('scenario-verbs.json');
const [TMX, TMJ] = ['tmx', 'tmj'].map((extension) => fixture(`map-nests.${extension}`));

describe.each([
  ['a save', 'save', SAVE],
  ['a scenario', 'scenario', SCENARIO],
  ['a map in XML', 'map', TMX],
  ['a map in JSON', 'map', TMJ],
])('%s', (_, kind, text) => {
  it.each(ENCODINGS)('is known and read alike in %s', (_, save) => {
    expect(kindOfFile(save(text))).toBe(kind);
    expect(READERS[kind](save(text))).toEqual(READERS[kind](utf8(text)));
  });
});

it('keeps every field of the save and the scenario', () => {
  expect(readSave(utf8(SAVE))).toMatchObject(JSON.parse(SAVE));
  expect(READERS.scenario(utf8(SCENARIO))).toMatchObject(JSON.parse(SCENARIO));
});

it('continues two pilots with their keystones, at the hands that they are owed', () => {
  const game = openBrowser(JSON.parse(SAVE)).openTab();
  game.continueRun();
  expect(game.session.world.players.map(({ build }) => build.upgrades)).toMatchObject([
    { 'press-gang': 1 },
    { cannonball: 1 },
  ]);
  expect([game.partner, game.choice.type]).toEqual(['expert', 'rare']);
});

it("reads one map from both of Tiled's formats", () => {
  const map = READERS.map(utf8(TMX));
  expect(READERS.map(utf8(TMJ))).toEqual(map);
  expect(map).toMatchObject({
    name: 'Café ford',
    objective: 'nests',
    summary: 'Gué étroit, then nests & a pit.',
    screes: [{ count: 3 }, { x: 218, y: -109, radius: 15, count: 5 }],
  });
  expect(map.sites.slice(0, 2)).toMatchObject([
    { kind: 'payload', lane: 0 },
    { kind: 'dam', lane: 1 },
  ]);
  expect(map.features).toContainEqual({ kind: 'boulder', x: 36, y: 52, radius: 5 });
});

describe('a name whose accent is a separate character in one place only', () => {
  const decomposed = (text: string, name: string) => utf8(text.replace(name, name.normalize('NFD')));

  it("still finds a map's lane", () => {
    expect(READERS.map(decomposed(TMX, 'côte')).sites).toEqual(READERS.map(utf8(TMX)).sites);
  });

  it("is refused for what it is as a scenario's id, which is exact", () => {
    expect(refusalOf(() => READERS.scenario(decomposed(SCENARIO, 'côte')))).toMatch(
      /^bodies\[4\]\.lane: unknown lane .* an accent, a space or a letter is encoded differently$/,
    );
  });
});
