// Drives the game through window.breakline. Each helper takes the game's page, or its frame if it is embedded.
import type { BrowserContext, Frame, Page } from '@playwright/test';

export type Game = Page | Frame;

const SAVE_KEY = 'breakline:save';

export async function untilRunning(game: Game) {
  await game.waitForFunction(() => window.breakline?.frame());
}

/** An init script. A run that the address starts then waits at tick 0, however slowly the test follows. */
export function holdAtStart() {
  Object.defineProperty(window, 'breakline', {
    configurable: true,
    set(value: Window['breakline']) {
      Object.defineProperty(window, 'breakline', { value });
      value.advance(0);
    },
  });
}

export function frameOf(game: Game) {
  return game.evaluate(() => window.breakline.frame()!);
}

/** Steps the run and returns its new frame. From then on the run moves only by `advance`. */
export function advance(game: Game, ticks: number) {
  return game.evaluate((count) => {
    window.breakline.advance(count);
    return window.breakline.frame()!;
  }, ticks);
}

export async function loadScenario(game: Game, scenario: object) {
  await game.waitForFunction(() => window.breakline);
  await game.evaluate((value) => window.breakline.load(value), { format: 1, ticks: 100_000, ...scenario });
}

/** Returns once a whole frame has been drawn, and the gamepads polled. */
export function nextFrame(game: Game) {
  return game.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Call before opening the game. A string is stored as it is; what the game then saves survives a reload. */
export async function seedSave(target: Page | BrowserContext, save: object | string) {
  const text = typeof save === 'string' ? save : JSON.stringify({ format: 1, ...save });
  await target.addInitScript(
    ([key, value]) => {
      if (location.hostname === '127.0.0.1' && localStorage.getItem(key) === null)
        localStorage.setItem(key, value);
    },
    [SAVE_KEY, text],
  );
}

export function storedSave(game: Game) {
  return game.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? 'null'), SAVE_KEY);
}
