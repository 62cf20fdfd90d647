import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { readMap } from '../../src/formats/map';
import { MAP_OBJECTIVES } from '../../src/formats/tiled/heading';
import { fixture, refusalOf, utf8 } from './support';

const template = readFileSync('assets/maps/template.tmj', 'utf8');
const read = (text: string) => readMap(utf8(text), 'mine.tmj', CONTENT);

type Changes = Record<string, object | null>;

/** `changes` are by object name; a new name adds an object, and null removes one. */
function templateFor(objective: unknown, changes: Changes = {}) {
  const map = JSON.parse(template);
  const drawn: { name: string }[] = map.layers.flatMap((layer: { objects: object[] }) => layer.objects);
  const added = Object.keys(changes)
    .filter((name) => !drawn.some((object) => object.name === name))
    .map((name) => ({ id: 99, name }));
  const objects = [...drawn, ...added]
    .filter(({ name }) => changes[name] !== null)
    .map((object) => ({ ...object, ...changes[object.name] }));
  return read(
    JSON.stringify({ ...map, layers: [{ objects }], properties: [{ name: 'objective', value: objective }] }),
  );
}

function disc(type: string, x: number, y: number, radius: number) {
  return { type, x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

const NO_PYLONS = { 'north pylon': null, 'south pylon': null };
const NO_NESTS = { 'nest 1': null, 'nest 2': null, 'nest 3': null };

describe('the template', () => {
  it.each(MAP_OBJECTIVES)('opens for %s with that one word changed', (objective) => {
    expect(read(template.replace('"value": "pylons"', `"value": "${objective}"`)).objective).toBe(objective);
  });

  it.each(MAP_OBJECTIVES.slice(1))('needs no pylon for %s', (objective) => {
    expect(templateFor(objective, NO_PYLONS)).toMatchObject({ objective, pylons: [], pylonsForBoss: 0 });
  });

  it('has its sites on their lanes', () => {
    expect(read(template).sites).toEqual([
      { kind: 'payload', x: -120, y: -96, radius: 8, lane: 0 },
      { kind: 'dam', x: -120, y: 96, radius: 19, lane: 1 },
      { kind: 'nest', x: 90, y: -62, radius: 10, lane: 0 },
      { kind: 'nest', x: 120, y: 62, radius: 10, lane: 1 },
      { kind: 'nest', x: 190, y: 130, radius: 10, lane: 1 },
    ]);
  });

  it.each([
    [' Payload ', 'payload'],
    ['NEST', 'nests'],
    ['pylon', 'pylons'],
    ['', 'pylons'],
  ])('reads the objective %j as %s', (written, objective) => {
    expect(templateFor(written).objective).toBe(objective);
  });

  it('is not judged by what it has for other objectives', () => {
    const astray = { Bomb: disc('payload', 250, 160, 8), 'north pylon': disc('pylon', 390, 160, 8) };
    expect(templateFor('dam', astray).objective).toBe('dam');
  });

  it('may be too tight for the bomb behind where it starts', () => {
    const pinch = {
      Bomb: disc('payload', 360, 64, 8),
      High: disc('rock', 300, 42, 16),
      Low: disc('rock', 300, 86, 16),
    };
    expect(templateFor('payload', pinch).objective).toBe('payload');
  });

  const cage = Object.fromEntries(
    [0, 1, 2, 3, 4, 5, 6, 7].map((step) => {
      const angle = (step * Math.PI) / 4;
      return [`Bar ${step}`, disc('rock', 300 + 16 * Math.cos(angle), 28 + 16 * Math.sin(angle), 4)];
    }),
  );

  it.each<[unknown, Changes, string | RegExp]>([
    ['paylaod', {}, 'map, property objective: unknown objective "paylaod"; did you mean "payload"?'],
    [
      'escort',
      {},
      'unknown objective "escort"; expected one of "pylons", "breach", "payload", "dam", "nests"',
    ],
    [true, {}, 'unknown objective "true"'],
    ['pylons', NO_PYLONS, 'the map has no pylon'],
    [
      'breach',
      { Hole: disc('pit', 610, 205, 8) },
      'pit "Hole" (object 99): is within 50 of gate "Gate" (object 4)',
    ],
    [
      'payload',
      { Bomb: null },
      'the map has no payload; objective "payload" needs an object of class "payload"',
    ],
    ['payload', { Twin: disc('payload', 240, 64, 8) }, 'payload "Twin" (object 99): one too many'],
    ['payload', { Bomb: { y: 100 } }, /^payload "Bomb" .*: is not on lane "north"/],
    [
      'payload',
      { Bomb: disc('payload', 544, 96, 8) },
      /^payload "Bomb" .*: is 85 along lane "north" .* from the gate; expected 100/,
    ],
    ['payload', { Lid: disc('rock', 200, 54, 6) }, 'rock "Lid" (object 99): overlaps payload "Bomb"'],
    ['payload', { Bomb: { polyline: [] } }, /^payload "Bomb" .*: expected a point/],
    [
      'payload',
      { High: disc('rock', 300, 42, 16), Low: disc('rock', 300, 86, 16) },
      /^rock "(High|Low)" .*: leaves lane "north" \(object 1\) too tight for the bomb, which is 16 wide/,
    ],
    ['dam', { Dam: null }, 'the map has no dam'],
    ['dam', { Twin: disc('dam', 300, 64, 20) }, 'dam "Twin" (object 99): one too many'],
    ['dam', { Dam: { width: 0, height: 0 } }, /^dam "Dam" .*, radius: expected a number from 5 to 50/],
    ['dam', { Dam: disc('dam', 320, 160, 20) }, /^dam "Dam" .*: expected its centre clear of pit/],
    ['dam', { Dam: disc('dam', 290, 200, 20) }, /^dam "Dam" .*: is not on lane "south"/],
    [
      'dam',
      { Dam: disc('dam', 96, 224, 20) },
      /^dam "Dam" .*: is 85 along lane "south" .* from the Core; expected 120/,
    ],
    ['nests', NO_NESTS, 'the map has no nest'],
    ['nests', { Wet: disc('nest', 320, 150, 10) }, /^pit .*: overlaps nest "Wet"/],
    ['nests', { Twin: disc('nest', 415, 98, 10) }, 'nest "Twin" (object 99): overlaps nest "nest 1"'],
    [
      'nests',
      { Out: disc('nest', 300, 4, 10) },
      'nest "Out" (object 99): expected its centre inside the map',
    ],
    ['nests', { Far: disc('nest', 620, 20, 10) }, 'nest "Far" (object 99): is out of reach of lane "north"'],
    [
      'nests',
      { Caged: disc('nest', 300, 28, 10), ...cage },
      /^nest "Caged" .*: is cut off from lane "north" .* by rock "Bar/,
    ],
    [
      'nests',
      { Plug: disc('nest', 300, 54, 10), Low: disc('rock', 300, 80, 12) },
      'nest "Plug" (object 99): blocks lane "north" (object 1)',
    ],
    [
      'pylons',
      { Lost: disc('lair', 900, 64, 20) },
      'lair "Lost" (object 99): expected its centre inside the map',
    ],
    [
      'pylons',
      { Heap: { ...disc('scree', 300, 20, 20), properties: [{ name: 'boulders', value: 99 }] } },
      'scree "Heap" (object 99), property boulders: expected a whole number from 1 to 16',
    ],
  ])('is refused for %s, case %#', (objective, changes, message) => {
    expect(refusalOf(() => templateFor(objective, changes))).toMatch(message);
  });
});

describe('a map from the first release', () => {
  const withProperty = {
    tmj(name: string, value: unknown) {
      const map = JSON.parse(fixture('map-format-1.tmj'));
      return read(JSON.stringify({ ...map, properties: [...map.properties, { name, value }] }));
    },
    tmx: (name: string, value: unknown) =>
      read(
        fixture('map-format-1.tmx').replace(
          '<properties>',
          `<properties><property name="${name}" value="${value}"/>`,
        ),
      ),
  };
  const plain = read(fixture('map-format-1.tmj'));

  describe.each(Object.entries(withProperty))('as .%s', (_, given) => {
    it.each([
      ['objective', 'Hold the ford until dawn'],
      ['objective', 'reach'],
      ['objective', 'Pylon 2'],
      ['objective', 3],
      ['objective', true],
      ['objectives', 'pylons'],
      ['objectId', 7],
      ['summery', 'warm'],
    ])('keeps its meaning with a property %s of %j', (name, value) => {
      expect(given(name, value)).toEqual(plain);
    });

    it('becomes a breach by one property', () => {
      expect(given('Objective', 'breach')).toEqual({ ...plain, objective: 'breach' });
    });

    it.each([
      ['objective', 'breech', 'did you mean "breach"?'],
      ['objectve', 'breach', 'did you mean "objective"?'],
      ['objective', 'nests', 'the map has no nest'],
    ])('is refused where %s of %j can only be meant for this game', (name, value, message) => {
      expect(refusalOf(() => given(name, value))).toContain(message);
    });
  });
});

it('reads sites, screes, lairs and a summary of several lines from XML', () => {
  const layer = `<objectgroup name="Nests">
    <object id="90" x="880" y="190"><point/></object>
    <object id="91" class="dam" x="360" y="80" width="80" height="80"><ellipse/></object>
    <object id="92" type="scree" x="620" y="300" width="40" height="40"><ellipse/>
      <properties><property name="boulders" type="int" value="5"/></properties></object>
    <object id="93" type="lair" x="620" y="500" width="40" height="40"><ellipse/></object>
  </objectgroup></map>`;
  const properties =
    '<property name="objective" value="nests"/><property name="summary">Two\nlines</property>';
  const text = fixture('map-format-1.tmx')
    .replace('</map>', layer)
    .replace('<properties>', `<properties>${properties}`);
  expect(read(text)).toMatchObject({
    objective: 'nests',
    summary: 'Two lines',
    sites: [
      { kind: 'dam', x: -120, y: -100, radius: 20, lane: 0 },
      { kind: 'nest', x: 120, y: -65, radius: 10, lane: 0 },
    ],
    screes: [{ kind: 'boulder', x: 0, y: 0, radius: 10, count: 5 }],
    lairs: [{ x: 0, y: 100, radius: 10 }],
  });
});
