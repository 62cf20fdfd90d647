// Writes what an itch.io page needs to dist/store: a cover, five screenshots and the text.
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../../test/browser/support/browsers';
import { advance, nextFrame, seedSave } from '../../test/browser/support/game';
import { serveBuiltGame } from '../../test/browser/support/server';
import { addressOf, findMoment, type Subject, SUBJECTS } from './moments';

const FOLDER = 'dist/store';
const SCREEN = { width: 1920, height: 1080 };
/** The part of the screen that becomes the cover. The ship sits below its centre, clear of the logo. */
const COVER = { x: 645, y: 220, width: 630, height: 500 };
/** The last ticks are taken a few to a frame, so that trails and sparks are in the picture. */
const RUN_UP = { frames: 8, ticks: 3 };

const server = await serveBuiltGame();
const browser = await chromium.launch(chromiumOptions());

async function open(address: string, settings: object = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: SCREEN });
  await seedSave(page, { progress: {}, settings: { muted: true, shake: 0, ...settings } });
  await page.goto(server.url + address);
  await page.locator('#loading').waitFor({ state: 'detached', timeout: 0 });
  return page;
}

async function replay(subject: Subject): Promise<Page> {
  const moment = findMoment(subject);
  const page = await open(addressOf(subject));
  const { tick } = await advance(page, 0);
  await advance(page, Math.max(0, moment - tick - RUN_UP.frames * RUN_UP.ticks));
  for (let frame = 0; frame < RUN_UP.frames; frame++) {
    await advance(page, RUN_UP.ticks);
    await nextFrame(page);
  }
  return page;
}

async function photograph(page: Page, name: string, clip?: typeof COVER): Promise<void> {
  const path = `${FOLDER}/${name}.png`;
  await page.screenshot({ path, clip, animations: 'disabled', timeout: 0 });
  console.log(path);
}

async function dressAsCover(page: Page): Promise<void> {
  const logo = `data:image/svg+xml;base64,${readFileSync('assets/logo.svg', 'base64')}`;
  await page.addStyleTag({
    content: `
      #ui { display: none; }
      body::after {
        content: '';
        position: fixed;
        inset: ${COVER.y}px auto auto ${COVER.x}px;
        width: ${COVER.width}px;
        height: ${COVER.height}px;
        background:
          url(${logo}) center 7% / 100% no-repeat,
          linear-gradient(rgb(6 8 20 / 0.9), rgb(6 8 20 / 0.7) 22%, transparent 42%);
      }`,
  });
}

try {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  copyFileSync('assets/store-page.md', `${FOLDER}/page.md`);

  for (const [index, [name, subject]] of Object.entries(SUBJECTS).entries()) {
    const page = await replay(subject);
    await photograph(page, `screenshot-${index + 1}-${name}`);
    if (index === 0) {
      await dressAsCover(page);
      await photograph(page, 'cover', COVER);
    }
    await page.close();
  }

  const page = await open('?mode=campaign&seed=1', { autoAim: true, autoFire: true });
  await advance(page, 10_000);
  await page.locator('.card[data-guarded=false]').first().waitFor();
  await photograph(page, 'screenshot-5-level-up');
} finally {
  await browser.close();
  server.close();
}
