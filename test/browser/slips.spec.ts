// Hands that are busy, odd or a little off: a thumb that stays down, a strange pad, a button hit by accident.
import { advance, expect, nextFrame, PHONE, seedSave, storedSave, test, touchScreen } from './support';
import { ALMOST_LEVELLED, openMenu, press, pushUntil, suspendedRun } from './support/campaign';
import { untilSquadReady, veteranSave } from './support/campaign';
import { drift } from './support/ship';

async function open(page, settings = {}) {
  const suspended = suspendedRun(ALMOST_LEVELLED);
  await seedSave(page, veteranSave({ settings: { damageAssist: 0, ...settings }, suspended }));
  await page.goto('./');
  await page.locator('#loading').waitFor({ state: 'detached' });
}

async function pointOn(control, share = 0.5) {
  await expect(control).toBeEnabled();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width * share, y: y + height / 2 };
}

async function spendsSupply(page, act) {
  await untilSquadReady(page, 0);
  const supply = async () => Number(await page.locator('.hud-supply > b').textContent());
  const before = await supply();
  await act();
  await advance(page, 1);
  // The HUD reads the run a few times a second.
  for (let frames = 0; frames < 6; frames++) await nextFrame(page);
  return (await supply()) < before;
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('with the flying thumb down, a second finger works every kind of control', async ({ page }) => {
    await open(page);
    await press(page, 'Continue');
    await advance(page, 1);
    const screen = await touchScreen(page);
    const button = (name) => page.getByRole('button', { name, exact: true });
    const swipe = async (from, ...path) => {
      await screen.down(1, from);
      for (const point of path) await screen.move(1, point);
      await screen.up(1);
      await nextFrame(page);
    };
    const tap = async (control, share?) => swipe(await pointOn(control, share));

    await screen.down(0, { x: 120, y: 300 });
    await screen.move(0, { x: 60, y: 300 });
    await pushUntil(page, 'Level up');
    // One sweep of orbs can bring several levels.
    while (await openMenu(page)) await tap(page.locator('.card').first());

    await tap(button('Pause'));
    await tap(button('Settings'));
    await tap(page.getByRole('switch', { name: 'Auto-aim' }));
    await expect(page.getByRole('switch', { name: 'Auto-aim' })).toBeChecked();
    await tap(page.getByRole('tab', { name: 'Sound' }));
    const slider = page.getByRole('slider', { name: 'Master volume' });
    await tap(slider, 0.5);
    await expect(slider).toHaveValue('50');
    await swipe(await pointOn(slider), await pointOn(slider, 0.3), await pointOn(slider, 0.2));
    await expect.poll(async () => (await storedSave(page)).settings.volumes.master).toBe(0.2);

    await tap(page.getByRole('tab', { name: 'Controls' }));
    const cell = await pointOn(button('Thrust up, key 1: W'));
    await swipe(cell, { ...cell, y: cell.y - 40 }, { ...cell, y: cell.y - 80 });
    expect(await page.getByRole('tabpanel').evaluate((panel) => panel.scrollTop)).toBeCloseTo(80, -1);
    await expect(page.locator('[data-state=waiting]'), 'a swipe presses nothing').toHaveCount(0);

    await tap(button('Back'));
    await tap(button('Resume'));
    expect(await openMenu(page)).toBeNull();
    expect(await drift(page), 'the thumb still flies').toBe('left');
  });

  test('a tap on a squad card spends supply, and a thumb that drags from it flies', async ({ page }) => {
    await open(page);
    await press(page, 'Continue');
    const screen = await touchScreen(page);
    const card = page.locator('.hud-card').first();
    await untilSquadReady(page, 0);
    const from = await pointOn(card);
    const drag = async () => {
      await screen.down(0, from);
      await screen.move(0, { ...from, y: from.y - 60 });
      await expect(page.locator('.touch-stick-thrust')).toHaveAttribute('data-held');
      await screen.up(0);
    };
    expect(await spendsSupply(page, drag)).toBe(false);
    const secondFinger = async () => {
      await screen.down(0, { x: 80, y: 300 });
      await screen.down(1, from);
      await screen.up(1);
    };
    expect(await spendsSupply(page, secondFinger)).toBe(true);
  });
});

test('thrust on Enter, Space and R leaves those keys to the menus', async ({ page }) => {
  await open(page, { keys: { up: ['Enter'], down: ['Space'], left: ['KeyR'] } });
  const { keyboard } = page;
  await keyboard.press('Enter');
  await advance(page, 1);
  await keyboard.press('Escape');
  expect(await openMenu(page)).toBe('Paused');
  await keyboard.press('Space');
  expect(await openMenu(page)).toBeNull();

  await pushUntil(page, 'Level up');
  const reroll = page.getByRole('button', { name: /^Reroll/ });
  await expect(reroll).toBeEnabled();
  await keyboard.press('KeyR');
  await expect(reroll).toContainText('(1)');
});

test('a low shot, Back and the end of full screen cost the player nothing', async ({ page }) => {
  await open(page);
  const { mouse } = page;
  await press(page, 'Continue');
  await untilSquadReady(page, 0);
  const card = await pointOn(page.locator('.hud-card').first());
  const shootLow = async () => {
    await mouse.click(card.x, 200);
    await advance(page, 5);
    await mouse.click(card.x, card.y);
  };
  expect(await spendsSupply(page, shootLow)).toBe(false);

  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'] as const)
    await session.send('Input.dispatchMouseEvent', { type, button: 'back', x: 300, y: 200, clickCount: 1 });
  await nextFrame(page);
  expect(await page.evaluate(() => history.state), "the mouse's Back button").not.toBeNull();
  expect(await openMenu(page)).toBeNull();
  await page.goBack();
  await expect.poll(() => openMenu(page), "the browser's Back").toBe('Paused');

  await press(page, 'Settings');
  await page.getByRole('tab', { name: 'Display' }).click();
  // The browser grants it a moment after the click.
  const fullScreen = page.getByRole('switch', { name: 'Full screen' });
  await fullScreen.click();
  await expect(fullScreen).toBeChecked();
  await press(page, 'Back');
  await press(page, 'Resume');
  // What Esc does there, with no key event.
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => openMenu(page)).toBe('Paused');

  await press(page, 'Quit to title');
  await page.evaluate(() => history.back());
  await page.waitForURL('about:blank');
});

test('a pad whose triggers are axes neither fires nor takes the aim from the mouse', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const buttons = [{ pressed: false }, { pressed: false }, { pressed: true }];
    const pad = { id: 'Odd', index: 0, connected: true, mapping: '', axes: [0, 0, -1, 0, 0, -1], buttons };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  await expect(page.locator('html')).toHaveAttribute('data-device', 'gamepad');
  expect(await drift(page)).toBe('still');
  await page.mouse.move(333, 20);
  await page.mouse.down();
  expect(await drift(page), 'recoil').toBe('down');
});
