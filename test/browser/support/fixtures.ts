import { test as base, expect } from '@playwright/test';
import { serveBuiltGame } from './server';

interface TestFixtures {
  /** Push a pattern for each error that a test provokes on purpose. Any other console error fails it. */
  expectedErrors: RegExp[];
  /** Whether WebGL fills the canvas. In software that takes most of a frame, so it is only for tests that look. */
  fillsPixels: boolean;
  /** Whether the page has Web Audio. Every page that does synthesises all the sounds, which takes seconds. */
  makesSound: boolean;
}

/** Runs in the page. The game still builds and uploads every frame, and only the last step is skipped. */
export function skipFilling() {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    Object.assign(prototype, { clear() {}, drawArrays() {}, drawElements() {} });
  }
}

/** Runs in the page. */
export function removeWebAudio() {
  for (const name of ['AudioContext', 'OfflineAudioContext']) Reflect.deleteProperty(window, name);
}

/** Runs in the page. Notices and a rebinding give up after some seconds, which a busy machine can outlast. */
function holdLongTimers() {
  const start = window.setTimeout.bind(window);
  const patient = (action: TimerHandler, milliseconds = 0, ...rest: unknown[]) =>
    milliseconds < 2500 ? start(action, milliseconds, ...rest) : 0;
  Object.assign(window, { setTimeout: patient });
}

export const test = base.extend<TestFixtures & { initScripts: undefined }, { gameUrl: string }>({
  fillsPixels: [false, { option: true }],
  makesSound: [false, { option: true }],
  initScripts: [
    async ({ context, fillsPixels, makesSound }, use) => {
      await context.addInitScript(holdLongTimers);
      if (!fillsPixels) await context.addInitScript(skipFilling);
      if (!makesSound) await context.addInitScript(removeWebAudio);
      await use(undefined);
    },
    { auto: true },
  ],
  gameUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveBuiltGame();
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ gameUrl }, use) => use(gameUrl),
  expectedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (event) => errors.push(event.error().stack || String(event.error())));
      await use(expected);
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      expect(unexpected, 'console errors').toEqual([]);
    },
    { auto: true },
  ],
});
