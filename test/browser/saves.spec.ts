import { readFileSync } from 'node:fs';
import { expect, PHONE, seedSave, storedSave, test } from './support';
import { dropFile, openMenu, press, veteranSave } from './support/campaign';

const untilTick = (page, tick) =>
  page.waitForFunction((wanted) => window.breakline.frame()!.tick > wanted, tick);

test('a reload keeps what a run earned, and a second tab asks before it ends one', async ({
  page,
  context,
}) => {
  await seedSave(context, veteranSave({ suspended: null, settings: { autoAim: true, autoFire: true } }));
  await page.goto('./');
  await press(page, 'Daily');
  await press(page, 'Launch');
  await page.waitForFunction(() => /[1-9]/.test(document.querySelector('.hud-score b')!.textContent!));
  await page.reload();
  await expect(page.getByRole('button', { name: 'Continue' })).toContainText('Daily · Sector 1');
  const { progress } = await storedSave(page);
  expect(progress.totals.kills).toBeGreaterThan(veteranSave().progress.totals.kills);

  await press(page, 'Continue');
  await untilTick(page, 0);
  await page.keyboard.press('Escape');
  const second = await context.newPage();
  await second.goto('./');
  await press(second, 'Play a new run');
  await press(second, 'Start');
  await second.close();
  await expect(page.getByRole('status')).toContainText('ended in another tab');
  expect(await openMenu(page)).toBe('Title');
});

test("Erase stops another tab's run, and a second Erase leaves the backup to be restored", async ({
  page,
  context,
}) => {
  await seedSave(context, veteranSave());
  await page.goto('./');
  await press(page, 'Continue');
  await page.keyboard.press('Escape');

  const second = await context.newPage();
  await second.goto('./');
  await press(second, 'Settings');
  await second.getByRole('tab', { name: 'Save' }).click();
  const earned = await storedSave(second);
  for (const name of ['Erase save', 'Erase', 'Erase save', 'Erase']) await press(second, name);
  await expect(page.getByRole('status')).toContainText('replaced in another tab');
  expect(await openMenu(page)).toBe('Title');
  for (const name of ['Restore backup', 'Restore']) await press(second, name);
  expect(await storedSave(second)).toEqual(earned);
});

test('an open Daily page follows midnight, and the Hangar after a custom map launches that map', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-01T23:59:59Z');
  await page.goto('./');
  await press(page, 'Daily');
  await expect(page.getByText('1 March 2027')).toBeVisible();
  await page.clock.setFixedTime('2027-03-02T00:00:01Z');
  await expect(page.getByText('2 March 2027')).toBeVisible();

  await page.evaluate(dropFile, ['mine.tmx', readFileSync('test/fixtures/map-format-1.tmx', 'utf8')]);
  await page.waitForFunction(() => window.breakline.frame());
  await page.keyboard.press('Escape');
  await press(page, 'End run');
  await press(page, 'End run');
  await page.keyboard.press('Escape');
  await press(page, 'Hangar');
  await press(page, 'Launch');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Custom map');
});

test.describe('on an iPhone, in another site’s frame', () => {
  test.use(PHONE);

  test('the title warns that the save will not last, and a first tap only reads a troop', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    });
    await page.goto('./');
    await page.getByRole('button', { name: 'Custom map' }).tap();
    await expect(page.locator('input[type=file]'), 'a filter would grey out maps').toHaveJSProperty(
      'accept',
      '',
    );
    for (const name of ['Back', 'Hangar']) await page.getByRole('button', { name }).tap();
    await expect(page.getByText('forgets your progress'), 'not in a frame').toHaveCount(0);
    const gunner = page.getByRole('button', { name: 'Gunner' });
    await gunner.tap();
    await expect(page.getByRole('group', { name: 'Details' })).toContainText(/Gunner.*Tap again to leave/);
    await expect(gunner).toHaveAttribute('aria-pressed', 'true');
    await gunner.tap();
    await expect(gunner).toHaveAttribute('aria-pressed', 'false');

    const address = page.url();
    const host = address.replace('127.0.0.1', 'localhost');
    await page.goto(host);
    await page.locator('#loading').waitFor({ state: 'detached' });
    await page.setContent(`<iframe src="${address}" width="640" height="350"></iframe>`);
    const game = page.frameLocator('iframe');
    await expect(game.getByText('forgets your progress')).toBeVisible();
    await Promise.all([
      page.waitForEvent('download'),
      game.getByRole('button', { name: 'Export save' }).click(),
    ]);
  });
});
