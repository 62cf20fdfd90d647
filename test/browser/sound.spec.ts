import { expect, test, type Page } from '@playwright/test';
import { serveStudio } from '../../scripts/mix/studio';
import type { GameAudio } from '../../src/audio';
import { PIECES } from '../../src/audio/music/pieces/index';

declare global {
  interface Window {
    audio: GameAudio;
    contexts: AudioContext[];
    /** The live context's nodes that are connected to something. */
    connected: Set<AudioNode>;
    /** Whatever reaches the speakers. */
    speakers: AnalyserNode;
  }
}

let studio: Awaited<ReturnType<typeof serveStudio>>;
test.beforeAll(async () => {
  studio = await serveStudio();
});
test.afterAll(() => studio.close());

function watchWebAudio() {
  window.contexts = [];
  window.connected = new Set();
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
      window.speakers = this.createAnalyser();
    }
  };
  const { connect, disconnect } = AudioNode.prototype;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, ...to: unknown[]) {
      if (this.context instanceof AudioContext) {
        window.connected.add(this);
        if (to[0] === this.context.destination) Reflect.apply(connect, this, [window.speakers]);
      }
      return Reflect.apply(connect, this, to);
    },
    disconnect(this: AudioNode, ...from: unknown[]) {
      window.connected.delete(this);
      return Reflect.apply(disconnect, this, from);
    },
  });
}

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

function untilSounding(page: Page) {
  return page.waitForFunction(() => {
    const samples = new Float32Array(1024);
    window.speakers.getFloatTimeDomainData(samples);
    return window.contexts[0].state === 'running' && samples.some((sample) => sample > 0.01);
  });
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
  for (const name of ['fight', ...Object.keys(PIECES), 'sector1-calm', 'flood-calm']) {
    const { peak, average, quietest } = await record(name);
    expect(peak, `${name}: peak`).toBeLessThan(-1);
    expect(quietest, `${name}: quietest second`).toBeGreaterThan(-42);
    if (name !== 'fight') loops.push(average);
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

test('thirty restarts leave only the mixer connected', async ({ page }) => {
  await page.addInitScript(watchWebAudio);
  await open(page);
  await page.evaluate(() => window.audio.setMusic(null));
  await page.keyboard.press('Enter');
  const countNodes = () => page.evaluate(() => window.connected.size);
  const mixerNodes = await countNodes();

  await page.evaluate(async () => {
    for (let restart = 0; restart < 30; restart++) {
      const earlier = new Set(window.connected);
      const hasBegun = () =>
        [...window.connected].some((node) => node instanceof DelayNode && !earlier.has(node));
      window.audio.setMusic(restart % 2 ? 'sector1' : 'boss');
      window.audio.hear(window.studio.fightEvents(restart), { x: 0, y: 0 });
      while (!hasBegun()) await new Promise(requestAnimationFrame);
    }
    window.audio.setMusic(null);
  });
  await expect.poll(countNodes).toBe(mixerNodes);
});

test('without Web Audio every call is harmless', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['AudioContext', 'OfflineAudioContext']) Reflect.deleteProperty(window, name);
  });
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
