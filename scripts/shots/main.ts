// npm run shots -- [NAME...] [--size 1280x720]... [--text 1.5] [--contrast] [--out shots]
// Writes a PNG of every screen and staged fight whose name contains one of the NAMEs, at each size.
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium } from '@playwright/test';
import { build } from 'vite';
import { chromiumOptions } from '../../test/browser/support/browsers';
import { nextFrame, seedSave } from '../../test/browser/support/game';
import { serveBuiltGame } from '../../test/browser/support/server';
import { FIGHTS } from './fights';
import { SCREENS } from './screens';
import type { Shot } from './shot';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', multiple: true, default: ['1280x720'] },
    text: { type: 'string', default: '1' },
    contrast: { type: 'boolean', default: false },
    out: { type: 'string', default: 'shots' },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function changedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** A build named by BREAKLINE_WEB is taken as it is. */
async function buildIfStale(): Promise<void> {
  if (process.env.BREAKLINE_WEB) return;
  const sources = ['src', 'assets'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const built = changedAt('dist/web/index.html');
  if ([...sources, 'index.html'].some((path) => changedAt(path) > built)) await build({ logLevel: 'warn' });
}

async function take(browser: Browser, url: string, shot: Shot): Promise<void> {
  const { name, search = '', save, stage, upright } = shot;
  const page = await browser.newPage({ viewport: sizes[0], hasTouch: upright, isMobile: upright });
  try {
    const stored: { settings?: object } = save ?? {};
    const settings = {
      ...stored.settings,
      textSize: Number(values.text),
      highContrast: values.contrast,
      muted: true,
    };
    await seedSave(page, { progress: {}, ...stored, settings });
    await page.goto(url + search);
    await page.locator('#loading').waitFor({ state: 'detached' });
    await stage?.(page);
    await page.locator('[data-guarded=true]').first().waitFor({ state: 'detached' });
    for (const { width, height } of sizes) {
      await page.setViewportSize(upright ? { width: height, height: width } : { width, height });
      await nextFrame(page);
      const path = join(values.out, sizes.length > 1 ? `${name}-${width}x${height}.png` : `${name}.png`);
      await page.screenshot({ path, animations: 'disabled' });
      console.log(path);
    }
  } finally {
    await page.close();
  }
}

if (!(Number(values.text) >= 1 && Number(values.text) <= 2))
  refuse(`--text: expected 1 to 2, found "${values.text}"`);
const sizes = values.size.map((size) => {
  if (!/^\d{3,4}x\d{3,4}$/.test(size)) refuse(`--size: expected WIDTHxHEIGHT, found "${size}"`);
  const [width, height] = size.split('x').map(Number);
  return { width, height };
});

const everything = [...SCREENS, ...FIGHTS];
const wanted = everything.filter(
  ({ name }) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
);
if (wanted.length === 0)
  refuse(`No such picture. There are: ${everything.map(({ name }) => name).join(', ')}`);

await buildIfStale();
mkdirSync(values.out, { recursive: true });
const server = await serveBuiltGame();
const browser = await chromium.launch(chromiumOptions());
for (const shot of wanted) {
  await take(browser, server.url, shot).catch((error: Error) => {
    console.error(`${shot.name}: ${error.message}`);
    process.exitCode = 1;
  });
}
await browser.close();
server.close();
