import { expect, test } from '@playwright/test';
import { launchFirefox } from './support/browsers';
import { SCROLLED, startItchHost } from './support/itchHost';
import { countColours } from './support/pixels';

test('the upload boots and plays in Firefox', async () => {
  const browser = await launchFirefox();
  const host = await startItchHost();
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(host.addressOf({}));
    const game = await page.waitForFrame((frame) => frame.url().startsWith(host.folderOf()));
    await game.waitForFunction(() => window.breakline && !document.querySelector('#loading'));

    await game.click('button[aria-label="Play"]');
    await game.waitForFunction(() => window.breakline.frame()?.tick);
    const shipAfter = (ticks: number) =>
      game.evaluate((count) => {
        window.breakline.advance(count);
        return window.breakline.frame()!.bodies.find(({ kind }) => kind === 'ship')!;
      }, ticks);
    const before = await shipAfter(0);
    await page.keyboard.down('ArrowDown');
    expect((await shipAfter(30)).y).toBeGreaterThan(before.y + 10);
    await page.keyboard.up('ArrowDown');

    const canvas = (await game.$('#stage > canvas' as 'canvas'))!;
    expect(await canvas.evaluate(countColours)).toBeGreaterThan(500);
    await page.keyboard.press('Escape');
    await game.waitForSelector('[role="dialog"][aria-label="Paused"]');
    expect(await page.evaluate(() => scrollY)).toBe(SCROLLED);
    expect(errors).toEqual([]);
  } finally {
    host.close();
    await browser.close();
  }
});
