// From opening the page to a ship that can be flown, on a slow device and line.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import sirv from 'sirv';
import { readFolder, zip } from '../../../scripts/itch/zip';
import { listen } from '../../browser/support/server';
import { table } from '../../support/markdown';
import { bundlePage } from '../bundles';
import { inChromium } from '../chromium';
import { effort, type GameName, GAMES, RELEASE } from '../settings';
import { interleave } from '../timing';
import { atMost, figure, type Part } from './part';

const ROUNDS = 3;
const SLOWDOWN = 4;
const BYTES_PER_SECOND = 10e6 / 8;
const LINE = {
  offline: false,
  latency: 20,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND,
};
/** Small, since a software renderer's cost for each pixel is no device's. */
const VIEWPORT = { width: 640, height: 360 };
const PATIENCE_MILLISECONDS = 180_000;

/** Serves the zip's files compressed, as a host does. */
async function publish(game: GameName) {
  const folder = await bundlePage(game, '.');
  const files = readFolder(folder);
  for (const [path, bytes] of Object.entries(files))
    writeFileSync(join(folder, `${path}.gz`), gzipSync(bytes));
  return { kilobytes: zip(files).length / 1000, server: await listen(sirv(folder, { gzip: true })) };
}

/** Each page has a context of its own, and so an empty cache. */
async function timeStart(browser: Browser, url: string) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', LINE);
  await page.goto(`${url}?mode=campaign&seed=1`, { waitUntil: 'commit' });
  const flying = await page.waitForFunction(
    () => window.breakline?.frame()?.tick && performance.now(),
    null,
    {
      timeout: PATIENCE_MILLISECONDS,
    },
  );
  const milliseconds = Number(await flying.jsonValue());
  await page.close();
  return milliseconds;
}

export const start: Part = () => async () => {
  console.error('Starting the game in Chromium');
  const sites = await Promise.all(GAMES.map(publish));
  const servers = sites.map(({ server }) => server);
  const timings = await inChromium(servers, (browser) =>
    interleave(
      servers.map(
        ({ url }) =>
          () =>
            timeStart(browser, url),
      ),
      effort(ROUNDS),
    ),
  );
  const seconds = timings.map(({ milliseconds }) => milliseconds / 1000);
  return {
    figures: table(
      ['Game', 'Seconds to a flyable ship', 'Zip, kB'],
      GAMES.map((game, at) => [game, figure(seconds[at]), figure(sites[at].kilobytes)]),
    ),
    targets: [
      atMost(`Time to a flyable ship against ${RELEASE}'s`, 1, seconds[0] / seconds[1], '×'),
      atMost('Size of the zip', 1.5, sites[0].kilobytes / 1000, ' MB'),
    ],
  };
};
