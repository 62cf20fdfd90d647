// The pictures that are taken in the studio, and how that is built.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page, type ViewportSize } from '@playwright/test';
import sirv from 'sirv';
import { build, type Plugin } from 'vite';
import { chromiumOptions } from '../../test/browser/support/browsers';
import { nextFrame } from '../../test/browser/support/game';
import { listen } from '../../test/browser/support/server';
import { openGame } from './openGame';
import { SCENES } from './scenes';
import type { FightShot } from './shot';

const STUDIO_ENTRY: Plugin = {
  name: 'studio-entry',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace('/src/main.ts', '/scripts/shots/studio.ts'),
  },
};

/** Builds the studio, and opens it for as long as `shoot` takes. */
export async function inStudio(
  viewport: ViewportSize,
  shoot: (page: Page) => Promise<void>,
  settings: object = {},
): Promise<void> {
  const outDir = mkdtempSync(join(tmpdir(), 'breakline-studio-'));
  await build({ logLevel: 'error', plugins: [STUDIO_ENTRY], build: { outDir, emptyOutDir: true } });
  const server = await listen(sirv(outDir));
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await openGame(browser, server.url, { viewport }, { settings });
    // The HUD joins each run at the last moment, and would give news that a player had long since seen.
    await page.addStyleTag({ content: '.hud-banner { display: none }' });
    await shoot(page);
  } finally {
    await browser.close();
    server.close();
    rmSync(outDir, { recursive: true });
  }
}

/** Plays a scene up to its picture, and leaves the window at `size`. */
export async function stageFight(page: Page, scene: string, size: ViewportSize): Promise<void> {
  // Without a graphics card, the run-up is drawn far sooner in a small window.
  await page.setViewportSize({ width: Math.round(size.width / 4), height: Math.round(size.height / 4) });
  await page.evaluate((name) => window.studio.set(name), scene);
  await page.setViewportSize(size);
  await nextFrame(page);
}

export const FIGHTS: readonly FightShot[] = Object.keys(SCENES).map((scene) => ({
  name: `fight-${scene}`,
  scene,
}));
