import type { Page } from '@playwright/test';
import { advance, expect, nextFrame, plugGamepad, seedSave, storedSave, test } from './support';
import { openMenu, OVERWHELMING, press, veteranSave } from './support/campaign';
import { pushByPads, shipsOf, suspendedPair } from './support/twoPilots';

const berthOf = (page: Page) => page.getByRole('group', { name: 'Second pilot' });

async function openHangar(page: Page) {
  await seedSave(page, veteranSave({ suspended: null }));
  await page.goto('./');
  await press(page, 'Hangar');
  await berthOf(page).waitFor();
}

/** In one go, so that the run is held at its first tick. */
async function launch(page: Page) {
  await page.getByRole('button', { name: 'Launch' }).evaluate((button: HTMLElement) => {
    button.click();
    window.breakline.advance(0);
  });
}

async function coursesAfter(page: Page, ticks: number) {
  await advance(page, ticks);
  return (await shipsOf(page)).map(({ vx }) => Math.sign(vx));
}

async function untilHand(page: Page, title: string) {
  await expect.poll(() => openMenu(page)).toBe(title);
  await page.locator('[data-guarded=true]').first().waitFor({ state: 'detached' });
}

test('two pads take up a waiting run, answer only their own cards, and play a sector to its result', async ({
  page,
}) => {
  const route = { map: 'shatter', twist: null, reward: 'rare' };
  await seedSave(
    page,
    veteranSave({
      settings: { damageAssist: 0 },
      suspended: suspendedPair({ ...OVERWHELMING, sector: 2, route }),
    }),
  );
  await page.goto('./');
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  const [first, second] = [await plugGamepad(page), await plugGamepad(page)];
  await first.press('A');
  await expect(page.getByText('Waiting for pilot 2')).toBeVisible();
  await advance(page, 0);
  await first.press('Start');
  expect(await openMenu(page)).toBe('Paused');
  await second.press('A');
  await first.press('A');
  await advance(page, 1);

  for (const [seat, [own, other]] of [
    [first, second],
    [second, first],
  ].entries()) {
    const title = `Rare upgrade for pilot ${seat + 1}`;
    await untilHand(page, title);
    await other.press('A');
    if (seat === 1) await page.keyboard.press('Enter');
    expect(await openMenu(page)).toBe(title);
    await own.press('A');
  }
  await expect.poll(() => openMenu(page)).toBe(null);

  await second.unplug();
  await expect(page.getByText("Pilot 2's gamepad was unplugged.")).toBeVisible();
  expect(await openMenu(page)).toBe('Paused');
  const spare = await plugGamepad(page);
  await spare.press('A');
  await spare.press('Start');
  await first.tilt([-1, 0]);
  await spare.tilt([1, 0]);
  expect(await coursesAfter(page, 20)).toEqual([-1, 1]);

  for (await pushByPads(page, 20_000); (await openMenu(page)) !== 'Result'; await pushByPads(page, 20_000)) {
    const title = (await openMenu(page))!;
    await untilHand(page, title);
    await (title.endsWith('1') ? first : spare).press('A');
    // The next hand is dealt, or the sector goes on.
    await expect.poll(() => openMenu(page)).not.toBe(title);
  }
  const result = page.getByRole('dialog', { name: 'Result' });
  await expect(result.getByRole('heading', { level: 1 })).toHaveText('Victory');
  await expect(result.getByText('Two pilots')).toBeVisible();
  await expect(result.getByRole('list', { name: 'Your build' })).toHaveCount(2);
});

test('a pad joins beside the keyboard and mouse, picks a ship, and can leave', async ({ page }) => {
  await openHangar(page);
  const pad = await plugGamepad(page);
  for (const button of ['A', 'B']) await pad.press(button);
  await expect(berthOf(page)).toContainText('Press a button on a pad');
  for (const button of ['A', 'Right']) await pad.press(button);
  expect((await storedSave(page)).hangar).toMatchObject({ ship: 'vanguard', secondShip: 'wisp' });
  await launch(page);
  await page.keyboard.down('KeyA');
  await pad.tilt([1, 0]);
  expect(await coursesAfter(page, 10)).toEqual([-1, 1]);
  await expect(page.getByRole('meter', { name: 'Hull' })).toHaveCount(2);
});

test('the keyboard joins beside a pad', async ({ page }) => {
  await openHangar(page);
  const pad = await plugGamepad(page);
  await pad.press('Right');
  await page.keyboard.press('Space');
  await expect(berthOf(page)).toContainText('Keyboard and mouse');
  await launch(page);
  await page.keyboard.down('KeyA');
  await pad.tilt([1, 0]);
  expect(await coursesAfter(page, 10)).toEqual([1, -1]);
});

test('two share a keyboard, and the whole of it flies the ship in a game for one', async ({ page }) => {
  await openHangar(page);
  await page.keyboard.press('Slash');
  await launch(page);
  for (const key of ['KeyD', 'ArrowLeft']) await page.keyboard.down(key);
  expect(await coursesAfter(page, 10)).toEqual([1, -1]);
  await page.keyboard.press('Slash');
  await advance(page, 3);
  expect((await shipsOf(page)).map(({ vx }) => Math.abs(vx) > 100)).toEqual([false, true]);

  await page.keyboard.up('KeyD');
  await page.evaluate(() =>
    window.breakline.load({ format: 1, ticks: 100, bodies: [{ kind: 'ship', at: [0, 0] }] }),
  );
  await nextFrame(page);
  expect(await coursesAfter(page, 10)).toEqual([-1]);
});
