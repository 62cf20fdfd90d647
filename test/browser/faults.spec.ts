import { readFileSync } from 'node:fs';
import {
  advance,
  expect,
  frameOf,
  holdAtStart,
  plugGamepad,
  seedSave,
  storedSave,
  test,
  untilRunning,
} from './support';
import { openMenu, press, veteranSave } from './support/campaign';

async function flying(page) {
  await page.goto('./?mode=campaign&seed=1');
  await page.locator('#loading').waitFor({ state: 'detached' });
  await page.waitForFunction(() => window.breakline.frame()!.tick > 0);
}

async function resumes(page) {
  const { tick } = await frameOf(page);
  await press(page, 'Resume');
  await page.waitForFunction((paused) => window.breakline.frame()!.tick > paused, tick);
}

test('losing the focus, a hidden tab and an unplugged pad each pause', async ({ page }) => {
  await flying(page);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await openMenu(page)).toBe('Paused');
  await resumes(page);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
  expect(await openMenu(page)).toBe('Paused');
  await resumes(page);

  const pad = await plugGamepad(page);
  await pad.tilt([1, 0]);
  await pad.unplug();
  expect(await openMenu(page)).toBe('Paused');
  await expect(page.getByRole('status')).toContainText('unplugged');
  await resumes(page);
});

test('a lost WebGL context pauses, and the run comes back whole', async ({ page }) => {
  await flying(page);
  const loser = await page.evaluateHandle(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('#stage canvas')!;
    return (canvas.getContext('webgl2') ?? canvas.getContext('webgl'))!.getExtension('WEBGL_lose_context')!;
  });
  await loser.evaluate((extension) => extension.loseContext());
  await expect(page.getByRole('heading', { name: 'The picture was interrupted' })).toBeVisible();
  const lost = await frameOf(page);
  await loser.evaluate((extension) => extension.restoreContext());
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  expect(await frameOf(page)).toEqual(lost);
  await resumes(page);
});

test('an unexpected error, in play or in a menu, is explained, and the save is intact', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/on purpose/);
  await seedSave(page, veteranSave());
  await page.goto('./');
  await press(page, 'Continue');
  await page.evaluate(() => reportError(new Error('Thrown on purpose')));
  await expect(page.getByText('Thrown on purpose')).toBeVisible();
  await press(page, 'Carry on');
  await resumes(page);

  await page.keyboard.press('Escape');
  await press(page, 'Quit to title');
  const saved = await storedSave(page);
  expect(saved.suspended.checkpoint).toEqual(veteranSave().suspended.checkpoint);
  await page.evaluate(() => {
    Date.prototype.toLocaleDateString = () => {
      throw new Error('Drawn wrongly on purpose');
    };
  });
  await press(page, 'Daily');
  await expect(page.getByText('Drawn wrongly on purpose')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export save')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(saved);
  await press(page, 'Carry on');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
});

test('the page says so when its script does not arrive', async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await page.unrouteAll();
  await press(page, 'Reload');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('without its renderer the game says so, and can still be advanced', async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.addInitScript(holdAtStart);
  await page.route('**/createRenderer-*.js', (route) => route.abort());
  await page.goto('./?mode=campaign&seed=1&bot=expert');
  await expect(page.getByRole('heading', { name: 'Breakline could not load' })).toBeVisible();
  await untilRunning(page);
  expect((await advance(page, 120)).tick).toBe(120);
});

test('a damaged save is reported and kept, and the game plays', async ({ page }) => {
  await seedSave(page, '{"format": 1, "progr');
  await flying(page);
  await expect(page.getByRole('status')).toContainText('Your save is damaged');
  expect(await page.evaluate(() => localStorage.getItem('breakline:save'))).toBe('{"format": 1, "progr');
});

test('turning a phone upright pauses, and asks for it to be turned back', async ({ page }) => {
  await flying(page);
  await page.setViewportSize({ width: 375, height: 667 });
  await expect(page.getByRole('heading', { name: 'Rotate your device' })).toBeVisible();
  expect(await frameOf(page)).toMatchObject({ paused: true });
  await page.setViewportSize({ width: 667, height: 375 });
  await resumes(page);
});
