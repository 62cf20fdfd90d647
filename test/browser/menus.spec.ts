import { CONTENT } from '../../src/content';
import { newSave } from '../../src/formats/save';
import { byId } from '../../src/sim/state/content';
import { expect, PHONE, plugGamepad, seedSave, storedSave, test } from './support';
import { accessibilityFaults } from './support/axe';
import {
  openMenu,
  OVERWHELMING,
  press,
  pushUntil,
  suspendedRun,
  TITLE_MENUS,
  veteranSave,
} from './support/campaign';
import { belowFloors } from './support/floors';

const LARGEST_TEXT = 1.5;
const UPRIGHT = { width: 375, height: 667 };
const PURSE = 10_000;

/** Whatever sticks out of the window, or is cut off sideways, in the menu on top. */
function overflowing(page) {
  return page.evaluate(() => {
    const screen = [...document.querySelectorAll('.screen:not([hidden])')].at(-1)!;
    document
      .getAnimations()
      .forEach((animation) => animation.effect!.getTiming().iterations === 1 && animation.finish());
    return [...screen.querySelectorAll('button, h1, p, .scrolls')]
      .filter((element) => {
        const { right, top, bottom } = element.getBoundingClientRect();
        const scrolled = element.parentElement!.closest('.scrolls');
        const tooWide = right > innerWidth || element.scrollWidth > element.clientWidth + 1;
        return (tooWide && !element.matches('.title h1')) || (!scrolled && (top < 0 || bottom > innerHeight));
      })
      .map((element) => `${element.className}: ${element.textContent!.slice(0, 40)}`);
  });
}

/** The controls that no sequence of arrow keys reaches from the one that has the focus. */
function unreachable(page) {
  return page.evaluate(() => {
    const screen = [...document.querySelectorAll('.screen:not([hidden])')].at(-1)!;
    const start = document.activeElement as HTMLElement;
    const reached = new Set([start]);
    for (const from of reached) {
      // Sideways, a tab opens the next and a slider slides.
      const sideways = from.matches('[role=tab], input') ? [] : ['ArrowLeft', 'ArrowRight'];
      for (const code of ['ArrowUp', 'ArrowDown', ...sideways]) {
        from.focus();
        // A panel scrolls to its end before the focus leaves it.
        const scrolled = () => from.closest('.scrolls')?.scrollTop ?? 0;
        for (let before = NaN; document.activeElement === from && scrolled() !== before;) {
          before = scrolled();
          for (const type of ['keydown', 'keyup'])
            from.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
        }
        reached.add(document.activeElement as HTMLElement);
      }
    }
    start.focus();
    const controls = [...screen.querySelectorAll<HTMLElement>('button:not([role=tab]), input:not([hidden])')];
    return controls
      .filter((control) => !reached.has(control))
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}

async function audit(page, name) {
  await page.locator('[data-guarded=true]').first().waitFor({ state: 'detached' });
  for (const size of [UPRIGHT, PHONE.viewport]) {
    await page.setViewportSize(size);
    expect.soft(await overflowing(page), `${name} fits ${size.width}`).toEqual([]);
    expect.soft(await belowFloors(page), `${name} is large enough at ${size.width}`).toEqual([]);
  }
  expect.soft(await unreachable(page), `${name} by arrows`).toEqual([]);
  expect.soft(await accessibilityFaults(page), `${name} passes axe`).toEqual([]);
}

async function auditTabs(page, name) {
  const tabs = await page.getByRole('tab').all();
  if (tabs.length === 0) await audit(page, name);
  for (const tab of tabs) {
    await tab.click();
    await audit(page, `${name}: ${await tab.innerText()}`);
  }
}

for (const textSize of [1, LARGEST_TEXT]) {
  test(`every menu fits a phone both ways up, passes axe and works by arrows, at text size ${textSize}`, async ({
    page,
  }) => {
    test.slow();
    const suspended = suspendedRun(OVERWHELMING);
    await seedSave(page, veteranSave({ settings: { textSize, damageAssist: 0, effects: 0 }, suspended }));
    await page.setViewportSize(UPRIGHT);
    await page.goto('./');
    await press(page, 'Play anyway');
    await audit(page, 'Title');
    const hidden = await page
      .locator('.title-modes')
      .evaluate((list) => list.scrollHeight - list.clientHeight);
    expect.soft(hidden, 'the title shows every mode').toBe(0);
    for (const name of TITLE_MENUS) {
      await press(page, name);
      await auditTabs(page, name);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name, exact: true })).toBeFocused();
    }

    await press(page, 'Continue');
    for (const name of ['Rare upgrade', 'Choose your route']) {
      await pushUntil(page, name);
      await audit(page, name);
    }
    await page.keyboard.press('Escape');
    await audit(page, 'Paused');
    await press(page, 'End run');
    await audit(page, 'Question');
    await press(page, 'End run');
    await audit(page, 'Result');
  });
}

test('a gamepad alone changes a setting, which lasts, and starts and pauses a run', async ({ page }) => {
  await page.goto('./');
  await page.locator('#loading').waitFor({ state: 'detached' });
  const pad = await plugGamepad(page);
  const pressAll = async (buttons) => {
    for (const button of buttons.split(' ')) await pad.press(button);
  };
  await pressAll('A Start Down A');
  expect(await openMenu(page)).toBe('Settings');
  await pressAll('Right Right Down A Down Left Left');
  const { muted, volumes } = (await storedSave(page)).settings;
  expect(muted).toBe(true);
  await pressAll('B B');
  expect(await openMenu(page)).toBeNull();

  await page.reload();
  await press(page, 'Settings');
  await page.getByRole('tab', { name: 'Sound' }).click();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Master volume' })).toHaveValue(String(volumes.master * 100));
  expect(volumes.master).toBeCloseTo(newSave().settings.volumes.master - 0.1);
});

test('the hangar and the workshop change the next run', async ({ page }) => {
  const save = veteranSave({ suspended: null });
  save.progress.salvage = PURSE;
  await seedSave(page, save);
  await page.goto('./');
  await press(page, 'Workshop');
  await press(page, /Tuned Barrels/);
  await press(page, 'Back');
  await press(page, 'Hangar');
  await press(page, 'Wisp');
  await page.getByRole('button', { name: 'Anvil' }).click({ force: true });
  await expect(page.getByRole('group', { name: 'Details' })).toContainText('with slams');
  await press(page, 'Gravity Well');
  await expect(page.getByRole('group', { name: 'Details' })).toContainText(/Gravity Well.*Damage \d/);
  await press(page, 'Siege');
  await press(page, 'Curse 1');
  await press(page, 'Launch');
  const { progress, suspended } = await storedSave(page);
  expect(progress.salvage).toBe(PURSE - byId(CONTENT.perks, 'tuned-barrels').prices[0]);
  expect(suspended.checkpoint.options).toMatchObject({
    ship: 'wisp',
    curse: 1,
    perks: { 'tuned-barrels': 1 },
  });
  expect(suspended.checkpoint.options.troops[3]).toBe('siege');
});

test('reduced motion stills the shake and flashes, and the screen can be filled', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await press(page, 'Settings');
  await page.getByRole('tab', { name: 'Display' }).click();
  for (const name of ['Screen shake', 'Flashes'])
    await expect(page.getByRole('slider', { name })).toHaveValue('0');
  const fullScreen = page.getByRole('switch', { name: 'Full screen' });
  await fullScreen.click();
  await expect(fullScreen).toBeChecked();
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
});

test('Daily and Flood launch from their menus, and end in a result', async ({ page }) => {
  await page.goto('./');
  for (const [mode, whereabouts] of [
    ['Daily', /\d{4} · Sector 1/],
    ['Flood', /Flood · Tide of/],
  ] as const) {
    await press(page, mode);
    await press(page, 'Launch');
    await page.waitForFunction(() => window.breakline.frame()?.tick);
    await page.keyboard.press('Escape');
    await press(page, 'End run');
    await press(page, 'End run');
    await expect(page.getByRole('dialog', { name: 'Result' })).toContainText(whereabouts);
    await press(page, 'Title');
  }
});
