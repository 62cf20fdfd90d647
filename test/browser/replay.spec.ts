import { expect, frameOf, nextFrame, PHONE, plugGamepad, test, touchScreen } from './support';
import { accessibilityFaults } from './support/axe';
import { openMenu } from './support/campaign';
import { belowFloors } from './support/floors';
import { LOST_RUN, playToResult, untilShowing } from './support/replay';

const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });

test.beforeEach(async ({ page }) => {
  await page.goto(`./?${LOST_RUN}`);
  await playToResult(page);
});

test('keys and a mouse replay a loss, mark its blow, and leave the result as it was', async ({ page }) => {
  const before = await frameOf(page);
  const killer = await page.locator('.killer b').textContent();
  const written = await page.evaluateHandle(() => {
    const texts = new Set();
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...rest) {
      texts.add(text);
      fillText.call(this, text, ...rest);
    };
    return texts;
  });
  await page.keyboard.press('KeyV');
  await page.keyboard.press('Space');
  await expect(buttonOf(page, 'Play')).toBeFocused();
  await untilShowing(page);
  await page.keyboard.press('Comma');
  await expect(buttonOf(page, 'Speed 0.5×')).toBeVisible();
  expect(await written.evaluate((texts) => [...texts])).toEqual([]);

  const time = page.getByRole('slider', { name: 'Time' });
  const { width } = await time.boundingBox();
  await time.click({ position: { x: width - 2, y: 10 } });
  await expect(time).toHaveAttribute('aria-valuetext', '10.0 seconds');
  await untilShowing(page);
  expect(await written.evaluate((texts) => [...texts])).toEqual([`Killing blow: ${killer}`.toUpperCase()]);

  await page.keyboard.press('Escape');
  await expect(buttonOf(page, 'Replay')).toBeFocused();
  await expect(page.locator('#stage canvas')).toHaveCount(1);
  expect(await frameOf(page)).toEqual(before);
});

test('a gamepad alone opens the replay, pauses it, moves along it and leaves', async ({ page }) => {
  const pad = await plugGamepad(page);
  for (const button of ['Left', 'A', 'Start']) await pad.press(button);
  await expect(buttonOf(page, 'Play')).toBeFocused();
  const time = page.getByRole('slider', { name: 'Time' });
  const start = Number(await time.inputValue());
  for (const button of ['Right', 'A', 'Right', 'Right', 'Right']) await pad.press(button);
  await expect(buttonOf(page, 'Speed 0.5×')).toBeVisible();
  await expect(time).toHaveValue(String(start + 2));
  await pad.press('A');
  await expect(buttonOf(page, 'Pause')).toBeVisible();
  await pad.press('B');
  expect(await openMenu(page)).toBe('Result');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a finger drags along the replay, whose controls are large enough and pass axe', async ({ page }) => {
    await buttonOf(page, 'Replay').tap();
    const time = page.getByRole('slider', { name: 'Time' });
    const { x, y, width, height } = await time.boundingBox();
    const screen = await touchScreen(page);
    await screen.down(0, { x: x + width / 4, y: y + height / 2 });
    await screen.move(0, { x: x + width / 2, y: y + height / 2 });
    await screen.up(0);
    await nextFrame(page);
    await expect(time).toHaveAttribute('aria-valuetext', '5.0 seconds');
    await untilShowing(page);
    expect(await belowFloors(page)).toEqual([]);
    expect(await accessibilityFaults(page, '.replay')).toEqual([]);
    await buttonOf(page, 'Back').tap();
    expect(await openMenu(page)).toBe('Result');
  });
});
