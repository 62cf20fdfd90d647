import type { Browser } from '@playwright/test';
import sirv from 'sirv';
import { listen } from '../../browser/support/server';
import { table } from '../../support/markdown';
import { bundlePage } from '../bundles';
import { inChromium } from '../chromium';
import type { Prepare } from '../page/page';
import { effort, GAMES, RELEASE } from '../settings';
import { interleave } from '../timing';
import { atLeast, atMost, figure, type Part } from './part';

declare const prepare: Prepare;

const ROUNDS = 7;
/** A whole number of the crowd's beats. */
const FRAMES = 12;

/** Returns timers of the page's main thread, by processor time, which leaves out any wait for the graphics process. */
async function openCrowd(browser: Browser, url: string, count: number) {
  const page = await browser.newPage();
  await page.goto(url);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function threadMilliseconds() {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  }
  const prepared = await page.evaluateHandle((count) => prepare(count), count);
  return (name: 'game' | 'images' | 'tick') => async () => {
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
}

export const draw: Part = (session) => async () => {
  console.error('Drawing in Chromium');
  const folders = await Promise.all(GAMES.map((game) => bundlePage(game, 'test/bench/page')));
  const servers = await Promise.all(folders.map((folder) => listen(sirv(folder))));
  const [today, release] = servers.map(({ url }) => url);
  return inChromium(servers, async (browser) => {
    const crowds = await Promise.all([
      openCrowd(browser, today, 100_000),
      openCrowd(browser, today, 20_000),
      openCrowd(browser, release, 20_000),
    ]);
    const timers = [...crowds.flatMap((timer) => [timer('game'), timer('tick')]), crowds[1]('images')];
    const timings = await interleave(timers, effort(ROUNDS));
    session.timings.push(...timings);
    const [largest, largestTick, usual, usualTick, earlier, earlierTick, images] = timings.map(
      ({ milliseconds }) => milliseconds,
    );
    return {
      figures: table(
        [`Milliseconds in Chromium ${browser.version().split('.')[0]}`, 'A frame', 'A tick'],
        [
          ['Breakline, 100,000', figure(largest), figure(largestTick)],
          ['Breakline, 20,000', figure(usual), figure(usualTick)],
          [`${RELEASE}, 20,000`, figure(earlier), figure(earlierTick)],
          ['A plain pool of Images, 20,000', figure(images), ''],
        ],
      ),
      targets: [
        atMost(`Cost of a frame of 100,000 against ${RELEASE}'s of 20,000`, 2.5, largest / earlier, '×'),
        atLeast("Speed of drawing 20,000 against a pool of Images'", 2, images / usual, '×'),
      ],
    };
  });
};
