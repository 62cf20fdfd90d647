// npm run shots -- [NAME...] [--size 1280x720]... [--text 1.5] [--contrast] [--grey] [--frames 8] [--out shots]
// Writes a PNG of every screen and staged fight whose name contains one of the NAMEs, at each size.
// With --frames, each fight goes on for that many pictures, a twentieth of a second apart.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { chromiumOptions } from '../../test/browser/support/browsers';
import { nextFrame, seedSave } from '../../test/browser/support/game';
import { listen, serveBuiltGame } from '../../test/browser/support/server';
import { buildStudio, FIGHTS } from './fights';
import { SCREENS } from './screens';
import type { Shot } from './shot';

const JPEG_QUALITY = 84;
const TICKS_PER_FRAME = 3;
const PATIENCE_MILLISECONDS = 180_000;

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

async function photograph(page: Page, { upright, jpeg }: Shot, name: string): Promise<void> {
  for (const { width, height } of sizes) {
    await page.setViewportSize(upright ? { width: height, height: width } : { width, height });
    await nextFrame(page);
    const stem = sizes.length > 1 ? `${name}-${width}x${height}` : name;
    const path = join(values.out, `${stem}.${jpeg ? 'jpg' : 'png'}`);
    await page.screenshot({ path, animations: 'disabled', quality: jpeg ? JPEG_QUALITY : undefined });
    console.log(path);
  }
}

async function open(browser: Browser, url: string, { search = '', save, upright }: Shot): Promise<Page> {
  const page = await browser.newPage({ viewport: sizes[0], hasTouch: upright, isMobile: upright });
  // Without a graphics card, a busy machine takes long over a picture.
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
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
  if (values.grey) await page.addStyleTag({ content: 'html { filter: grayscale(1) }' });
  return page;
}

async function takeScreen(browser: Browser, url: string, shot: Shot): Promise<void> {
  const page = await open(browser, url, shot);
  try {
    await shot.prepare?.(page);
    await page.locator('[data-guarded=true]').first().waitFor({ state: 'detached' });
    await photograph(page, shot, shot.name);
  } finally {
    await page.close();
  }
}

async function takeFight(page: Page, shot: Shot): Promise<void> {
  // Without a graphics card, the run-up is drawn far sooner in a small window.
  await page.setViewportSize({
    width: Math.round(sizes[0].width / 4),
    height: Math.round(sizes[0].height / 4),
  });
  await shot.prepare?.(page);
  const frames = Number(values.frames);
  for (let frame = 1; frame <= frames; frame++) {
    if (frame > 1) await page.evaluate((ticks) => window.studio.roll(ticks), TICKS_PER_FRAME);
    await photograph(page, shot, frames > 1 ? `${shot.name}-${String(frame).padStart(2, '0')}` : shot.name);
  }
}

async function takeEach(shots: readonly Shot[], take: (shot: Shot) => Promise<void>): Promise<void> {
  for (const shot of shots) {
    await take(shot).catch((error: Error) => {
      console.error(`${shot.name}: ${error.message}`);
      process.exitCode = 1;
    });
  }
}

async function takeScreens(browser: Browser, screens: readonly Shot[]): Promise<void> {
  await buildIfStale();
  const server = await serveBuiltGame();
  await takeEach(screens, (shot) => takeScreen(browser, server.url, shot));
  server.close();
}

async function takeFights(browser: Browser, fights: readonly Shot[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'breakline-studio-'));
  try {
    await buildStudio(folder);
    const server = await listen(sirv(folder));
    const page = await open(browser, server.url, fights[0]);
    // The HUD joins each run at the last moment, and would give hints that a player had long since seen.
    await page.addStyleTag({ content: '.hud-banner { display: none }' });
    await takeEach(fights, (shot) => takeFight(page, shot));
    server.close();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (!(Number(values.text) >= 1 && Number(values.text) <= 2))
  refuse(`--text: expected 1 to 2, found "${values.text}"`);
if (!/^[1-9]\d?$/.test(values.frames)) refuse(`--frames: expected 1 to 99, found "${values.frames}"`);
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

mkdirSync(values.out, { recursive: true });
const screens = wanted.filter(({ studio }) => !studio);
const fights = wanted.filter(({ studio }) => studio);
const browser = await chromium.launch(chromiumOptions());
if (screens.length > 0) await takeScreens(browser, screens);
if (fights.length > 0) await takeFights(browser, fights);
await browser.close();
