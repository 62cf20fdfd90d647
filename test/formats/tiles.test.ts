// What an object takes from its tile, and a property that points to another object, in both of Tiled's formats.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { readMap } from '../../src/formats/map';
import { DiscGrid } from '../../src/sim/terrain/discGrid';
import { distanceBetween } from '../../src/sim/math/vector';
import { refusalOf, utf8 } from './support';

/** A straight lane from the Core to the gate, with a pylon, on a map of so many tiles of 10. */
function road(width: number, height: number, pylonX: number) {
  const [y, end] = [height * 5, width * 10 - 17];
  const polyline = [15, end].map((x) => ({ x, y: 0 }));
  const objects: object[] = [
    { id: 1, type: 'lane', x: 0, y, polyline },
    { id: 2, type: 'core', x: 15, y, point: true },
    { id: 3, type: 'gate', x: end, y, point: true },
    { id: 4, type: 'pylon', x: pylonX, y, point: true },
  ];
  const size = { width, height, tilewidth: 10, tileheight: 10 };
  return { type: 'map', orientation: 'orthogonal', ...size, layers: [{ type: 'objectgroup', objects }] };
}

const MAPS = {
  'with a tile'() {
    const map = road(40, 20, 272);
    map.layers.push({
      type: 'objectgroup',
      objects: [{ id: 5, gid: 1, x: 190, y: 40, width: 20, height: 20 }],
    });
    return {
      ...map,
      tilesets: [{ firstgid: 1, tilewidth: 20, tileheight: 20, tiles: [{ id: 0, type: 'spawn' }] }],
    };
  },
  'with a reference'() {
    const map = road(40, 20, 272);
    Object.assign(map.layers[0].objects[3], { properties: [{ name: 'lane', type: 'object', value: 1 }] });
    return map;
  },
  canyon() {
    const map = road(398, 34, 2770);
    for (let rock = 0; rock < 500; rock++) {
      const at = { x: 60 + 15.3 * (rock >> 1), y: rock % 2 ? 190 : 134 };
      map.layers[0].objects.push({
        id: 100 + rock,
        type: 'rock',
        ...at,
        width: 16,
        height: 16,
        ellipse: true,
      });
    }
    return map;
  },
};
const read = (text: string) => readMap(utf8(text), 'case', CONTENT);

function edited(name: keyof typeof MAPS, edit: (map) => unknown = () => {}) {
  const map = MAPS[name]();
  edit(map);
  return read(JSON.stringify(map));
}

describe('a tile object', () => {
  const SPAWN = { x: 0, y: -70, radius: 10 };
  const withTile = (tileset: object, object = {}, layer = {}) =>
    edited('with a tile', ({ tilesets, layers }) => {
      Object.assign(tilesets[0], tileset);
      Object.assign(layers[1].objects[0], object);
      Object.assign(layers[1], layer);
    });

  it("has its tile's class, which outranks its layer's name and yields to its own class", () => {
    expect(edited('with a tile').spawnZones).toEqual([SPAWN]);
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
    const foreign = { tiles: [{ id: 0, type: 'tree' }] };
    expect(withTile(foreign, {}, { name: 'Rocks' }).rocks).toEqual([SPAWN]);
    expect(refusalOf(() => withTile(foreign))).toContain('object 5: its tile has an unknown class "tree"');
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
    edited('with a reference', ({ layers: [{ objects }] }) => {
      objects.push({ ...objects[0], id: 9, y: 110 });
      objects[3].properties[0].value = value;
    }).pylons[0].lane;

  it('is the object that it points to, or the nearest if it points to none', () => {
    expect(edited('with a reference').pylons).toEqual([{ x: 72, y: 0, lane: 0 }]);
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
  it('finds the rocks that trying every one would', () => {
    const place = { x: fc.integer({ min: -80, max: 80 }), y: fc.integer({ min: -80, max: 80 }) };
    const rocks = fc.array(fc.record({ ...place, radius: fc.integer({ min: 2, max: 60 }) }));
    const agrees = fc.property(rocks, fc.record(place), (all, at) => {
      expect(new DiscGrid({ width: 160, height: 160 }, all).under(at, 3.5)).toEqual(
        all.filter((rock) => distanceBetween(rock, at) < rock.radius + 3.5),
      );
    });
    fc.assert(agrees, { seed: 1, numRuns: 500 });
  });

  it('passes a long canyon, and finds a plug at its far end', () => {
    expect(edited('canyon').rocks).toHaveLength(500);
    const plugged = () =>
      edited('canyon', ({ layers: [{ objects }] }) =>
        Object.assign(objects.at(-1), { x: 3800, y: 140, width: 60, height: 60 }),
      );
    expect(refusalOf(plugged)).toContain('rock (object 599): blocks lane (object 1)');
  });
});
