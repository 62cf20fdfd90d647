import { readFileSync } from 'node:fs';
import { describe, expect, it, test } from 'vitest';
import { scenarioJsonSchema } from '../../scripts/build/jsonSchema';
import {
  createBot,
  FormatError,
  listContent,
  stageScenario,
  startRun,
  type Frame,
  type Run,
} from '../../src';
import { setUpRun } from '../../src/api/runSetup';
import { createBot as createPilot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { FEATS } from '../../src/content/feats';
import { hashRun } from '../../src/sim/state/hash';
import { fixture, refusalOf, utf8 } from '../formats/support';

const FORMAT_1 = fixture('scenario-format-1.json');
const bodyCalled = (frame: Frame, id: string) => frame.bodies.find((body) => body.id === id);

describe('a staged scenario', () => {
  it('of format 1 still means what it meant', () => {
    const fight = stageScenario(FORMAT_1);
    expect(fight.frame().bodies).toHaveLength(27);
    expect(bodyCalled(fight.frame(), 'a')).toMatchObject({ team: 'ally', hp: 400, maxHp: 400, x: -50, y: 8 });
    expect(fight.frame().bodies.filter(({ radius }) => radius === 1)).toHaveLength(20);

    fight.step();
    expect(bodyCalled(fight.frame(), 'weight')!.vx).toBeCloseTo(1.633333, 5);
    expect(fight.events()).toContainEqual({ tick: 1, type: 'engage', body: 'a', target: 'c' });

    fight.advance(30);
    expect(bodyCalled(fight.frame(), 'b')).toMatchObject({ x: 0, y: -100 });
    expect(bodyCalled(fight.frame(), 'target')).toMatchObject({ hp: 40, maxHp: 60 });

    fight.advance(fight.duration - 31);
    expect(fight.frame().tick).toBe(120);
    expect(fight.events()).toContainEqual({ tick: 41, type: 'death', body: 'b' });
  });

  it('is the same from an object, text or bytes, stepped or advanced', () => {
    const [stepped, ...advanced] = [JSON.parse(FORMAT_1), FORMAT_1, utf8(FORMAT_1)].map(stageScenario);
    const events = Array.from({ length: 60 }).flatMap(() => (stepped.step(), stepped.events()));
    for (const fight of advanced) {
      fight.advance(60);
      expect([fight.hash(), fight.events()]).toEqual([stepped.hash(), events]);
    }
  });

  it('takes an input in place of the script, for that call only', () => {
    const fight = stageScenario(FORMAT_1);
    fight.advance(20, { move: [-1, 0] });
    expect(bodyCalled(fight.frame(), 'me')!.vx).toBeLessThan(-10);
    fight.advance(60);
    expect(bodyCalled(fight.frame(), 'me')!.vx).toBeGreaterThan(10);
  });

  it('shares nothing with its caller', () => {
    const source = JSON.parse(FORMAT_1);
    const [meddled, untouched] = [stageScenario(source), stageScenario(FORMAT_1)];
    source.script[0].force.vector[0] = -5;
    meddled.frame().bodies[0].x = 99;
    for (const fight of [meddled, untouched]) fight.advance(5);
    expect(meddled.hash()).toBe(untouched.hash());
  });

  it('refuses a faulty call and stays as it was', () => {
    const fight = stageScenario(FORMAT_1);
    expect(refusalOf(() => fight.advance(Infinity))).toMatch(/^ticks: expected a whole number/);
    expect(refusalOf(() => fight.step({ move: [NaN, 0] }))).toMatch(/^input: move\[0\]: expected a number/);
    expect(fight.hash()).toBe(stageScenario(FORMAT_1).hash());
  });
});

describe('a run', () => {
  /** Shoots while flying in a square, which gathers enough orbs for a level. */
  function fightUntilChoice(run: Run) {
    while (!run.choice() && !run.outcome) {
      const turn = Math.floor(run.ticks / 60) % 4;
      run.advance(60, { autoAim: true, fire: true, move: [[1, 0, -1, 0][turn], [0, 1, 0, -1][turn]] });
    }
  }

  it('follows its seed', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => {
      const run = startRun({ seed });
      run.advance(200, { move: [1, 0], drop: 0 });
      return run.hash();
    });
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it('waits at a choice until it is answered', () => {
    const run = startRun();
    expect(() => run.choose(0)).toThrow(/not waiting/);
    fightUntilChoice(run);
    const option = { id: expect.any(String), name: expect.any(String), text: expect.any(String) };
    expect(run.choice()).toEqual({ type: 'level', options: [option, option, option] });
    expect(() => run.step()).toThrow(/waiting for a choice/);
    expect(refusalOf(() => run.choose(3))).toBe('index: expected a whole number from 0 to 2, got 3');

    const { ticks } = run;
    while (run.choice()) run.choose(0);
    run.step();
    expect(run.ticks).toBe(ticks + 1);
  });

  it('is played on a custom map with the ship asked for', () => {
    const { bodies } = startRun({ ship: 'wisp', map: fixture('map-format-1.tmx') }).frame();
    expect(bodies.filter(({ kind }) => kind === 'pylon').map(({ x, y }) => [x, y])).toEqual([
      [120, -100],
      [120, 100],
    ]);
    expect(bodies).toContainEqual(expect.objectContaining({ team: 'ally', radius: 2.1 }));
  });

  it('refuses a faulty option', () => {
    expect(refusalOf(() => startRun({ ship: 'wasp' }))).toContain('did you mean "wisp"?');
    expect(refusalOf(() => startRun({ map: '{}' }))).toContain('layers: missing');
  });
});

it('keeps every id of the first release', () => {
  const tables = {
    ...listContent(),
    evolutions: CONTENT.weapons.map(({ evolution }) => evolution),
    perks: CONTENT.perks,
    twists: CONTENT.twists,
    rewards: CONTENT.rewards,
    feats: FEATS,
  };
  for (const [name, ids] of Object.entries<string[]>(JSON.parse(fixture('ids-1.0.json'))))
    expect(tables[name].map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});

it('lists the whole content table', () => {
  const counts = Object.entries(listContent()).map(([name, entries]) => [name, entries.length]);
  expect(Object.fromEntries(counts)).toEqual({
    ships: 6,
    weapons: 8,
    upgrades: 70,
    keystones: 12,
    troops: 6,
    swarm: 8,
    bosses: 6,
    objectives: 5,
    maps: 12,
  });
});

it("generates a JSON Schema with the validator's fields, kinds and limits", () => {
  const body = {
    required: ['kind', 'at'],
    additionalProperties: false,
    properties: {
      kind: { enum: expect.arrayContaining(['ship', 'lancer', 'chaser', 'sentinel']) },
      at: { type: 'array', minItems: 2, maxItems: 2 },
    },
  };
  expect(scenarioJsonSchema()).toMatchObject({
    required: ['format', 'ticks'],
    additionalProperties: false,
    properties: {
      ticks: { type: 'integer', minimum: 0, maximum: 1_000_000 },
      tuning: { properties: { DRAG: { maximum: 1 } } },
      bodies: { maxItems: 150_000, items: body },
    },
  });
});

describe('forks, bots and files', () => {
  test("a bot's inputs are ordinary ones, and play the command line's run", () => {
    const run = startRun({ seed: 7 });
    const bot = createBot({ skill: 'expert', seed: 7 });
    const own = setUpRun({ seed: 7, ship: 'vanguard', curse: 0 });
    const pilot = createPilot('expert', 7);
    while (run.ticks < 900) {
      if (run.choice()) run.choose(bot.pick(run));
      else run.step(JSON.parse(JSON.stringify(bot.input(run))));
    }
    while (own.ticks < 900) playTick(own, pilot);
    expect(run.hash()).toBe(hashRun(own));
    expect(run.sector).toEqual({
      map: own.sector.map.id,
      objective: 'pylons',
      boss: own.sector.bossKind!.id,
    });
  });

  test('a bot says what is wrong with its options or its run', () => {
    expect(() => createBot({ skill: 'expret' })).toThrow(/expert/);
    expect(() => createBot({ player: 1 }).input(startRun())).toThrow('it has no player 1');
    expect(() => createBot().input({})).toThrow(FormatError);
  });

  const file = readFileSync('test/fixtures/scenario-format-1.json');

  test.each([
    ['run', () => startRun()],
    ['scenario', () => stageScenario(file)],
  ])("a %s's fork is independent, and its events are the caller's to change", (_, start) => {
    const parent = start();
    parent.advance(120, { fire: true });
    const child = parent.fork();
    const events = JSON.stringify(parent.events());
    parent.events()[0].body = 'changed';
    expect([JSON.stringify(parent.events()), JSON.stringify(child.events())]).toEqual([events, events]);
    child.advance(30, { move: [1, 0] });
    expect(child.hash()).not.toBe(parent.hash());
    parent.advance(30, { move: [1, 0] });
    expect(child.hash()).toBe(parent.hash());
  });

  test('an ArrayBuffer does for bytes', () => {
    const map = readFileSync('test/fixtures/map-format-1.tmj');
    expect(startRun({ map: new Uint8Array(map).buffer }).hash()).toBe(startRun({ map }).hash());
    expect(stageScenario(new Uint8Array(file).buffer).hash()).toBe(stageScenario(file).hash());
  });

  test.each(['narrows', 'C:\\maps\\mine.tmj', './mine.tmx'])(
    'the map %s is told to be a path or an id',
    (map) => {
      expect(() => startRun({ map })).toThrow(`"${map}" looks like a path or an id`);
    },
  );
});
