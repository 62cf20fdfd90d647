// A Flood, played by real events from each device.
import type { Page } from '@playwright/test';
import { advance, expect, holdAtStart, nextFrame, PHONE, plugGamepad, storedSave, test } from './support';
import { press } from './support/campaign';
import { countLime } from './support/pixels';

const worksCard = (page: Page) => page.locator('[data-works=true]');

async function openFlood(page: Page, tide: number) {
  await page.addInitScript(holdAtStart);
  await page.goto(`./?mode=flood&tide=${tide}&seed=1`);
  await page.locator('#loading').waitFor({ state: 'detached' });
  await nextFrame(page);
}

/** Steps the run, and says where the ship and the pieces of wall are. A waiting card is taken by its key. */
async function look(page: Page, ticks: number) {
  const seen = await page.evaluate((count) => {
    window.breakline.advance(count);
    const { bodies, paused } = window.breakline.frame()!;
    const pieces = bodies.filter(({ kind }) => kind === 'barricade');
    return { paused, pieces, ship: bodies.find(({ kind }) => kind === 'ship')! };
  }, ticks);
  if (seen.paused) {
    await page.locator('[data-guarded=true]').first().waitFor({ state: 'detached' });
    await page.keyboard.press('1');
  }
  return seen;
}

test('the tide breaches the wall, and the keys fly to the breach and rebuild it', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openFlood(page, 5000);
  // With the mouse in use the ship holds its fire, so the wall is left to the tide.
  await page.mouse.move(320, 100);
  const { pieces: wall } = await look(page, 1);
  let seen = await look(page, 1200);
  while (seen.pieces.length === wall.length) seen = await look(page, 180);
  await expect(page.locator('.hud-objective')).toContainText(/rebuild/i);

  const fallen = wall.filter(({ id }) => !seen.pieces.some((piece) => piece.id === id));
  const gap = fallen[4];
  while (Math.hypot(gap.x - seen.ship.x, gap.y - seen.ship.y) > 28) {
    const [across, down] = [gap.x - seen.ship.x, gap.y - seen.ship.y];
    const key = Math.abs(across) > Math.abs(down) ? (across > 0 ? 'd' : 'a') : down > 0 ? 's' : 'w';
    await page.keyboard.down(key);
    await page.keyboard.press('Space');
    seen = await look(page, 15);
    await page.keyboard.up(key);
  }
  await expect(worksCard(page)).toContainText('Rebuild');
  await page.keyboard.press('f');
  const { pieces } = await look(page, 2);
  expect(pieces.filter(({ x, y }) => x === gap.x && y === gap.y)).toMatchObject([{ kind: 'barricade' }]);
});

test.describe('with every pixel drawn', () => {
  // The squarer the window, the smaller the tide that is drawn as points.
  test.use({ fillsPixels: true, viewport: { width: 400, height: 380 } });

  test('the battlefield still shows after a tide that was seen from afar', async ({ page }) => {
    await page.addInitScript(() => {
      const { prototype } = WebGLRenderingContext;
      const { drawArrays } = prototype;
      prototype.drawArrays = function (mode, ...range) {
        if (mode === this.POINTS) document.body.dataset.points = 'drawn';
        drawArrays.call(this, mode, ...range);
      };
    });
    await openFlood(page, 100_000);
    await advance(page, 900);
    await expect(page.locator('body')).toHaveAttribute('data-points', 'drawn');
    await page.keyboard.press('Escape');
    for (const name of ['End run', 'End run', 'Title']) await press(page, name);
    await expect.poll(() => page.evaluate(countLime)).toBeGreaterThan(20);
  });
});

async function expectToBuild(page: Page, ask: () => Promise<unknown>) {
  const before = await look(page, 1);
  await ask();
  expect((await look(page, 2)).pieces.length).toBeGreaterThan(before.pieces.length);
}

test('a click on its card builds a barricade, and so does the gamepad', async ({ page }) => {
  await openFlood(page, 2000);
  await expectToBuild(page, () => worksCard(page).click());
  const pad = await plugGamepad(page);
  await pad.tilt([0, -1]);
  await advance(page, 40);
  await pad.tilt([0, 0]);
  await expectToBuild(page, () => pad.press('Y'));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on its card builds a barricade', async ({ page }) => {
    await openFlood(page, 2000);
    await expectToBuild(page, () => worksCard(page).tap());
  });

  test('the menu preselects a tide, and keeps another that is chosen', async ({ page }) => {
    await page.goto('./');
    await press(page, 'Flood');
    await expect(page.locator('.feature[aria-pressed=true]')).toHaveCount(1);
    expect([2000, 5000, 20_000, 100_000]).toContain((await storedSave(page)).hangar.tide);
    await page.getByRole('button', { name: '100,000' }).tap();
    await page.reload();
    await press(page, 'Flood');
    await expect(page.locator('.feature[aria-pressed=true]')).toContainText('100,000');
  });
});
