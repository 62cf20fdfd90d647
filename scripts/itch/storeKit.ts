// Writes what an itch.io page needs to dist/store: a cover, the screenshots and the text.
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import type { Page, ViewportSize } from '@playwright/test';
import { inStudio, stageFight } from '../shots/fights';

const FOLDER = 'dist/store';
const SCREEN = { width: 1920, height: 1080 };
const COVER = { width: 630, height: 500 };

/** The scene for each screenshot, in the page's order. */
const SCREENSHOTS = {
  throw: 'ball-striking',
  herds: 'herds-closing',
  dam: 'rally-line',
  boss: 'peak',
  flood: 'flood-full',
  'two-pilots': 'pilots-herd',
};

const logo = `data:image/svg+xml;base64,${readFileSync('assets/logo.svg', 'base64')}`;
const AS_COVER = `
  #ui { display: none; }
  body::after {
    content: '';
    position: fixed;
    inset: 0;
    background:
      url(${logo}) center 4% / 100% no-repeat,
      linear-gradient(rgb(6 8 20 / 0.9), rgb(6 8 20 / 0.7) 20%, transparent 36%);
  }`;

async function photograph(
  page: Page,
  name: string,
  scene: string,
  size: ViewportSize,
  style = '',
): Promise<void> {
  const path = `${FOLDER}/${name}.png`;
  await stageFight(page, scene, size);
  await page.screenshot({ path, style, animations: 'disabled' });
  console.log(path);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
copyFileSync('assets/store-page.md', `${FOLDER}/page.md`);
await inStudio(SCREEN, async (page) => {
  await photograph(page, 'cover', 'ball-aimed', COVER, AS_COVER);
  for (const [index, [name, scene]] of Object.entries(SCREENSHOTS).entries())
    await photograph(page, `screenshot-${index + 1}-${name}`, scene, SCREEN);
});
