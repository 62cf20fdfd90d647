import type { Page } from '@playwright/test';
import { expect, holdAtStart, nextFrame, seedSave, test, untilRunning } from './support';

/** Advances in small steps with a frame after each, so that the effects really run. */
async function hashAfterFight(page: Page, settings: object) {
  await seedSave(page, { settings });
  await page.addInitScript(holdAtStart);
  await page.goto('./?mode=campaign&seed=7&bot=expert');
  await page.locator('#loading').waitFor({ state: 'detached' });
  const frame = await page.evaluate(async () => {
    window.breakline.advance(600);
    for (let step = 0; step < 20; step++) {
      window.breakline.advance(12);
      await new Promise(requestAnimationFrame);
    }
    return window.breakline.frame()!;
  });
  await page.evaluate(() => localStorage.clear());
  await page.close();
  return { tick: frame.tick, hash: frame.hash };
}

test('the state is the same with effects at full and off', async ({ context }) => {
  const full = await hashAfterFight(await context.newPage(), { effects: 1, shake: 1, flash: 1 });
  const off = await hashAfterFight(await context.newPage(), { effects: 0, shake: 0, flash: 0 });
  expect(full.tick).toBe(840);
  expect(off).toEqual(full);
});

test.describe('on a high-density screen', () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 480, height: 270 } });

  test('the canvas has every pixel, and follows a resize', async ({ page }) => {
    await page.goto('./?mode=campaign&seed=1');
    await untilRunning(page);
    await page.evaluate(() => window.breakline.advance(1));
    const canvas = page.locator('#stage canvas');
    const sizes = () =>
      canvas.evaluate((it: HTMLCanvasElement) => [it.width, it.height, it.clientWidth, it.clientHeight]);
    await expect.poll(sizes).toEqual([960, 540, 480, 270]);
    await page.setViewportSize({ width: 600, height: 240 });
    await nextFrame(page);
    await expect.poll(sizes).toEqual([1200, 480, 600, 240]);
  });
});
