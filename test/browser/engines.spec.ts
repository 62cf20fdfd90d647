// In each engine the zip boots, draws and takes keys, and a whole campaign passes through the same states as in Node.
import { expect, test } from '@playwright/test';
import { createBot, type Skill } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { hashRun } from '../../src/sim/state/hash';
import { ticksIn } from '../../src/sim/time';
import { type Engine, ENGINES } from './support/engines';
import { skipFilling } from './support/fixtures';
import { holdAtStart } from './support/game';
import { SCROLLED, startItchHost } from './support/itchHost';
import { countColours } from './support/pixels';

declare global {
  interface Window {
    errors: string[];
  }
}

const STRIDE = ticksIn(10);
const MOST_SEEDS = 12;
const TIMEOUT = 600_000;

function flyInNode(skill: Skill, seed: number) {
  const run = startRun(CONTENT, { ...defaultOptions(CONTENT), seed });
  const bot = createBot(skill, seed);
  const hashes = [];
  while (!run.outcome) {
    for (let tick = 0; tick < STRIDE && !run.outcome; tick++) playTick(run, bot);
    hashes.push(hashRun(run));
  }
  return { query: `mode=campaign&seed=${seed}&bot=${skill}`, hashes, outcome: run.outcome };
}

/** The first campaign that the expert wins, so that it has all three sectors however the game is balanced. */
function firstVictory() {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const campaign = flyInNode('expert', seed);
    if (campaign.outcome === 'won') return campaign;
  }
  throw new Error(`The expert won none of the first ${MOST_SEEDS} seeds.`);
}

/** Runs in the page. */
function collectErrors() {
  window.errors = [];
  const note = (...parts: unknown[]) => window.errors.push(parts.join(' '));
  addEventListener('error', (event) => note(event.message ?? `${event.target} did not load`), true);
  addEventListener('unhandledrejection', (event) => note(event.reason));
  console.error = note;
}

/** Runs in the page. */
function hashAfter(ticks: number) {
  window.breakline.advance(ticks);
  return window.breakline.frame()!.hash;
}

/** Runs in the page. */
function shipYAfter(ticks: number) {
  window.breakline.advance(ticks);
  return window.breakline.frame()!.bodies.find(({ kind }) => kind === 'ship')!.y;
}

/** Opens the zip in a frame like itch.io's, and fails on any error in it. */
async function inFrame(engine: Engine, query: string, scripts: (() => void)[], play: () => Promise<void>) {
  const host = await startItchHost(collectErrors, ...scripts);
  try {
    await engine.open(host.addressOf({ query }));
    await until(engine, () => window.breakline && !document.querySelector('#loading'));
    await play();
    expect(await engine.evaluate(() => window.errors)).toEqual([]);
  } finally {
    host.close();
  }
}

function until(engine: Engine, condition: () => unknown) {
  return expect.poll(() => engine.evaluate(condition), String(condition)).toBeTruthy();
}

type Campaign = ReturnType<typeof flyInNode>;

function agreesOn(engine: Engine, { query, hashes, outcome }: Campaign) {
  return inFrame(engine, query, [holdAtStart, skipFilling], async () => {
    for (const [strides, hash] of hashes.entries()) {
      expect(await engine.evaluate(hashAfter, STRIDE), `tick ${(strides + 1) * STRIDE}`).toBe(hash);
    }
    const shown = () => document.querySelector<HTMLElement>('.result')?.dataset.outcome;
    await expect.poll(() => engine.evaluate(shown)).toBe(outcome);
  });
}

let victory: Campaign;

// One worker takes the whole file, so that Node flies the campaign once.
test.describe.configure({ mode: 'default', timeout: TIMEOUT });

for (const [name, start] of Object.entries(ENGINES)) {
  test.describe(`in ${name}`, () => {
    let engine: Engine;
    test.beforeAll(async () => void (engine = await start()));
    test.afterAll(() => engine?.close());

    test('the upload boots, draws and takes keys', () =>
      inFrame(engine, '', [], async () => {
        await engine.click('button[aria-label="Play"]');
        await until(engine, () => window.breakline.frame()?.tick);
        const before = await engine.evaluate(shipYAfter, 0);
        await engine.keyDown('ArrowDown');
        expect(await engine.evaluate(shipYAfter, 30)).toBeGreaterThan(before + 10);
        await engine.keyUp('ArrowDown');

        expect(await engine.evaluate(countColours)).toBeGreaterThan(500);
        await engine.keyDown('Escape');
        await engine.keyUp('Escape');
        await until(engine, () => !!document.querySelector('[role="dialog"][aria-label="Paused"]'));
        expect(await engine.hostScroll()).toBe(SCROLLED);
      }));

    test('a won campaign has the hashes of Node', { tag: '@slow' }, () =>
      agreesOn(engine, (victory ??= firstVictory())),
    );

    // The novice's is far shorter, so the engine least like Node's flies it on every change.
    if (name === 'WebKit')
      test("the novice's campaign has the hashes of Node", () => agreesOn(engine, flyInNode('novice', 1)));
  });
}
