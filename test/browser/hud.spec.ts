import { advance, expect, holdAtStart, nextFrame, PHONE, seedSave, storedSave, test } from './support';
import { accessibilityFaults } from './support/axe';
import { openMenu, press, untilSquadReady, veteranSave } from './support/campaign';
import { belowFloors } from './support/floors';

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
  expect(await accessibilityFaults(page, '.hud')).toEqual([]);
  await press(page, 'Pause');
  expect(await openMenu(page)).toBe('Paused');
});

test('the tutorial names the rebound key, remembers what is done, and is skipped from Pause', async ({
  page,
}) => {
  await seedSave(page, { progress: {}, settings: { keys: { up: ['KeyI'] } } });
  await takeOff(page);
  await expect(page.locator('.hud-lesson kbd')).toHaveText('I A S D');
  await expect(page.locator('.hud-lesson button'), 'nothing for a low shot to press').toHaveCount(0);
  await page.keyboard.down('KeyI');
  await advance(page, 70);
  await expect.poll(async () => (await storedSave(page)).tutorial).toEqual(['fly']);
  await advance(page, 90);
  await expect(page.locator('.hud-lesson')).toContainText(/fire/);
  await page.keyboard.press('Escape');
  await press(page, 'Skip tutorial');
  await expect(page.locator('.hud-lesson')).toHaveCount(0);
});

/** `.touch-buttons` is the whole corner that is kept for them, however many there are. */
async function expectRoomForAll(page) {
  const { width, height } = page.viewportSize();
  expect(await belowFloors(page)).toEqual([]);
  const boxes = await page
    .locator('.hud [data-fades], .hud-pause, .touch-pause, .touch-buttons, .touch-stick-thrust')
    .filter({ visible: true })
    .evaluateAll((panels) =>
      panels.map((panel) => ({ name: panel.className, ...panel.getBoundingClientRect().toJSON() })),
    );
  for (const name of ['hud-vitals', 'hud-headline', 'hud-score', 'hud-squads'])
    expect(boxes.map((box) => box.name).join(' ')).toContain(name);
  for (const box of boxes) {
    expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThanOrEqual(0);
    const touching = boxes.filter(
      ({ left, right, top, bottom }) =>
        left < box.right && right > box.left && top < box.bottom && bottom > box.top,
    );
    expect(touching).toEqual([box]);
  }
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test('every mode is on the title without scrolling', async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    await page.goto('./');
    await expect(page.getByRole('button', { name: 'Lab' })).toBeInViewport({ ratio: 1 });
  });

  for (const textSize of [1, 1.5]) {
    test(`the HUD is legible and nothing overlaps, either way up, at text size ${textSize}`, async ({
      page,
    }) => {
      await seedSave(page, veteranSave({ settings: { textSize }, tutorial: [] }));
      await page.goto('./');
      for (const name of ['Play anyway', /^Continue/]) await page.getByRole('button', { name }).tap();
      await advance(page, 1);
      await expect(page.locator('.hud-banner')).toBeVisible();
      await expectRoomForAll(page);
      const cards = (await page.locator('.hud-squads').boundingBox())!;
      expect(cards.x, "clear of the flying thumb's half").toBeGreaterThan(375 / 2);

      await page.setViewportSize(PHONE.viewport);
      await expectRoomForAll(page);
      await page.mouse.move(300, 200);
      await expect(page.locator('.hud-pause')).toBeVisible();
      await expectRoomForAll(page);
    });

    test(`two pilots leave the middle of the screen clear, at text size ${textSize}`, async ({ page }) => {
      const hangar = { wingmate: 'expert', secondShip: 'wisp' };
      await seedSave(page, veteranSave({ settings: { textSize }, suspended: null, hangar }));
      await page.goto('./');
      for (const name of ['Play anyway', 'Play']) await page.getByRole('button', { name, exact: true }).tap();
      await advance(page, 1);
      await expectRoomForAll(page);
      const headline = (await page.locator('.hud-headline').boundingBox())!;
      expect(headline.y + headline.height).toBeLessThan(0.4 * 667);
      await page.setViewportSize(PHONE.viewport);
      await expectRoomForAll(page);
    });

    test(`Flood's fifth card fits too, at text size ${textSize}`, async ({ page }) => {
      await seedSave(page, { progress: {}, settings: { textSize } });
      await page.goto('./');
      for (const name of ['Play anyway', /^Flood/, 'Launch']) await page.getByRole('button', { name }).tap();
      await advance(page, 1);
      await expect(page.locator('.hud-card')).toHaveCount(5);
      await expectRoomForAll(page);
      await page.setViewportSize(PHONE.viewport);
      await expectRoomForAll(page);
    });
  }
});
