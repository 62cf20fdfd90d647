// One whole campaign, flown by a bot, passes through the same states in Node, Chromium and Firefox.
import { createBot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { hashRun } from '../../src/sim/hash';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import { ticksIn } from '../../src/sim/time';
import { expect, holdAtStart, test } from './support';
import { launchFirefox } from './support/browsers';

const STRIDE = ticksIn(10);
const MOST_SEEDS = 12;
const TIMEOUT = 600_000;

/** The first campaign that the expert wins, so that it has all three sectors however the game is balanced. */
function firstVictory() {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = startRun(CONTENT, { ...defaultOptions(CONTENT), seed });
    const bot = createBot('expert', seed);
    const hashes = [];
    while (!run.outcome) {
      for (let tick = 0; tick < STRIDE && !run.outcome; tick++) playTick(run, bot);
      hashes.push(hashRun(run));
    }
    if (run.outcome === 'won') return { query: `?mode=campaign&seed=${seed}&bot=expert`, hashes };
  }
  throw new Error(`The expert won none of the first ${MOST_SEEDS} seeds.`);
}

/** Runs in the page. */
function hashAfter(ticks: number) {
  window.breakline.advance(ticks);
  return window.breakline.frame()!.hash;
}

let campaign: ReturnType<typeof firstVictory>;

test.describe.configure({ mode: 'default', timeout: TIMEOUT });
test.beforeAll(() => {
  test.setTimeout(TIMEOUT);
  campaign = firstVictory();
});

/** Takes a page of Playwright's or of Puppeteer's. */
async function replay(page, gameUrl: string) {
  await page.goto(gameUrl + campaign.query);
  await page.waitForFunction(() => window.breakline && !document.querySelector('#loading'));
  for (const [strides, hash] of campaign.hashes.entries()) {
    expect(await page.evaluate(hashAfter, STRIDE), `tick ${(strides + 1) * STRIDE}`).toBe(hash);
  }
  await page.waitForSelector('.result[data-outcome="won"]');
}

test('a whole campaign has the hashes of Node in Chromium', async ({ page, gameUrl }) => {
  await page.addInitScript(holdAtStart);
  await replay(page, gameUrl);
});

test('a whole campaign has the hashes of Node in Firefox', async ({ gameUrl }) => {
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(holdAtStart);
    await replay(page, gameUrl);
  } finally {
    await browser.close();
  }
});
