// One way to drive the game's frame in each engine. Playwright drives only its own patched Firefox and WebKit,
// so the system's are driven by Puppeteer and by WebDriver.
import puppeteer, { type Frame, type LaunchOptions } from 'puppeteer-core';
import { chromiumOptions, findProgram } from './browsers';
import { startWebKit } from './webDriver';

const VIEWPORT = { width: 667, height: 375 };
/** WebDriver names a key by a private-use character. */
const KEYS = { ArrowDown: '\uE015', Escape: '\uE00C' };
type Key = keyof typeof KEYS;

export interface Engine {
  /** Opens a host page. All that follows happens in its frame. */
  open(address: string): Promise<unknown>;
  evaluate<Result, Value = number>(action: (value: Value) => Result, value?: Value): Promise<Awaited<Result>>;
  click(selector: string): Promise<unknown>;
  keyDown(key: Key): Promise<unknown>;
  keyUp(key: Key): Promise<unknown>;
  hostScroll(): Promise<number>;
  close(): Promise<unknown>;
}

async function byPuppeteer(options: LaunchOptions): Promise<Engine> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: VIEWPORT });
  const page = await browser.newPage();
  let game: Frame;
  return {
    async open(address) {
      await page.goto(address);
      game = await page.waitForFrame((frame) => frame !== page.mainFrame() && frame.url().startsWith('http'));
    },
    evaluate: (action, value = 0) => game.evaluate(action, value),
    click: (selector) => game.click(selector),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    hostScroll: () => page.evaluate(() => scrollY),
    close: () => browser.close(),
  };
}

async function byWebDriver(): Promise<Engine> {
  const { send, close } = await startWebKit();
  const evaluate = (action, value = 0) =>
    send('execute/sync', { script: `return (${action})(...arguments)`, args: [value] });
  const act = (type: string, key: Key) =>
    send('actions', { actions: [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEYS[key] }] }] });
  return {
    async open(url) {
      await send('url', { url });
      await send('frame', { id: 0 });
    },
    evaluate,
    async click(selector) {
      const [element] = Object.values(await send('element', { using: 'css selector', value: selector }));
      await send(`element/${element}/click`);
    },
    keyDown: (key) => act('keyDown', key),
    keyUp: (key) => act('keyUp', key),
    async hostScroll() {
      await send('frame/parent');
      const scroll = await evaluate(() => scrollY);
      await send('frame', { id: 0 });
      return scroll;
    },
    close,
  };
}

export const ENGINES: Record<string, () => Promise<Engine>> = {
  // Chromium will not start as root with its sandbox on.
  Chromium: () => byPuppeteer(process.getuid?.() === 0 ? chromiumOptions('--no-sandbox') : chromiumOptions()),
  Firefox: () =>
    byPuppeteer({ browser: 'firefox', executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']) }),
  WebKit: byWebDriver,
};
