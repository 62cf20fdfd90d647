import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../src/content';
import { readScenario, validateScenario } from '../../src/formats/scenario';
import { ENCODINGS, fixture, refusalOf, utf8 } from './support';

const FORMAT_1 = fixture('scenario-format-1.json');
const validate = (fields: object) => validateScenario({ format: 1, ticks: 1, ...fields }, CONTENT);
const chaser = { kind: 'chaser', at: [0, 0] };
const lancer = { kind: 'lancer', at: [0, 0], team: 'ally', lane: 'mid' };
const crowd = { ...chaser, count: 10, radius: 5 };
const shot = { team: 'ally', at: [0, 0], direction: [1, 0], speed: 1, damage: 1 };
const lane = (...xs: number[]) => ({ id: 'mid', points: xs.map((x) => [x, 0]) });
const lanes = [lane(-100, 100)];

describe('a valid scenario', () => {
  it('of format 1 is read whole', () => {
    expect(readScenario(utf8(FORMAT_1), CONTENT)).toEqual({ ...JSON.parse(FORMAT_1), pits: [] });
  });

  it.each(ENCODINGS)('is the same in %s, with comments and trailing commas', (_, save) => {
    const typed = `// Mine\n${FORMAT_1.replace(/\n}\s*$/, ', /* the end */\n}')}`;
    expect(readScenario(save(typed), CONTENT)).toEqual({ ...JSON.parse(FORMAT_1), pits: [] });
  });

  it('needs only a format and ticks', () => {
    expect(validate({ ticks: 0, $schema: 'scenario.schema.json' })).toEqual({
      ...{ format: 1, ticks: 0, seed: 1, arena: [1000, 1000], tuning: {} },
      ...{ lanes: [], rocks: [], pits: [], bodies: [], crowds: [], script: [] },
    });
  });

  it("gets a lane's defaults, and loses its repeated points", () => {
    expect(validate({ lanes: [lane(0, 0, 9, 9)] }).lanes).toEqual([
      { ...lane(0, 9), width: 40, subPaths: 5 },
    ]);
  });

  it('may reach every limit', () => {
    const extreme = {
      ticks: 1_000_000,
      arena: [100_000, 100_000],
      tuning: { DRAG: 1, SEPARATION_FORCE_STRENGTH: 600 },
      bodies: [{ id: 'a', ...chaser, at: [50_000, 0], mass: 0.001, hp: 1e12, velocity: [1e6, -1e6] }],
      crowds: [{ ...crowd, count: 49_999, radius: 0 }],
      script: [{ tick: 0, force: { on: 'a', vector: [1e9, 0] }, shot: { ...shot, speed: 1e6 } }],
    };
    expect(validate(extreme)).toMatchObject(extreme);
  });

  it("may restate the game's own tuning", () => {
    expect(validate({ tuning: CONTENT.tuning }).tuning).toEqual(CONTENT.tuning);
  });
});

describe('a faulty scenario', () => {
  it.each([
    [{ format: 2, weather: 'rain' }, 'format: expected 1, the only format that this version reads, got 2'],
    [{ ticks: 1_000_001 }, 'ticks: expected a whole number from 0 to 1,000,000, got 1000001'],
    [{ ticks: '60' }, 'ticks: expected a whole number from 0 to 1,000,000, got "60"'],
    [{ ticks: 0.5 }, 'ticks: expected a whole number'],
    [{ bodys: [] }, 'unknown field "bodys"; did you mean "bodies"?'],
    [{ arena: [100] }, 'arena: expected two numbers, [width, height], got a list of 1'],
    [{ arena: [1e9, 100] }, 'arena[0]: expected a number from 10 to 100,000'],
    [{ tuning: [] }, 'tuning: expected an object, got a list of 0'],
    [{ tuning: { drag: 1 } }, 'tuning: unknown field "drag"; did you mean "DRAG"?'],
    [{ tuning: { DRAG: 1.1 } }, 'tuning.DRAG: expected a number from 0 to 1, got 1.1'],
    [{ tuning: { DRAG: undefined } }, 'tuning.DRAG: expected a number'],
    [{ tuning: { constructor: 1 } }, 'tuning: unknown field "constructor"'],
    [
      { bodies: [{ ...chaser, kind: 'chasr' }] },
      'bodies[0].kind: unknown kind "chasr"; did you mean "chaser"?',
    ],
    [{ bodies: [{ ...chaser, kind: 'dragonfly' }] }, 'unknown kind "dragonfly"; expected one of "ship", '],
    [{ bodies: [{ knid: 'chaser', at: [0, 0] }] }, 'bodies[0]: unknown field "knid"; did you mean "kind"?'],
    [{ bodies: [{ kind: 'chaser' }] }, 'bodies[0].at: missing'],
    [{ bodies: [{ ...chaser, mass: 0 }] }, 'bodies[0].mass: expected a number from 0.001'],
    [{ bodies: [{ ...chaser, mass: NaN }] }, 'got NaN'],
    [{ bodies: [{ ...chaser, hp: Infinity }] }, 'got Infinity'],
    [{ bodies: [{ ...chaser, hp: 9, maxHp: 5 }] }, 'bodies[0].hp: expected at most its maxHp of 5'],
    [{ bodies: [{ ...chaser, at: [501, 0] }] }, 'bodies[0].at: expected a place inside the arena'],
    [{ bodies: [{ ...chaser, team: 'ally' }] }, 'bodies[0].team: expected "enemy" for a chaser'],
    [{ lanes, bodies: [{ ...chaser, lane: 'mid' }] }, 'bodies[0].lane: expected no lane'],
    [{ bodies: Array(2).fill({ ...chaser, id: 'a' }) }, 'bodies[1].id: expected a unique id'],
    [{ bodies: Array(2).fill({ ...chaser, kind: 'ship' }) }, 'bodies[1]: expected at most one ship'],
    [{ bodies: [{ ...chaser, id: '#2' }] }, 'bodies[0].id: expected another id'],
    [{ crowds: [{ ...crowd, kind: 'ship' }] }, 'crowds[0].count: expected at most one ship'],
    [
      { bodies: [chaser], crowds: [{ ...crowd, count: 150_000 }] },
      'at most 150,000 bodies in all, got 150,001',
    ],
    [
      { crowds: [{ ...crowd, kind: 'barricade', count: 2001 }] },
      'at most 2,000 boulders and barricades in all',
    ],
    [{ bodies: [{ kind: 'pit', at: [0, 0] }] }, 'bodies[0].kind: unknown kind "pit"'],
    [{ pits: [{ at: [600, 0], radius: 5 }] }, 'pits[0].at: expected a place inside the arena'],
    [{ pits: [{ at: [0, 0] }] }, 'pits[0].radius: missing'],
    [{ lanes, bodies: [{ ...lancer, team: undefined }] }, 'bodies[0].team: missing'],
    [{ lanes, crowds: [{ ...crowd, ...lancer, lane: undefined }] }, 'crowds[0].lane: missing'],
    [{ lanes, bodies: [{ ...lancer, lane: 'mdi' }] }, 'unknown lane "mdi"; did you mean "mid"?'],
    [{ lanes: [lane(0, 9), lane(0, 9)] }, 'lanes[1].id: expected a unique id'],
    [{ lanes: [lane(5, 5)] }, 'lanes[0].points: expected at least two different points'],
    [{ lanes: [lane(0, 600)] }, 'lanes[0].points[1]: expected a place inside the arena'],
    [{ lanes: Array(65).fill(lane(0, 9)) }, 'lanes: expected at most 64, got a list of 65'],
    [{ lanes: Array(5).fill(lane(...Array(1000).keys())) }, 'lanes: expected at most 4,000 points in all'],
    [{ rocks: [{ at: [600, 0], radius: 5 }] }, 'rocks[0].at: expected a place inside the arena'],
    [{ script: [{ tick: 0 }] }, 'script[0]: expected an action'],
    [{ script: [{ tick: 0, kill: 'a' }] }, 'script[0].kill: unknown body "a"; none is defined'],
    [{ script: [{ tick: 0, force: { on: 'a', vector: [0, 0] } }] }, 'script[0].force.on: unknown body'],
    [{ script: [{ tick: 0, place: { body: 'a', at: [0, 0] } }] }, 'script[0].place.body: unknown body'],
    [{ script: [{ tick: 0, shot: { ...shot, direction: [0, 0] } }] }, 'shot.direction: expected a direction'],
  ])('is refused, case %#', (fields, message) => {
    expect(refusalOf(() => validate(fields))).toContain(message);
  });

  it.each([null, [], 'text', 7])('is refused when it is %j', (value) => {
    expect(refusalOf(() => validateScenario(value, CONTENT))).toMatch(/^expected an object/);
  });

  it('cannot put terminal commands or a flood of text in its refusal', () => {
    const message = refusalOf(() => validate({ [`\u001b[2J\u009b${'x'.repeat(100_000)}`]: 1 }));
    expect(message).not.toMatch(/\p{Cc}/u);
    expect(message.length).toBeLessThan(250);
  });
});
