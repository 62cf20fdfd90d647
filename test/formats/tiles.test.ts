// What an object takes from its tile, and a property that points to another object, in both of Tiled's formats.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { readMap } from '../../src/formats/map';
import { rockFinder } from '../../src/formats/tiled/rockGrid';
import { distanceBetween } from '../../src/sim/math/vector';
import { refusalOf, utf8 } from './support';

const caseOf = (name: string) => readFileSync(`test/cases/${name}.tmj`, 'utf8');
const read = (text: string) => readMap(utf8(text), 'case', CONTENT);

function edited(name: string, edit: (map) => unknown) {
  const map = JSON.parse(caseOf(name));
  edit(map);
  return read(JSON.stringify(map));
}

describe('a tile object', () => {
  const SPAWN = { x: 0, y: -70, radius: 10 };
  const withTile = (tileset: object, object = {}, layer = {}) =>
    edited('class-from-tile', ({ tilesets, layers }) => {
      Object.assign(tilesets[0], tileset);
      Object.assign(layers[1].objects[0], object);
      Object.assign(layers[1], layer);
    });

  it("has its tile's class, which outranks its layer's name and yields to its own class", () => {
    expect(read(caseOf('class-from-tile')).spawnZones).toEqual([SPAWN]);
    expect(withTile({}, {}, { name: 'Rocks' })).toMatchObject({ spawnZones: [SPAWN], rocks: [] });
    expect(withTile({}, { type: 'rock' })).toMatchObject({ spawnZones: [], rocks: [SPAWN] });
  });

  it.each([
    ['flipped', {}, { gid: 0x80000001 }],
    ['in a later tileset', { firstgid: 7, tiles: [{ id: 2, type: 'spawn' }] }, { gid: 9 }],
    ['from Tiled 1.9', { tiles: [{ id: 0, class: 'spawn' }] }, {}],
    ['from Tiled 1.1', { tiles: { 0: { type: 'spawn' } } }, {}],
  ])('has it when %s', (_, tileset, object) => {
    expect(withTile(tileset, object).spawnZones).toEqual([SPAWN]);
  });

  it("passes over a tile's class from another game, and names it if nothing else gives one", () => {
    const foreign = { tiles: [{ id: 0, type: 'boulder' }] };
    expect(withTile(foreign, {}, { name: 'Rocks' }).rocks).toEqual([SPAWN]);
    expect(refusalOf(() => withTile(foreign))).toContain('object 5: its tile has an unknown class "boulder"');
    expect(refusalOf(() => withTile({ tiles: undefined }))).toContain('only if its tileset is embedded');
  });

  it.each([
    ['as it is', {}, {}, { x: 3, y: -66 }],
    ['stretched', {}, { width: 40, height: 30 }, { x: 16, y: -69 }],
    ['fitted', { fillmode: 'preserve-aspect-fit' }, { width: 40, height: 30 }, { x: 14.5, y: -69 }],
    ['turned', {}, { rotation: 90 }, { x: -4, y: -47 }],
  ])("is moved by its tileset's offset, %s", (_, tileset, object, centre) => {
    expect(withTile({ tileoffset: { x: 3, y: 4 }, ...tileset }, object).spawnZones).toMatchObject([centre]);
  });
});

describe("a pylon's lane", () => {
  const pointingTo = (value: number) =>
    edited('pylon-lane-by-reference', ({ layers: [{ objects }] }) => {
      objects.push({ ...objects[0], id: 9, y: 110 });
      objects[3].properties[0].value = value;
    }).pylons[0].lane;

  it('is the object that it points to, or the nearest if it points to none', () => {
    expect(read(caseOf('pylon-lane-by-reference')).pylons).toEqual([{ x: 72, y: 0, lane: 0 }]);
    expect([1, 9, 0].map(pointingTo)).toEqual([0, 1, 0]);
    expect(refusalOf(() => pointingTo(2))).toBe(
      'pylon (object 4): property lane points to object 2, which is no lane',
    );
  });

  const inXml = (properties: string) =>
    read(`<map width="40" height="20" tilewidth="10" tileheight="10">
      <tileset firstgid="1" tilewidth="99" tileheight="99">
        <tileoffset x="1" y="2"/>
        <tile id="0" type="pylon">
          <properties><property name="lane" value="far"/><property name="line" value="thick"/></properties>
          <image source="pylon.png" width="10" height="10"/>
        </tile>
      </tileset>
      <objectgroup>
        <object id="1" name="near" type="lane" x="15" y="100"><polyline points="0,0 368,0"/></object>
        <object id="2" name="far" type="lane" x="15" y="115"><polyline points="0,0 368,0"/></object>
        <object id="3" type="core" x="15" y="100"/>
        <object id="4" type="gate" x="383" y="100"/>
        <object id="5" gid="1" x="260" y="106" width="20" height="20"><properties>${properties}</properties></object>
      </objectgroup>
    </map>`).pylons;

  it('comes from its tile unless it has its own, in XML too', () => {
    expect(inXml('')).toEqual([{ x: 72, y: 0, lane: 1 }]);
    const laneWith = (value: number) =>
      inXml(`<property name="lane" type="object" value="${value}"/>`)[0].lane;
    expect([1, 2, 0].map(laneWith)).toEqual([0, 1, 0]);
  });
});

describe('the search for rocks in a lane', () => {
  it('finds the rock that trying every one would', () => {
    const place = { x: fc.integer({ min: -80, max: 80 }), y: fc.integer({ min: -80, max: 80 }) };
    const rocks = fc.array(fc.record({ ...place, radius: fc.integer({ min: 2, max: 60 }) }));
    const agrees = fc.property(rocks, fc.record(place), (all, at) => {
      expect(rockFinder(all, 3.5)(at)).toBe(
        all.find((rock) => distanceBetween(rock, at) < rock.radius + 3.5),
      );
    });
    fc.assert(agrees, { seed: 1, numRuns: 500 });
  });

  it('passes a long canyon, and finds a plug at its far end', () => {
    expect(read(caseOf('long-canyon')).rocks).toHaveLength(500);
    const plugged = () =>
      edited('long-canyon', ({ layers: [{ objects }] }) =>
        Object.assign(objects.at(-1), { x: 3800, y: 140, width: 60, height: 60 }),
      );
    expect(refusalOf(plugged)).toContain('rock (object 599): blocks lane (object 3)');
  });
});
