import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots';
import { CONTENT } from '../../src/content';
import type { ScenarioBody } from '../../src/sim/modes/scenario/scenario';
import { stageScenario, stepStaging } from '../../src/sim/modes/scenario/staging';
import { grantLevels, oweHand } from '../../src/sim/run/levels';
import { stepRun } from '../../src/sim/run/run';
import { dailyOptions, resumeRun, startRun } from '../../src/sim/run/start';
import { shipIndex } from '../../src/sim/state/body';
import { fork } from '../../src/sim/state/fork';
import { hashRun, hashWorld } from '../../src/sim/state/hash';
import type { Action, TickInput } from '../../src/sim/state/input';
import type { Run } from '../../src/sim/state/run';
import { EMPTY_SCENARIO, stage } from '../support/stage';
import { begin, clearSector, protect } from './run/support';

const seed = fc.integer({ min: 0, max: 1e6 });
const LATER = 1000;

/** Has a bot take so many inputs, and returns them. */
function play(run: Run, inputs: number) {
  const bot = createBot('novice', run.options.seed);
  return Array.from({ length: inputs }, (): TickInput => {
    const action: Action =
      run.rerolls > 0 && run.choice?.type === 'level' ? { type: 'reroll' } : { type: 'choose', index: 0 };
    const input = run.choice ? { actions: [action] } : { commands: [bot.command(run)] };
    stepRun(run, input);
    return input;
  });
}

function expectForkToFollow(run: Run) {
  const copy = fork(run);
  const before = hashRun(run);
  const inputs = play(run, LATER);
  expect(hashRun(copy)).toBe(before);
  for (const input of inputs) stepRun(copy, input);
  expect(hashRun(copy)).toBe(hashRun(run));
  expect(copy.tally).toEqual(run.tally);
}

/** Every upgrade and curse, and one half of the evolved weapons, so that every behaviour with a memory is at work. */
function loaded(runSeed: number, order: number) {
  const twists = CONTENT.twists.map(({ id }) => id);
  const { checkpoint } = begin({
    seed: runSeed,
    ship: CONTENT.ships[order + 1].id,
    curse: CONTENT.curses.length,
    twists,
  });
  const weapons = CONTENT.weapons
    .filter((_, place) => place % 2 === order)
    .map(({ id, levels }) => ({ id, level: levels.length + 1 }));
  const upgrades = Object.fromEntries(CONTENT.upgrades.map(({ id }) => [id, 1]));
  return protect(resumeRun(CONTENT, { ...checkpoint, build: { weapons, upgrades } }));
}

describe('a fork matches its parent 1,000 inputs later', { tags: 'soak' }, () => {
  const starts = {
    campaign: (runSeed) => begin({ seed: runSeed }),
    daily: (runSeed) => startRun(CONTENT, dailyOptions(CONTENT, runSeed)),
    flood: (runSeed) => begin({ seed: runSeed, mode: 'flood', tide: 2000 }),
    'one full build': (runSeed) => loaded(runSeed, 0),
    'another full build': (runSeed) => loaded(runSeed, 1),
  };

  test.each(Object.keys(starts))('taken at any tick of %s', (name) => {
    const property = fc.property(seed, fc.integer({ min: 0, max: 500 }), (runSeed, ticks) => {
      const run = starts[name](runSeed);
      play(run, ticks);
      expectForkToFollow(run);
    });
    fc.assert(property, { seed: 12, numRuns: 1, endOnFailure: true, unbiased: true });
  });

  test('taken while a hand waits', () => {
    const run = begin();
    grantLevels(run, 2);
    stepRun(run, { commands: [] });
    expect(run.choice).not.toBeNull();
    expectForkToFollow(run);
  });

  test('taken while a route waits', () => {
    const run = begin();
    clearSector(run);
    expect(run.choice?.type).toBe('route');
    expectForkToFollow(run);
  });

  test("taken in a boss's barrage, with a script still to play", () => {
    const property = fc.property(seed, fc.integer({ min: 100, max: 400 }), (scenarioSeed, ticks) => {
      const staging = stageScenario(CONTENT, {
        ...EMPTY_SCENARIO,
        seed: scenarioSeed,
        rocks: [{ at: [25, 10], radius: 8 }],
        bodies: [
          { kind: 'ship', at: [0, 0], invulnerable: true },
          ...CONTENT.bosses.map(({ id, health }, place): ScenarioBody => ({
            kind: id,
            at: [60, 40 * place],
            hp: health / 5,
            maxHp: health,
          })),
        ],
        crowds: CONTENT.swarm.map(({ id }) => ({ kind: id, count: 4, at: [-60, 0], radius: 30 })),
        script: [{ tick: 500, input: { move: [0, 1], fire: true } }],
      });
      for (let tick = 0; tick < ticks; tick++) stepStaging(staging);
      const copy = fork(staging);
      for (const each of [staging, copy]) for (let tick = 0; tick < LATER; tick++) stepStaging(each);
      expect(hashWorld(copy.world)).toBe(hashWorld(staging.world));
    });
    fc.assert(property, { seed: 12, numRuns: 3, endOnFailure: true });
  });
});

test('a list of inputs, through JSON, replays a run and its choices', { tags: 'soak' }, () => {
  const property = fc.property(seed, (runSeed) => {
    const [run, replay] = [begin({ seed: runSeed }), begin({ seed: runSeed })];
    const inputs = play(run, 1500);
    expect(inputs.filter(({ actions }) => actions).length).toBeGreaterThan(0);
    for (const input of JSON.parse(JSON.stringify(inputs))) stepRun(replay, input);
    expect(hashRun(replay)).toBe(hashRun(run));
  });
  fc.assert(property, { seed: 12, numRuns: 2, endOnFailure: true });
});

test('no function is reachable from a run', () => {
  const run = loaded(1, 1);
  play(run, 300);
  const seen = new Set();
  const functionsIn = (value, path: string): string[] => {
    if (typeof value === 'function') return [path];
    if (typeof value !== 'object' || !value || seen.has(value) || ArrayBuffer.isView(value)) return [];
    seen.add(value);
    const parts = value instanceof Map ? [...value] : Object.entries(value);
    // The content's tables also word their cards.
    return parts.flatMap(([key, part]) => (key === 'content' ? [] : functionsIn(part, `${path}.${key}`)));
  };
  expect(functionsIn(run, 'run')).toEqual([]);
});

describe('the hash', () => {
  test.each<[string, (run: Run) => unknown]>([
    ['a build', ({ world }) => (world.players[0].build.upgrades.magnet = 9)],
    ['a radius', ({ world }) => (world.bodies.radius[shipIndex(world)] += 1)],
    [
      "an effect's memory",
      ({ world }) =>
        Object.assign(world.effects.find(({ key }) => key === 'upgrade second-wind')!.memory!, {
          spent: true,
        }),
    ],
    ['a waiting hand', (run) => oweHand(run, 'rare')],
    ['an assist', (run) => stepRun(run, { actions: [{ type: 'assist', damageShare: 0.5, mercy: false }] })],
  ])('covers %s', (_, change) => {
    const run = loaded(1, 0);
    const before = hashRun(run);
    change(run);
    expect(hashRun(run)).not.toBe(before);
  });

  test('covers the tuning and the terrain, but not the sign of a zero', () => {
    const hash = (vx: number, rest = {}) =>
      hashWorld(stage({ bodies: [{ kind: 'chaser', at: [0, 0], velocity: [vx, 0] }], ...rest }).world);
    expect(hash(-0)).toBe(hash(0));
    expect(
      new Set([hash(0), hash(0, { tuning: { SLAM_SPEED: 21 } }), hash(0, { arena: [900, 900] })]).size,
    ).toBe(3);
  });
});
