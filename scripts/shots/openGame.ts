import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { seedSave } from '../../test/browser/support/game';

/** Without a graphics card, a busy machine takes long over a picture. */
const PATIENCE_MILLISECONDS = 180_000;

/** Opens a page with this save, muted, and waits for its first picture. */
export async function openGame(
  browser: Browser,
  url: string,
  options: BrowserContextOptions,
  save: { settings?: object },
): Promise<Page> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  await seedSave(page, { progress: {}, ...save, settings: { ...save.settings, muted: true } });
  await page.goto(url);
  await page.locator('#loading').waitFor({ state: 'detached' });
  return page;
}
