// The troubles that players report of other games embedded on itch.io. Each test also checks that the game
// asked for nothing outside its own folder.
import type { Page } from '@playwright/test';
import { advance, expect, frameOf, nextFrame, plugGamepad, storedSave } from './support';
import { IN_PLACE, test } from './support/embedded';
import { SCROLLED } from './support/itchHost';
import { drift, stageShip } from './support/ship';

const CAMPAIGN = { query: 'mode=campaign&seed=1' };
const SCROLL_KEYS = ['ArrowDown', 'Space', 'PageDown', 'End', 'ArrowUp', 'PageUp', 'Home'];

/** Notes every scroll of the host page, so that one up cannot hide one down. */
async function watchScrolling(page: Page) {
  await nextFrame(page);
  const seen = await page.evaluateHandle(() => {
    const positions: number[] = [];
    addEventListener('scroll', () => positions.push(scrollY));
    return positions;
  });
  return async () => (await nextFrame(page), seen.jsonValue());
}

test('keys and the wheel leave the host page still, and a right click opens no menu', async ({
  page,
  embed,
}) => {
  const game = await embed();
  expect(await page.evaluate(() => scrollY)).toBe(SCROLLED);
  const scrolls = await watchScrolling(page);

  await game.getByRole('button', { name: 'Settings' }).click(IN_PLACE);
  await game.getByRole('tab', { name: 'Controls' }).click(IN_PLACE);
  const panel = game.getByRole('tabpanel');
  await panel.hover();
  await page.mouse.wheel(0, 3000);
  await expect.poll(() => panel.evaluate((element) => element.scrollTop)).toBeGreaterThan(100);
  await page.mouse.wheel(0, 3000);
  for (const key of SCROLL_KEYS) await page.keyboard.press(key);
  expect(await scrolls(), 'in a menu').toEqual([]);

  await stageShip(game);
  for (const key of SCROLL_KEYS) await page.keyboard.press(key);
  await page.mouse.wheel(0, 300);
  expect(await scrolls(), 'in play').toEqual([]);

  const menus = await game.evaluateHandle(() => {
    const opened: boolean[] = [];
    addEventListener('contextmenu', (event) => opened.push(!event.defaultPrevented));
    return opened;
  });
  await page.mouse.click(300, 150, { button: 'right' });
  expect(await menus.jsonValue()).toEqual([false]);

  await page.getByLabel('Comment').hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(scrolls, 'outside the frame the page does scroll').not.toEqual([]);
});

test('a click outside pauses, a click inside restores the keyboard, and nothing sticks', async ({
  page,
  embed,
}) => {
  const game = await embed();
  const comment = page.getByLabel('Comment');
  await stageShip(game);

  await test.step('fire released outside the frame', async () => {
    await page.mouse.move(333, 300);
    await page.mouse.down();
    expect(await drift(game)).toBe('up');
    // A captured mouse reports its release from anywhere. Scripted events ignore capture across frames,
    // which stages the worst case: the release is lost, and must be noticed when the pointer returns.
    expect(await game.locator('#stage canvas').evaluate((canvas) => canvas.hasPointerCapture(1))).toBe(true);
    await page.mouse.move(333, 365);
    await page.mouse.up();
    await page.mouse.move(333, 300);
    await nextFrame(game);
    expect(await drift(game)).toBe('still');
  });

  await test.step('thrust released outside the frame', async () => {
    await page.keyboard.down('KeyD');
    expect(await drift(game)).toBe('right');
    await comment.click(IN_PLACE);
    await page.keyboard.up('KeyD');
    await expect(game.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  });

  await test.step('a click on nothing in particular brings the keys back', async () => {
    await page.mouse.click(3, 3);
    await page.keyboard.press('Escape');
    await expect(game.getByRole('dialog')).toBeHidden();
    expect(await drift(game)).toBe('still');
    await page.keyboard.down('KeyA');
    expect(await drift(game)).toBe('left');
    await expect(comment).toHaveValue('');
  });
});

test('thrust and fire released after death do not carry into the next run', async ({ page, embed }) => {
  const game = await embed(CAMPAIGN);
  await page.mouse.move(333, 60);
  await page.mouse.down();
  await page.keyboard.down('KeyA');
  while (!(await game.getByRole('dialog', { name: 'Result' }).isVisible())) {
    await advance(game, 60_000);
    await nextFrame(game);
    // A scripted click, which leaves the real button and key down.
    await game
      .locator('.card:not([aria-disabled=true])')
      .evaluateAll((cards: HTMLElement[]) => cards[0]?.click());
  }
  await page.keyboard.up('KeyA');
  await page.mouse.up();
  await game.getByRole('button', { name: 'Play again' }).click(IN_PLACE);
  expect(await frameOf(game)).toMatchObject({ paused: false });
  expect(await drift(game)).toBe('still');
});

test('keys go by position on AZERTY, and prompts learn what is printed on them', async ({ page, embed }) => {
  const game = await embed();
  const session = await page.context().newCDPSession(page);
  await stageShip(game);
  await page.mouse.click(333, 100, { button: 'middle' });
  for (const [code, key, expected] of [
    ['KeyW', 'z', 'up'],
    ['KeyA', 'q', 'left'],
    ['KeyZ', 'w', 'still'],
  ]) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
    expect(await drift(game)).toBe(expected);
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
  }
  await page.keyboard.press('Escape');
  await expect(game.getByRole('list', { name: 'Controls' })).toContainText('Z Q S D');
});

test.describe('with third-party cookies blocked and gamepads denied', () => {
  test.use({ blockThirdParties: true });

  test('it starts and plays', async ({ page, embed, expectedErrors }) => {
    expectedErrors.push(/Permissions policy violation: gamepad/);
    const game = await embed({ allow: "gamepad 'none'" });
    await expect(game.evaluate(() => localStorage.length)).rejects.toThrow(/SecurityError/);
    await expect(game.evaluate(() => navigator.getGamepads())).rejects.toThrow(/SecurityError/);
    await game.getByRole('button', { name: 'Play', exact: true }).click(IN_PLACE);
    expect((await advance(game, 60)).tick).toBeGreaterThanOrEqual(60);
    await page.keyboard.down('KeyS');
    expect(await drift(game)).toBe('down');
  });
});

test('a browser that is too old is told so, and the game does not start', async ({ page, host }) => {
  await page.addInitScript(() => Reflect.deleteProperty(HTMLElement.prototype, 'inert'));
  await page.goto(`${host.folderOf()}index.html`, { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText(/too old.*It needs Chrome \d+, Firefox \d+, Safari/);
  await page.waitForFunction(() => document.readyState === 'complete');
  expect(await page.evaluate(() => 'breakline' in window)).toBe(false);
});

test("the save survives a new upload, and other games' keys are untouched", async ({ embed }) => {
  const others = { save: '{"coins":7}', settings: 'loud' };
  const first = await embed({ upload: '1001' });
  await first.evaluate((entries) => void Object.assign(localStorage, entries), others);
  await first.getByRole('button', { name: 'Settings' }).click(IN_PLACE);
  await first.getByRole('switch', { name: 'Auto-aim' }).click(IN_PLACE);
  expect((await storedSave(first)).settings.autoAim).toBe(true);

  const second = await embed({ upload: '2002' });
  await second.getByRole('button', { name: 'Settings' }).click(IN_PLACE);
  await expect(second.getByRole('switch', { name: 'Auto-aim' })).toBeChecked();
  const stored = await second.evaluate(() => Object.entries(localStorage));
  expect(Object.fromEntries(stored.filter(([key]) => !key.startsWith('breakline:')))).toEqual(others);
});

test('a worn stick leaves the ship still, and unplugging pauses and lets go', async ({ embed }) => {
  const game = await embed();
  await stageShip(game);
  const pad = await plugGamepad(game);
  await pad.tilt([1, 0]);
  expect(await drift(game)).toBe('right');
  await pad.tilt([0.15, -0.15], [0.15, 0.15]);
  expect(await drift(game)).toBe('still');

  await pad.tilt([1, 0]);
  await pad.unplug();
  await expect(game.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect(await drift(game)).toBe('still');

  const another = await plugGamepad(game, 'Another pad (STANDARD GAMEPAD)');
  await another.tilt([0, 1]);
  expect(await drift(game)).toBe('down');
});

test('the picture follows the frame as it is resized, and the battle does not', async ({ page, embed }) => {
  const game = await embed();
  const battle = () => stageShip(game, { kind: 'brute', at: [120, 0] }, { kind: 'sniper', at: [0, 90] });
  await battle();
  const { hash } = await advance(game, 300);

  await battle();
  for (const [width, height] of [
    [1260, 400],
    [640, 520],
  ]) {
    await page.setViewportSize({ width, height });
    const frameBox = () => page.locator('iframe').boundingBox();
    await expect(async () =>
      expect(await game.locator('#stage canvas').boundingBox()).toEqual(await frameBox()),
    ).toPass();
    await advance(game, 150);
  }
  expect((await frameOf(game)).hash).toBe(hash);
});
