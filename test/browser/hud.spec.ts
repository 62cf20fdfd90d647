import AxeBuilder from '@axe-core/playwright';
import { advance, expect, holdAtStart, nextFrame, seedSave, storedSave, test } from './support';
import { openMenu, press, untilSquadReady, veteranSave } from './support/campaign';

async function takeOff(page) {
  await page.addInitScript(holdAtStart);
  await page.goto('./?mode=campaign&seed=1');
  await page.locator('#loading').waitFor({ state: 'detached' });
  await advance(page, 1);
}

test('a squad card drops on a click, says why it cannot, and leaves the keys to the ship', async ({
  page,
}) => {
  await takeOff(page);
  await untilSquadReady(page, 1);
  const card = page.getByRole('button', { name: /^Drop Gunner/ });
  // Supply only trickles in, so the card is refused soon only if its clicks are spending it.
  await expect(async () => {
    await card.click();
    await advance(page, 1);
    await nextFrame(page);
    expect(await card.innerText()).toMatch(/Need \d+/i);
  }).toPass({ intervals: [0] });
  await expect(card).toHaveAttribute('data-ready', 'false');
  await expect(card).not.toBeFocused();
  expect((await new AxeBuilder({ page }).include('.hud').analyze()).violations).toEqual([]);
  await press(page, 'Pause');
  expect(await openMenu(page)).toBe('Paused');
});

test('the tutorial names the rebound key, remembers what is done, and is skipped from Pause', async ({
  page,
}) => {
  await seedSave(page, { progress: {}, settings: { keys: { up: ['KeyI'] } } });
  await takeOff(page);
  await expect(page.locator('.hud-lesson kbd')).toHaveText('I A S D');
  await page.keyboard.down('KeyI');
  await advance(page, 70);
  await expect.poll(async () => (await storedSave(page)).tutorial).toEqual(['fly']);
  await advance(page, 90);
  await expect(page.locator('.hud-lesson')).toContainText(/fire/);
  await page.keyboard.press('Escape');
  await press(page, 'Skip tutorial');
  await expect(page.locator('.hud-lesson')).toHaveCount(0);
});

test('no panel overlaps another or leaves a phone, at the largest text', async ({ page }) => {
  await seedSave(page, veteranSave({ settings: { textSize: 1.5 }, tutorial: [] }));
  await page.goto('./');
  await press(page, /^Continue/);
  await advance(page, 1);
  await expect(page.locator('.hud-banner')).toBeVisible();
  const boxes = await page
    .locator('.hud [data-fades], .hud-pause')
    .evaluateAll((panels) => panels.map((panel) => panel.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(9);
  for (const box of boxes) {
    expect(Math.min(box.left, box.top, 667 - box.right, 375 - box.bottom)).toBeGreaterThanOrEqual(0);
    const touching = boxes.filter(
      ({ left, right, top, bottom }) =>
        left < box.right && right > box.left && top < box.bottom && bottom > box.top,
    );
    expect(touching).toEqual([box]);
  }
});
