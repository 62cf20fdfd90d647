// npm run shots -- [NAME...] [--size 1280x720]... [--text 1.5] [--contrast] [--grey] [--frames 8] [--out shots]
// Writes a PNG of every screen and staged fight whose name contains one of the NAMEs, at each size.
// With --frames, each fight goes on for that many pictures, a twentieth of a second apart.
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { chromiumOptions } from '../../test/browser/support/browsers';
import { nextFrame } from '../../test/browser/support/game';
import { serveBuiltGame } from '../../test/browser/support/server';
import { FIGHTS, inStudio, stageFight } from './fights';
import { openGame } from './openGame';
import { SCREENS } from './screens';
import type { FightShot, Shot } from './shot';

const TICKS_PER_FRAME = 3;
const GREY = 'html { filter: grayscale(1) }';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', multiple: true, default: ['1280x720'] },
    text: { type: 'string', default: '1' },
    contrast: { type: 'boolean', default: false },
    grey: { type: 'boolean', default: false },
    frames: { type: 'string', default: '1' },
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

async function photograph(page: Page, { upright }: Shot, name: string): Promise<void> {
  for (const { width, height } of sizes) {
    await page.setViewportSize(upright ? { width: height, height: width } : { width, height });
    await nextFrame(page);
    const stem = sizes.length > 1 ? `${name}-${width}x${height}` : name;
    const path = join(values.out, `${stem}.png`);
    await page.screenshot({ path, animations: 'disabled', style: values.grey ? GREY : '' });
    console.log(path);
  }
}

async function takeScreen(browser: Browser, url: string, shot: Shot): Promise<void> {
  const { search = '', save, upright } = shot;
  const options = { viewport: sizes[0], hasTouch: upright, isMobile: upright };
  const page = await openGame(browser, url + search, options, {
    ...save,
    settings: { ...save?.settings, ...settings },
  });
  try {
    await shot.prepare?.(page);
    await page.locator('[data-guarded=true]').first().waitFor({ state: 'detached' });
    await photograph(page, shot, shot.name);
  } finally {
    await page.close();
  }
}

async function takeFight(page: Page, shot: FightShot): Promise<void> {
  await stageFight(page, shot.scene, sizes[0]);
  const frames = Number(values.frames);
  for (let frame = 1; frame <= frames; frame++) {
    if (frame > 1) await page.evaluate((ticks) => window.studio.roll(ticks), TICKS_PER_FRAME);
    await photograph(page, shot, frames > 1 ? `${shot.name}-${String(frame).padStart(2, '0')}` : shot.name);
  }
}

async function takeEach<Each extends Shot>(
  shots: readonly Each[],
  take: (shot: Each) => Promise<void>,
): Promise<void> {
  for (const shot of shots) {
    await take(shot).catch((error: Error) => {
      console.error(`${shot.name}: ${error.message}`);
      process.exitCode = 1;
    });
  }
}

async function takeScreens(screens: readonly Shot[]): Promise<void> {
  await buildIfStale();
  const server = await serveBuiltGame();
  const browser = await chromium.launch(chromiumOptions());
  await takeEach(screens, (shot) => takeScreen(browser, server.url, shot));
  await browser.close();
  server.close();
}

if (!(Number(values.text) >= 1 && Number(values.text) <= 2))
  refuse(`--text: expected 1 to 2, found "${values.text}"`);
if (!/^[1-9]\d?$/.test(values.frames)) refuse(`--frames: expected 1 to 99, found "${values.frames}"`);
const sizes = values.size.map((size) => {
  if (!/^\d{3,4}x\d{3,4}$/.test(size)) refuse(`--size: expected WIDTHxHEIGHT, found "${size}"`);
  const [width, height] = size.split('x').map(Number);
  return { width, height };
});

const settings = { textSize: Number(values.text), highContrast: values.contrast };

const isWanted = ({ name }: Shot): boolean =>
  positionals.length === 0 || positionals.some((part) => name.includes(part));
const [screens, fights] = [SCREENS.filter(isWanted), FIGHTS.filter(isWanted)];
if (screens.length + fights.length === 0)
  refuse(`No such picture. There are: ${[...SCREENS, ...FIGHTS].map(({ name }) => name).join(', ')}`);

mkdirSync(values.out, { recursive: true });
if (screens.length > 0) await takeScreens(screens);
if (fights.length > 0)
  await inStudio(sizes[0], (page) => takeEach(fights, (shot) => takeFight(page, shot)), settings);
