import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { table } from '../../support/markdown';
import { chromiumOptions } from '../../browser/support/browsers';
import { listen } from '../../browser/support/server';
import { bundlePage } from '../bundles';
import type { Prepare } from '../page/page';
import { interleave } from '../timing';
import { atLeast, figure, type Part } from './part';

declare const prepare: Prepare;

const COUNT = 20_000;
const ROUNDS = 11;
const FRAMES = 16;
const CONTENDERS = ['game', 'images', 'tick'] as const;

/** By the processor time of the page's main thread, which leaves out any wait for the graphics process. */
async function timeContenders(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function threadMilliseconds() {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  }
  const prepared = await page.evaluateHandle((count) => prepare(count), COUNT);
  const timerOf = (name: (typeof CONTENDERS)[number]) => async () => {
    const before = await threadMilliseconds();
    await prepared.evaluate(
      (held, { name, frames }) => {
        for (let frame = 0; frame < frames; frame++) held[name]();
      },
      { name, frames: FRAMES },
    );
    const spent = (await threadMilliseconds()) - before;
    await prepared.evaluate((held) => held.drain());
    return spent / FRAMES;
  };
  return interleave(CONTENDERS.map(timerOf), ROUNDS);
}

async function measure() {
  console.error('Drawing in Chromium');
  const folder = await bundlePage();
  const browser = await chromium.launch(chromiumOptions());
  const server = await listen(sirv(folder));
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    return { timings: await timeContenders(page), version: browser.version().split('.')[0] };
  } finally {
    server.close();
    await browser.close();
  }
}

export const draw: Part = (session) => async () => {
  const { timings, version } = await measure();
  session.timings.push(...timings);
  const [game, images, tick] = timings.map(({ milliseconds }) => milliseconds);
  return {
    figures: table(
      [`20,000 bodies in Chromium ${version}`, 'Milliseconds of the main thread'],
      [
        ["A frame of Breakline's picture", figure(game)],
        ['A frame of a plain pool of Images', figure(images)],
        ['A tick of the simulation', figure(tick)],
      ],
    ),
    targets: [atLeast("Speed of drawing 20,000 against a pool of Images'", 2, images / game, '×')],
  };
};
