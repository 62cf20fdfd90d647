import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { advance, expect, frameOf, nextFrame, test, untilRunning } from './support';
import { accessibilityFaults } from './support/axe';
import { dropFile } from './support/campaign';
import { belowFloors } from './support/floors';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const toggle = (page: Page, name: string) => page.getByRole('switch', { name }).click();
const drop = (page: Page, name: string, text: string) => page.evaluate(dropFile, [name, text]);

async function openLab(page: Page, query = '') {
  await page.goto(`./?mode=lab${query}`);
  await untilRunning(page);
  await advance(page, 0);
  await page.locator('#loading').waitFor({ state: 'detached' });
}

async function save(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  const path = await download.path();
  return { path, buffer: readFileSync(path) };
}

function breaklineSim(path: string) {
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'sim', path, '--json'];
  const { hash, frames } = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  return { hash, ticks: frames[0].tick };
}

/** How many pixels of the overlay canvas are inked. */
async function inked(page: Page) {
  await nextFrame(page);
  return page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.lab-overlay');
    if (!canvas) return 0;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter(Boolean).length;
  });
}

test('a painted and tuned field outlasts a run, Undo and a reload, saves, and gives the headless hash', async ({
  page,
}) => {
  await openLab(page, '&seed=42');
  await button(page, 'Empty field').click();
  await page.keyboard.press('KeyB');
  await page.mouse.move(250, 120);
  await page.mouse.down();
  await page.mouse.move(330, 140);
  await page.mouse.up();
  await button(page, 'Ship').click();
  await page.mouse.click(120, 130);
  await button(page, 'Enemy').click();
  await button(page, 'Gunner').click();
  await page.mouse.click(300, 240);
  const { bodies } = await frameOf(page);
  expect(new Set(bodies.map(({ kind, team }) => `${team} ${kind}`))).toEqual(
    new Set(['enemy chaser', 'ally ship', 'enemy gunner']),
  );
  expect(bodies.length).toBeGreaterThan(50);

  await tab(page, 'Rules');
  await toggle(page, 'Queueing');
  await page.getByRole('slider', { name: 'Drag' }).press('ArrowLeft');
  const tuned = await advance(page, 30);
  await page.keyboard.press('KeyR');
  expect((await frameOf(page)).bodies).toEqual(bodies);
  await button(page, 'Undo').click();
  expect((await advance(page, 30)).hash).not.toBe(tuned.hash);
  await page.keyboard.press('Control+Shift+KeyZ');
  await button(page, 'Reset').click();
  expect(await advance(page, 30)).toEqual(tuned);
  await tab(page, 'File');
  const { path, buffer } = await save(page);
  expect(JSON.parse(buffer.toString())).toMatchObject({ seed: 42, tuning: { QUEUEING: 0, DRAG: 0.978 } });

  const headless = breaklineSim(path);
  expect((await advance(page, headless.ticks - 30)).hash).toBe(headless.hash);
  await expect(page.getByTestId('final-hash')).toHaveText(headless.hash);

  await openLab(page);
  expect(await advance(page, 30)).toEqual(tuned);
  await tab(page, 'File');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open').click()]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('heading', { name: 'mine.json' })).toBeVisible();
  expect((await advance(page, headless.ticks)).hash).toBe(headless.hash);
  expect((await save(page)).buffer).toEqual(buffer);
});

test('opens from the title, and pauses, steps, resets, flies and takes dropped files', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Lab').click();
  await drop(page, 'solo.json', '{ "format": 1, "ticks": 9, "bodies": [{ "kind": "ship", "at": [0, 0] }] }');
  await expect(page.getByRole('heading', { name: 'solo.json' })).toBeVisible();
  await page.keyboard.press('Period');
  await button(page, 'Step').click();
  const stepped = await frameOf(page);
  expect(stepped).toMatchObject({ tick: 2, paused: true });

  await drop(page, 'bad.json', '{ "format": 1, "ticks": 1, "bodies": [{ "kind": "<b>x", "at": [0, 0] }] }');
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText(/bad\.json.*kind.*<b>x/);
  expect(await frameOf(page)).toEqual(stepped);
  await button(page, 'Dismiss').click();

  await button(page, 'Fly').click();
  await page.keyboard.down('KeyD');
  expect((await advance(page, 30)).bodies[0].x).toBeGreaterThan(10);
  await page.keyboard.up('KeyD');
  await page.keyboard.press('KeyR');
  expect(await frameOf(page)).toMatchObject({ tick: 0, bodies: [{ x: 0 }] });
  await page.keyboard.press('KeyV');
  await page.keyboard.press('Space');
  expect((await frameOf(page)).paused).toBe(false);

  await page.keyboard.press('Escape');
  await button(page, 'Quit to title').click();
  await button(page, 'Lab').click();
  await expect(page.getByRole('heading', { name: 'solo.json' })).toBeVisible();
});

test('each overlay draws and leaves the hash alone, and every tab passes axe and suits a phone', async ({
  page,
}) => {
  await openLab(page);
  // The Lab may have run a few ticks before the test took its clock.
  await button(page, 'Reset').click();
  const untouched = (await advance(page, 270)).hash;
  await button(page, 'Reset').click();
  await advance(page, 200);
  await tab(page, 'View');
  for (const name of ['Grid', 'Velocities', 'Forces', 'Masses', 'Sub-paths', 'Detection', 'Who fights']) {
    expect(await inked(page), `before ${name}`).toBe(0);
    await toggle(page, name);
    await advance(page, 10);
    expect(await inked(page), name).toBeGreaterThan(50);
    await toggle(page, name);
  }
  expect((await frameOf(page)).hash).toBe(untouched);

  await tab(page, 'Presets');
  await button(page, 'Battle at a crossing').click();
  await advance(page, 260);
  await tab(page, 'View');
  await toggle(page, 'Tick cost');
  await expect(page.getByRole('table', { name: 'Score breakdown' })).toContainText('target');
  await expect(page.getByRole('region', { name: 'Tick cost' })).toContainText('separate');
  await button(page, 'Paint').click();
  for (const name of ['Presets', 'Tool', 'Rules', 'View', 'File']) {
    await tab(page, name);
    expect.soft(await belowFloors(page), name).toEqual([]);
    expect.soft(await accessibilityFaults(page), name).toEqual([]);
  }
});

test('the timeline goes back and on to the same hash, and a pinned run is drawn as a ghost', async ({
  page,
}) => {
  await page.goto('./?mode=lab');
  await page.locator('#loading').waitFor({ state: 'detached' });
  await button(page, 'A boss parts a crowd').click();
  const timeline = page.getByRole('slider', { name: 'Tick' });
  const frameAt = async (tick) => {
    await page.waitForFunction((wanted) => window.breakline.frame().tick === wanted, tick);
    return frameOf(page);
  };
  await timeline.fill('50');
  const { hash } = await frameAt(50);
  await timeline.press('ArrowLeft');
  await page.keyboard.press('KeyM');
  await frameAt(48);
  for (let step = 0; step < 2; step++) await button(page, 'Step').click();
  expect((await frameAt(50)).hash).toBe(hash);

  await button(page, 'Pin').click();
  await tab(page, 'Rules');
  await page.getByRole('slider', { name: 'Spacing' }).fill('6');
  expect((await frameAt(50)).hash).not.toBe(hash);
  await expect(page.getByRole('group', { name: 'Timeline' })).toContainText('Ghost: Spacing 3');
  const withGhost = await inked(page);
  await page.keyboard.press('KeyG');
  expect(await inked(page)).toBeLessThan(withGhost);
});
