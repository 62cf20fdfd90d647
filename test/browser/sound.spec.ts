import { expect, test, type Page } from '@playwright/test';
import { serveStudio } from '../../scripts/mix/studio';
import type { GameAudio } from '../../src/audio';
import { PIECES } from '../../src/audio/music/pieces/index';
import { removeWebAudio } from './support/fixtures';
import { untilSounding, watchWebAudio } from './support/webAudio';

declare global {
  interface Window {
    audio: GameAudio;
  }
}

let studio: Awaited<ReturnType<typeof serveStudio>>;
test.beforeAll(async () => {
  studio = await serveStudio();
});
test.afterAll(() => studio.close());

/** Uses the sound as the page loads, since `evaluate` counts as a gesture. Returns what the console says. */
async function open(page: Page) {
  const messages: string[] = [];
  page.on('console', (message) => messages.push(message.text()));
  page.on('pageerror', (error) => messages.push(error.message));
  await page.addInitScript(() =>
    addEventListener('load', () => {
      window.audio = window.studio.createAudio();
      window.audio.setMusic('title');
      window.audio.cue('move');
      window.audio.hear(window.studio.fightEvents(0), { x: 0, y: 0 });
    }),
  );
  await page.goto(studio.url);
  return messages;
}

function untilSuspended(page: Page) {
  return page.waitForFunction(() => window.contexts[0].state === 'suspended');
}

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a peak fight and each piece neither clip nor fall silent', async ({ page }) => {
  await page.goto(studio.url);
  const record = (name: string) => page.evaluate((take) => window.studio.record(take, 20), name);
  const loops: number[] = [];
  for (const name of ['fight', 'horde', ...Object.keys(PIECES), 'sector1-calm', 'flood-calm']) {
    const { peak, average, quietest, throwOverLoudest } = await record(name);
    expect(peak, `${name}: peak`).toBeLessThan(-1);
    expect(quietest, `${name}: quietest second`).toBeGreaterThan(-42);
    if (name === 'fight' || name === 'horde')
      expect(throwOverLoudest, `${name}: the loudest moment is the throw`).toBeGreaterThan(0);
    else loops.push(average);
  }
  expect(Math.max(...loops) - Math.min(...loops), 'spread of loudness').toBeLessThan(4);
});

test('sound waits for a gesture, stops when hidden or muted, and comes back', async ({ page }) => {
  await page.addInitScript(watchWebAudio);
  const messages = await open(page);
  expect(await page.evaluate(() => window.contexts.length)).toBe(0);
  await page.keyboard.press('Enter');
  await untilSounding(page);

  await setHidden(page, true);
  await untilSuspended(page);
  await setHidden(page, false);
  await untilSounding(page);

  for (const muted of [true, false]) {
    await page.evaluate(
      (value) => window.audio.setVolumes({ master: 1, music: 1, effects: 1, muted: value }),
      muted,
    );
    await (muted ? untilSuspended(page) : untilSounding(page));
  }

  // As a phone call would.
  await page.evaluate(() => window.contexts[0].suspend());
  await page.mouse.click(10, 10);
  await untilSounding(page);

  expect(await page.evaluate(() => window.contexts.length)).toBe(1);
  expect(messages).toEqual([]);
});

test('the very first press is heard', async ({ page }) => {
  await page.addInitScript(watchWebAudio);
  await page.addInitScript(() =>
    addEventListener('load', () => {
      window.audio = window.studio.createAudio();
      addEventListener('click', () => window.audio.cue('confirm'));
    }),
  );
  // The worker that makes the menus' sounds is closed once they are all ready.
  const made = new Promise((done) => page.once('worker', (worker) => worker.once('close', done)));
  await page.goto(studio.url);
  await made;
  await page.mouse.click(10, 10);
  await page.waitForFunction(() => window.soundsStarted === 1);
});

test('without Web Audio every call is harmless', async ({ page }) => {
  await page.addInitScript(removeWebAudio);
  const messages = await open(page);
  await page.keyboard.press('Enter');
  await page.evaluate(() => {
    window.audio.cue('confirm');
    window.audio.setMuffled(true);
    window.audio.setVolumes({ master: 0.5, music: 0.5, effects: 0.5, muted: false });
    window.audio.hear(window.studio.fightEvents(0), { x: 0, y: 0 });
  });
  expect(messages).toEqual([]);
});
