import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { readMap } from '../../src/formats/map';
import { ENCODINGS, fixture, refusalOf, utf8 } from './support';

const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

// Tiled 1.8.2 exported both fixtures, and these are the places at which its own renderer draws them. They have
// nested groups with offsets, rotated and tile objects, a lane drawn backwards, notes, and names in odd cases.
const FORMAT_1 = {
  id: 'ford',
  name: 'Gué & ford',
  arena: { width: 640, height: 320 },
  lanes: [
    { id: 'High', points: points([-280, 0], [-180, -100], [180, -100], [280, 0]), width: 32, subPaths: 4 },
    { id: 'Low', points: points([-280, 0], [-180, 100], [180, 100], [280, 0]), width: 40, subPaths: 5 },
  ],
  rocks: [
    { x: -70, y: 0, radius: 20 },
    { x: 50, y: 0, radius: 10 },
    { x: 130, y: 0, radius: 12 },
  ],
  features: [],
  core: { x: -280, y: 0 },
  gate: { x: 280, y: 0 },
  pylons: [
    { x: 120, y: -100, lane: 0 },
    { x: 120, y: 100, lane: 1 },
  ],
  pylonsForBoss: 1,
  objective: 'pylons',
  summary: '',
  sites: [],
  screes: [],
  lairs: [],
  spawnZones: [{ x: -14.51, y: -129.51, radius: 15 }],
};

describe.each(['tmj', 'tmx'])('format 1 as .%s', (extension) => {
  const text = fixture(`map-format-1.${extension}`);
  const read = (bytes: Uint8Array) => readMap(bytes, `maps/ford.${extension}`, CONTENT);

  it('is read as Tiled draws it', () => {
    expect(read(utf8(text))).toEqual(FORMAT_1);
  });

  it.each(ENCODINGS)('is the same in %s', (_, save) => {
    expect(read(save(text))).toEqual(FORMAT_1);
  });

  it('is the same with `class` for `type`, as Tiled 1.9 writes it', () => {
    const renamed = text.replace(/type("?[:=]"(Lane|Gate|pylon|rock|ROCK|Spawn Zone|note)")/g, 'class$1');
    expect(renamed).toMatch(/class"?[:=]"Gate"/);
    expect(read(utf8(renamed))).toEqual(FORMAT_1);
  });

  it('is the same after a blank line', () => {
    expect(read(utf8(`\n${text}`))).toEqual(FORMAT_1);
  });
});

it('reads boulders, pits and barricades from XML', () => {
  const layer = `<objectgroup>
    <object id="90" class="pit" x="620" y="300" width="40" height="40"><ellipse/></object>
    <object id="91" type="boulder" x="190" y="10" width="20" height="20"><ellipse/></object>
    <object id="92" type="barricade" x="640" y="20" rotation="90"><polyline points="0,0 10,0"/></object>
  </objectgroup></map>`;
  const text = fixture('map-format-1.tmx').replace('</map>', layer);
  const { features } = readMap(utf8(text), 'a.tmx', CONTENT);
  expect(features).toEqual([
    { kind: 'boulder', x: -220, y: -150, radius: 5 },
    { kind: 'pit', x: 0, y: 0, radius: 10 },
    { kind: 'barricade', x: 0, y: -150, radius: 3 },
    { kind: 'barricade', x: 0, y: -145, radius: 3 },
  ]);
});

describe('faulty XML', () => {
  it.each(
    [
      ['\n<map>\n<group>\n</map>', /^line 4, column 1: faulty XML, .*group/],
      ['<tileset/>', /expected a Tiled <map>, got "tileset"/],
      ['<!DOCTYPE map [<!ENTITY a "b">]><map width="&a;"/>', /faulty XML/],
      [`<map>${'<group>'.repeat(70)}${'</group>'.repeat(70)}</map>`, /nested deeper than the limit/],
      ['<map>'.repeat(200_000), /nested deeper than the limit/],
      [`<map>${'<a/>'.repeat(500_000)}</map>`, /more XML tags than the limit/],
      [fixture('map-format-1.tmx').replace('x="500"', 'x="5OO"'), /x: expected a number .* got "5OO"/],
    ].map(([text, message]) => ({ text: String(text), message })),
  )('is refused: $message', ({ text, message }) => {
    expect(refusalOf(() => readMap(utf8(text), 'a.tmx', CONTENT))).toMatch(message);
  });
});

describe('the template, edited', () => {
  const template = readFileSync('assets/maps/template.tmj', 'utf8');

  /** `changes` are by object name; a new name adds an object, and null removes one. */
  function edited(changes: Record<string, object | null>, mapFields = {}) {
    const map = { ...JSON.parse(template), ...mapFields };
    const objects = new Map<string, object>();
    for (const layer of map.layers) for (const object of layer.objects) objects.set(object.name, object);
    for (const [name, change] of Object.entries(changes)) {
      if (change) objects.set(name, { id: 99, name, ...objects.get(name), ...change });
      else objects.delete(name);
    }
    map.layers = [{ name: 'Everything', objects: [...objects.values()] }];
    return readMap(utf8(JSON.stringify(map)), 'mine.tmj', CONTENT);
  }
  const rock = (x: number, y: number, radius: number) => {
    return { type: 'rock', x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  };
  const property = (name: string, value: unknown) => ({ properties: [{ name, value }] });

  it('may have a rock that leaves a sub-path open', () => {
    expect(edited({ Pinch: rock(300, 56, 18) }).rocks).toContainEqual({ x: -20, y: -104, radius: 18 });
  });

  const wall = (x: number, y: number, ...pairs: number[][]) => ({
    type: 'barricade',
    x,
    y,
    polyline: points(...pairs),
  });
  const piecesOf = (change: object) =>
    edited({ Wall: change }).features.filter(({ kind, x }) => kind === 'barricade' && x < 100);

  it('may have boulders and barricades right across a lane, since troops clear them', () => {
    const { features } = edited({
      Wall: wall(300, 30, [0, 0], [0, 70]),
      Stone: { ...rock(280, 64, 8), type: 'Boulder' },
    });
    expect(features).toContainEqual({ kind: 'boulder', x: -40, y: -96, radius: 8 });
    expect(features).toContainEqual({ kind: 'barricade', x: -20, y: -95, radius: 3 });
  });

  it('lays a barricade in even steps from end to end, and round its corners', () => {
    expect(piecesOf(wall(320, 10, [0, 0], [8, 0], [8, 4])).map(({ x, y }) => [x, y])).toEqual([
      [0, -150],
      [4, -150],
      [8, -150],
      [8, -146],
    ]);
  });

  it('closes a barricade that is drawn as a polygon', () => {
    expect(
      piecesOf({ type: 'barricade', x: 320, y: 10, polygon: points([0, 0], [10, 0], [10, 10], [0, 10]) }),
    ).toHaveLength(8);
  });

  it('leaves out the part of a barricade that runs off the map', () => {
    expect(piecesOf(wall(320, 10, [0, 0], [0, -50])).map(({ y }) => y)).toEqual([-150, -155, -160]);
  });

  it.each([
    [['Rocks'], 'Boulder', 'rock'],
    [['Rocks'], 'pit 2', 'rock'],
    [['Rocks', 'Boulders'], '', 'rock'],
    [['Boulders'], 'rock 7', 'rock'],
    [['Boulders'], '', 'boulder'],
    [['Things'], 'Pit 2', 'pit'],
    [['Rocks'], 'Nest', 'rock'],
    [['Rocks'], 'Dam', 'rock'],
    [['Rocks'], 'payload 1', 'rock'],
    [['Rocks', 'Lairs'], 'Scree', 'rock'],
    [['Nests'], 'rock 7', 'rock'],
    [['Pits'], 'Nest', 'pit'],
  ])('reads an object with no class in the layers %j, named %j, as a %s', (layers, name, kind) => {
    const map = JSON.parse(template);
    const layer = { objects: [{ ...rock(320, 20, 5), id: 99, type: '', name }] };
    map.layers.push(layers.reduceRight((inner, each) => ({ name: each, layers: [inner] }), layer as object));
    const { rocks, features } = readMap(utf8(JSON.stringify(map)), 'mine.tmj', CONTENT);
    expect(
      [...rocks.map((each) => ({ kind: 'rock', ...each })), ...features].filter(({ y }) => y === -140),
    ).toEqual([{ kind, x: 0, y: -140, radius: 5 }]);
  });

  it('tells apart lanes that share a name', () => {
    expect(edited({ south: { name: 'north' } }).lanes.map(({ id }) => id)).toEqual(['north', 'north 2']);
  });

  it.each<[Record<string, object | null>, string]>([
    [{ Core: null }, 'the map has no core'],
    [{ north: null, south: null }, 'the map has no lane'],
    [{ 'north pylon': null, 'south pylon': null }, 'the map has no pylon'],
    [{ Spare: { type: 'gate', x: 300, y: 160 } }, 'gate "Spare" (object 99): one too many'],
    [{ Core: { type: 'coer' } }, '"Core" (object 3): unknown class "coer"; did you mean "core"?'],
    [{ Thing: {} }, '"Thing" (object 99): has no class'],
    [{ Thing: { template: 'rock.tx' } }, '"Thing" (object 99): its shape is in a template file'],
    [{ Core: { x: -5 } }, 'core "Core" (object 3): expected its centre inside the map'],
    [{ Gate: { x: 80 } }, 'gate "Gate" (object 4): expected it at least 100 from the Core'],
    [{ Gate: { y: 220 } }, 'lane "north" (object 1): ends 74 from the gate'],
    [{ north: { y: 60 } }, 'lane "north" (object 1): point 2 from the Core is on or over'],
    [{ north: { polyline: undefined, polygon: [] } }, 'lane "north" (object 1): expected a polyline'],
    [{ north: { polyline: points([0, 0], [0, 0]) } }, 'expected at least two different points'],
    [{ north: property('widht', 30) }, 'unknown property "widht"; did you mean "width"?'],
    [{ north: property('width', 'wide') }, 'property width: expected a number from 10 to 200, got "wide"'],
    [{ north: property('subPaths', 12) }, 'expected at most 10 sub-paths in a width of 40'],
    [{ 'north pylon': { y: 110 } }, 'pylon "north pylon" (object 5): is not on lane "north"'],
    [{ 'north pylon': property('lane', 'nroth') }, 'unknown lane "nroth"; did you mean "north"?'],
    [
      { Twin: { type: 'pylon', x: 300, y: 64 } },
      'pylon "Twin" (object 99): is a second pylon on lane "north"',
    ],
    [{ Plug: rock(300, 64, 18) }, 'rock "Plug" (object 99): blocks lane "north" (object 1)'],
    [{ High: rock(300, 48, 16), Low: rock(312, 78, 16) }, 'blocks lane "north"'],
    [
      { Hole: { ...rock(300, 64, 18), type: 'pit' } },
      'pit "Hole" (object 99): blocks lane "north" (object 1)',
    ],
    [{ High: rock(300, 48, 16), Low: { ...rock(300, 80, 14), type: 'pit' } }, 'blocks lane "north"'],
    [{ Hole: { ...rock(40, 170, 10), type: 'pit' } }, 'pit "Hole" (object 99): overlaps core "Core"'],
    [
      { Big: { ...rock(300, 20, 9), type: 'boulder' } },
      'boulder "Big" (object 99), radius: expected a number from 3 to 8',
    ],
    [
      { Out: { ...rock(300, 2, 5), type: 'boulder' } },
      'boulder "Out" (object 99): expected it inside the map',
    ],
    [
      { In: { ...rock(300, 20, 5), type: 'boulder' }, Big: rock(300, 20, 9) },
      'expected its centre clear of rock "Big"',
    ],
    [
      { Wall: { ...rock(300, 20, 5), type: 'barricade' } },
      'barricade "Wall" (object 99): expected a polyline or a polygon',
    ],
    [{ Wall: wall(300, 20, [0, 0], [0, 0]) }, 'expected at least two different points'],
    [{ Wall: wall(300, 20, [0, 0], [90_000, 0]) }, 'a map may have 1,000 pieces of barricade'],
    [{ Lid: rock(40, 170, 10) }, 'rock "Lid" (object 99): overlaps core "Core"'],
    [{ Lost: rock(900, 64, 18) }, 'rock "Lost" (object 99): lies outside the map'],
    [
      { Wall: { ...rock(300, 160, 5), width: 90 } },
      'rock "Wall" (object 99): expected a circle, got 90 by 10',
    ],
    [{ Dot: rock(300, 160, 0) }, 'rock "Dot" (object 99), radius: expected a number from 2 to 500'],
    [{ Far: { ...rock(900, 64, 20), type: 'spawn' } }, 'spawn "Far" (object 99): expected its centre inside'],
  ])('is refused for its objects, case %#', (changes, message) => {
    expect(refusalOf(() => edited(changes))).toContain(message);
  });

  it.each([
    [{ orientation: 'isometric' }, 'orientation: expected "orthogonal", got "isometric"'],
    [{ infinite: true }, 'untick Infinite'],
    [{ width: 1000 }, 'map width in units: expected a number from 150 to 4,000, got 10000'],
    [property('pylonsForBoss', 3), 'property pylonsForBoss: expected a whole number from 1 to 2, got 3'],
  ])('is refused with %j', (mapFields, message) => {
    expect(refusalOf(() => edited({}, mapFields))).toContain(message);
  });
});
