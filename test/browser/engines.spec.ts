// In each engine the zip boots, draws and takes keys, and a whole run of each mode passes through the same states as in Node.
import { expect, test } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { readAddress } from '../../src/app/address';
import { optionsFor } from '../../src/app/plan';
import { createBot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { newSave } from '../../src/formats/save';
import { startRun } from '../../src/sim/run/start';
import { hashRun } from '../../src/sim/state/hash';
import { ticksIn } from '../../src/sim/time';
import { type Engine, ENGINES } from './support/engines';
import { skipFilling } from './support/fixtures';
import { holdAtStart } from './support/game';
import { SCROLLED, startItchHost } from './support/itchHost';
import { countColours } from './support/pixels';
import { flyTwoPilots } from './support/twoBots';

declare global {
  interface Window {
    errors: string[];
    flyOn: ReturnType<typeof flyTwoPilots>;
  }
}

const STRIDE = ticksIn(10);
const MOST_SEEDS = 12;
const TIMEOUT = 600_000;

function flyInNode(query: string) {
  const plan = readAddress(query).plan!;
  const run = startRun(CONTENT, optionsFor(plan, newSave(), CONTENT));
  const bot = createBot(plan.bot!, run.options.seed);
  const hashes = [];
  while (!run.outcome) {
    for (let tick = 0; tick < STRIDE && !run.outcome; tick++) playTick(run, bot);
    hashes.push(hashRun(run));
  }
  return { query, hashes, outcome: run.outcome };
}

/** The first campaign that the expert wins, so that it has all three sectors however the game is balanced. */
function firstVictory() {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const campaign = flyInNode(`mode=campaign&seed=${seed}&bot=expert`);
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

type Flight = ReturnType<typeof flyInNode>;

function agreesOn(engine: Engine, { query, hashes, outcome }: Flight) {
  return inFrame(engine, query, [holdAtStart, skipFilling], async () => {
    for (const [strides, hash] of hashes.entries()) {
      expect(await engine.evaluate(hashAfter, STRIDE), `tick ${(strides + 1) * STRIDE}`).toBe(hash);
    }
    const shown = () => document.querySelector<HTMLElement>('.result')?.dataset.outcome;
    await expect.poll(() => engine.evaluate(shown)).toBe(outcome);
  });
}

function twoPilotsInNode() {
  const flyOn = flyTwoPilots();
  const states = [flyOn(STRIDE)];
  while (!states.at(-1)!.outcome) states.push(flyOn(STRIDE));
  return states;
}

async function bundleTwoPilots() {
  const lib = { entry: 'test/browser/support/twoBots.ts', name: 'bundle', formats: ['iife' as const] };
  const built = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  return `${(built as Rolldown.RolldownOutput[])[0].output[0].code}; window.flyOn = bundle.flyTwoPilots();`;
}

const FLIGHTS = {
  'a won campaign': firstVictory,
  'a Daily': () => flyInNode('mode=daily&seed=20270101&bot=novice'),
  'a Flood': () => flyInNode('mode=flood&tide=5000&seed=1&bot=novice'),
};
const flown: Record<string, Flight> = {};
let twoPilots: ReturnType<typeof twoPilotsInNode>;

// One worker takes the whole file, so that Node flies each run once.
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

    for (const [what, fly] of Object.entries(FLIGHTS))
      test(`${what} has the hashes of Node`, { tag: '@slow' }, () =>
        agreesOn(engine, (flown[what] ??= fly())),
      );

    test('a campaign of two pilots has the hashes of Node', { tag: '@slow' }, () =>
      inFrame(engine, 'mode=campaign', [holdAtStart, skipFilling], async () => {
        await engine.evaluate((script: string) => void new Function(script)(), await bundleTwoPilots());
        for (const state of (twoPilots ??= twoPilotsInNode()))
          expect(await engine.evaluate((ticks: number) => window.flyOn(ticks), STRIDE)).toEqual(state);
      }),
    );

    // The novice's is far shorter, so the engine least like Node's flies it on every change.
    if (name === 'WebKit')
      test("the novice's campaign has the hashes of Node", () =>
        agreesOn(engine, flyInNode('mode=campaign&seed=1&bot=novice')));
  });
}
