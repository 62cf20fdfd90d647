import { readFileSync } from 'node:fs';
import { CONTENT } from '../../src/content';
import { weaponFigures } from '../../src/content/cards';
import { resumeAt } from '../../src/sim';
import { advance, expect, frameOf, seedSave, storedSave, test, untilRunning } from './support';
import {
  ALMOST_LEVELLED,
  dropFile,
  openMenu,
  press,
  pushForward,
  suspendedRun,
  veteranSave,
} from './support/campaign';
import { skipFilling } from './support/fixtures';
import { countColours } from './support/pixels';

const shipIn = (frame) => frame.bodies.find(({ kind }) => kind === 'ship');

test.describe('with every pixel drawn, and with sound', () => {
  test.use({ fillsPixels: true, makesSound: true });

  test('keys and mouse play from the title to the result, and again', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
    expect(await frameOf(page)).toBeNull();
    await press(page, 'Play');
    await page.waitForFunction(() => window.breakline.frame()!.tick > 0);

    const start = shipIn(await advance(page, 0));
    await page.keyboard.down('KeyS');
    expect(shipIn(await advance(page, 20)).y).toBeGreaterThan(start.y + 5);
    await page.keyboard.up('KeyS');

    await page.mouse.move(660, 190);
    await page.mouse.down();
    const before = shipIn(await frameOf(page));
    expect(shipIn(await advance(page, 20)).vx, 'recoil').toBeLessThan(before.vx);
    await page.mouse.up();

    await page.keyboard.press('Escape');
    expect(await openMenu(page)).toBe('Paused');
    await page.keyboard.press('Enter');

    while ((await openMenu(page)) !== 'Result') {
      if (await openMenu(page)) await page.locator('.card').first().click();
      await advance(page, 60_000);
    }
    await expect(page.getByRole('heading', { name: /destroyed/ })).toBeVisible();
    expect((await storedSave(page)).progress.totals.runs, 'an advanced run earns nothing').toBe(0);

    await press(page, /Play again/);
    await page.waitForFunction(() => window.breakline.frame()!.tick > 0);
    expect(await frameOf(page)).toMatchObject({ paused: false });
    expect(shipIn(await frameOf(page)).hp).toBeGreaterThan(0);
    expect(await page.locator('#stage canvas').evaluate(countColours)).toBeGreaterThan(500);
  });
});

test('a bad address leads to the title, and is quoted as text', async ({ page }) => {
  await page.goto('./?mode=campaign&seed=<b>7</b>');
  await expect(page.getByRole('status')).toContainText('seed="<b>7</b>"');
  expect(await openMenu(page)).toBe('Title');
  expect(await frameOf(page)).toBeNull();
});

test('a sector 2 save continues with its build, and travels to a fresh profile', async ({
  page,
  browser,
  gameUrl,
}) => {
  const continueAndReadBuild = async (player) => {
    await press(player, 'Continue');
    await player.keyboard.press('Escape');
    await expect(player.getByText('Sector 2 · Narrows')).toBeVisible();
    return player.locator('.build-list').innerText();
  };
  await seedSave(page, veteranSave());
  await page.goto('./');
  const build = await continueAndReadBuild(page);
  for (const name of ['Torrent', 'Mortar', 'Seekers', 'Overclock']) expect(build).toContain(name);

  await press(page, 'Settings');
  await page.getByRole('tab', { name: 'Save' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export save')]);
  const buffer = readFileSync(await download.path());
  const saved = await storedSave(page);
  await page.close();

  const fresh = await browser.newPage({ viewport: { width: 667, height: 375 } });
  await fresh.addInitScript(skipFilling);
  await fresh.goto(gameUrl);
  await press(fresh, 'Settings');
  await fresh.getByRole('tab', { name: 'Save' }).click();
  await fresh
    .locator('input[type=file]')
    .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  await expect(fresh.getByRole('row', { name: /Run to continue/ })).toHaveText(/None.*Sector 2 · Level 14/);
  await press(fresh, 'Import');
  expect(await storedSave(fresh)).toEqual(saved);
  await press(fresh, 'Back');
  expect(await continueAndReadBuild(fresh)).toBe(build);
  await fresh.close();
});

test('Pause gives the twist unscrolled and the present figures, and Play again selects the first squad', async ({
  page,
}) => {
  const [twist] = CONTENT.twists;
  const suspended = suspendedRun({ route: { map: 'narrows', twist: twist.id, reward: null } });
  await seedSave(page, veteranSave({ suspended }));
  await page.goto('./');
  await press(page, 'Continue');
  await advance(page, 1);
  await page.keyboard.press('Digit3');
  const cards = page.locator('.hud-card');
  await expect(cards.nth(2)).toHaveAttribute('data-selected', 'true');

  await page.keyboard.press('Escape');
  await expect(page.locator('.pause-twist', { hasText: twist.summary })).toBeInViewport({ ratio: 1 });
  const [{ stats }] = resumeAt(CONTENT, suspended).world.players;
  await expect(page.locator('.weapon-figures')).toContainText(
    suspended.checkpoint.build.weapons.map(({ id, level }) =>
      weaponFigures(id, level, stats)
        .map(({ name, value }) => `${name} ${value}`)
        .join(' '),
    ),
  );

  for (const name of ['End run', 'End run', /^Play again/]) await press(page, name);
  await expect(cards.first()).toHaveAttribute('data-selected', 'true');
});

test('a level-up ignores presses meant for the fight, and keeps the momentum', async ({ page }) => {
  await page.clock.install();
  await seedSave(
    page,
    veteranSave({ settings: { damageAssist: 0 }, suspended: suspendedRun(ALMOST_LEVELLED) }),
  );
  await page.goto('./');
  await press(page, 'Continue');
  await advance(page, 0);
  // The guard runs on real time, which is held still here however slow the machine is.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 120_000));
  await pushForward(page, 6000);
  const offered = await frameOf(page);
  const cards = page.locator('.card');
  const names = await cards.allInnerTexts();
  expect(await openMenu(page)).toBe('Level up');

  const box = (await cards.nth(1).boundingBox())!;
  await page.mouse.click(box.x + 40, box.y + 60);
  for (const key of ['Digit1', 'Digit2', 'Space']) await page.keyboard.press(key);
  await page.mouse.down();
  await page.clock.fastForward(3000);
  await page.mouse.up();
  expect(await cards.allInnerTexts()).toEqual(names);

  await page.clock.resume();
  await expect(cards.first()).toBeEnabled();
  await page.keyboard.press('KeyR');
  await expect(page.getByRole('button', { name: 'Reroll (1)' })).toBeEnabled();
  await page.keyboard.press('Digit2');
  const resumed = await frameOf(page);
  const { vx, vy } = shipIn(offered);
  expect(resumed.paused).toBe(false);
  expect(shipIn(resumed)).toMatchObject({ vx, vy });
});

test('a dropped map plays, and a bad one disturbs nothing', async ({ page }) => {
  const drop = (name, text) => page.evaluate(dropFile, [name, text]);
  await page.goto('./');
  await drop('mine.tmx', readFileSync('test/fixtures/map-format-1.tmx', 'utf8'));
  await untilRunning(page);
  const playing = await advance(page, 60);
  expect(playing.bodies.map(({ kind }) => kind)).toContain('pylon');

  await drop('broken.tmj', '{\n"layers": [}');
  await expect(page.getByRole('status')).toContainText(/broken\.tmj.*line 2/);
  expect(await frameOf(page)).toEqual(playing);
  expect(await storedSave(page)).toBeNull();
});
