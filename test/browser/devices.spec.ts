// Each device, with no help from another, works the menus and plays the embedded upload from title to result.
import type { Frame, Locator, Page } from '@playwright/test';
import { advance, expect, nextFrame, PHONE, plugGamepad, storedSave, touchScreen } from './support';
import { untilSquadReady } from './support/campaign';
import { IN_PLACE, test } from './support/embedded';
import { SCROLLED } from './support/itchHost';
import { drift, shipAfter, stageShip } from './support/ship';

/** Thrust tops out near 55, so only a dash is faster than this. */
const DASHING = 80;
const MOST_STEPS = 30;

interface Hands {
  /** Presses a control in a menu. */
  choose: (control: Locator) => Promise<void>;
  dropSquad: () => Promise<void>;
  pause: () => Promise<void>;
}

const button = (game: Frame, name: string | RegExp) => game.getByRole('button', { name, exact: true });

/** Walks the focus to a control as a player would, a step towards it at a time, and confirms. */
function byFocus(step: (direction: string) => Promise<void>, confirm: () => Promise<void>) {
  return async (control: Locator) => {
    await expect(control).toBeEnabled();
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const direction = await control.evaluate((target) => {
        if (target === document.activeElement) return null;
        const [from, to] = [document.activeElement!, target].map((element) =>
          element.getBoundingClientRect(),
        );
        if (to.top >= from.bottom) return 'Down';
        if (to.bottom <= from.top) return 'Up';
        return to.left > from.left ? 'Right' : 'Left';
      });
      if (!direction) return confirm();
      await step(direction);
    }
    throw new Error(`The focus never reached ${control}`);
  };
}

async function playWholeRun(game: Frame, { choose, dropSquad, pause }: Hands) {
  // Play draws its seed from this.
  await game.evaluate(() => void (Math.random = () => 0.5));
  await choose(button(game, 'Play'));
  const supply = async () => Number(await game.locator('.hud-supply > b').textContent());
  await untilSquadReady(game, 0);
  const before = await supply();
  await dropSquad();
  await advance(game, 1);
  await expect.poll(supply, 'a squad costs supply').toBeLessThan(before);

  await pause();
  await choose(button(game, 'Settings'));
  for (const name of ['Auto-aim', 'Auto-fire']) await choose(game.getByRole('switch', { name }));
  await expect
    .poll(async () => (await storedSave(game)).settings)
    .toMatchObject({ autoAim: true, autoFire: true });
  await choose(button(game, /^Back/));
  await choose(button(game, 'Resume'));
  await expect(game.getByRole('dialog')).toBeHidden();

  // A ship left to defend itself earns a few levels, and then loses.
  const again = button(game, /^Play again/);
  const card = game.locator('.card').nth(1);
  for (;;) {
    await advance(game, 60_000);
    await card.or(again).waitFor();
    if (await again.isVisible()) break;
    await choose(card);
  }
  await choose(again);
  await expect(game.getByRole('dialog')).toBeHidden();
}

async function openControls(game: Frame, { choose, pause }: Hands) {
  await pause();
  await choose(button(game, 'Settings'));
  await choose(game.getByRole('tab', { name: 'Controls' }));
}

async function tap(page: Page, control: Locator) {
  await control.tap(IN_PLACE);
  await nextFrame(page);
}

test('keyboard and mouse', async ({ page, embed }) => {
  const game = await embed();
  const { keyboard, mouse } = page;
  const hands = {
    choose: (control: Locator) => control.click(IN_PLACE),
    dropSquad: () => keyboard.press('Digit1'),
    pause: () => keyboard.press('Escape'),
  };
  await playWholeRun(game, hands);

  await stageShip(game);
  await mouse.move(600, 167);
  await mouse.down();
  expect(await drift(game), 'recoil').toBe('left');
  await keyboard.down('KeyW');
  await stageShip(game);
  await keyboard.press('Space');
  expect((await shipAfter(game, 3)).speed).toBeGreaterThan(DASHING);
  await keyboard.up('KeyW');
  await mouse.up();

  await openControls(game, hands);
  await game.getByRole('tabpanel').hover(IN_PLACE);
  await mouse.wheel(0, 270);
  const status = game.locator('.rebind').getByRole('status');
  await button(game, 'Dash, key 1: Space').dblclick(IN_PLACE);
  await expect(status, 'a stray click').toHaveText('Nothing changed.');
  await hands.choose(button(game, 'Dash, key 1: Space'));
  await hands.choose(button(game, 'Use left click'));
  await expect(status).toHaveText('Dash is now Left click. Fire is now Space.');
  await hands.choose(button(game, 'Grip, key 1: Right click'));
  await hands.choose(button(game, 'Clear'));
  await expect(status).toHaveText('Grip is now Left Shift.');
  await hands.choose(button(game, 'Dash, key 1: Left click'));
  await keyboard.press('Delete');
  await expect(status).toHaveText('Dash now has no key.');
  await hands.choose(button(game, 'Dash, key 1: none'));
  await mouse.down({ button: 'middle' });
  await mouse.up({ button: 'middle' });
  await expect(status).toHaveText('Dash is now Middle click.');
  await mouse.wheel(0, 3000);
  await hands.choose(button(game, 'Reset controls'));
  expect((await storedSave(game)).settings.keys).toEqual({});
});

test('keyboard alone', async ({ page, embed }) => {
  const game = await embed();
  const { keyboard } = page;
  await keyboard.press('Tab');
  const hands = {
    choose: byFocus(
      (direction) => keyboard.press(`Arrow${direction}`),
      () => keyboard.press('Enter'),
    ),
    dropSquad: () => keyboard.press('KeyE'),
    pause: () => keyboard.press('KeyP'),
  };
  await playWholeRun(game, hands);

  await openControls(game, hands);
  await hands.choose(button(game, 'Thrust up, key 1: W'));
  await keyboard.press('KeyI');
  await expect(button(game, 'Thrust up, key 1: I')).toBeFocused();
  await stageShip(game);
  await keyboard.down('KeyW');
  expect(await drift(game)).toBe('still');
  await keyboard.down('KeyI');
  await keyboard.down('ArrowRight');
  expect(await drift(game)).toBe('up right');
  await keyboard.press('Space');
  expect((await shipAfter(game, 3)).speed).toBeGreaterThan(DASHING);
  expect(await page.evaluate(() => scrollY)).toBe(SCROLLED);
});

test('gamepad', async ({ page, embed }) => {
  const game = await embed();
  // The player starts on the host page, and the pad must take the focus from there.
  await page.getByLabel('Comment').click(IN_PLACE);
  const pad = await plugGamepad(game);
  const hands = {
    choose: byFocus(pad.press, () => pad.press('A')),
    dropSquad: () => pad.press('LB'),
    pause: () => pad.press('Start'),
  };
  await playWholeRun(game, hands);
  await expect.poll(pad.rumbles, 'the defeat is felt').not.toEqual([]);
  await pad.press('Right');
  await expect(game.locator('.hud-card').nth(1)).toContainText('LB');

  await openControls(game, hands);
  await hands.choose(button(game, 'Dash, button 1: RB'));
  await pad.press('B');
  await expect(button(game, 'Dash, button 1: B')).toBeFocused();
  await hands.choose(button(game, 'Dash, button 2: RT'));
  await pad.press('RT');
  await expect(button(game, 'Dash, button 2: none')).toBeFocused();
  await pad.press('B');
  await expect(game.getByRole('list', { name: 'Controls' })).toContainText('Dash B');
  await pad.press('Start');
  await expect(game.getByRole('dialog')).toBeHidden();

  await pad.tilt([0, 0], [0, 1]);
  expect(await drift(game), 'recoil').toBe('up');
  await pad.tilt([-0.7, 0.7]);
  expect(await drift(game)).toBe('down left');
  await pad.press('B');
  expect((await shipAfter(game, 3)).speed).toBeGreaterThan(DASHING);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch', async ({ page, embed }) => {
    const game = await embed();
    await playWholeRun(game, {
      choose: (control) => tap(page, control),
      dropSquad: () => tap(page, game.locator('.hud-card').first()),
      pause: () => tap(page, button(game, 'Pause')),
    });
  });

  test('three fingers move, aim and dash together, and the page neither zooms nor scrolls', async ({
    page,
    embed,
  }) => {
    const game = await embed();
    const screen = await touchScreen(page);
    await stageShip(game, { id: 'target', kind: 'brute', at: [0, 25], passive: true, hp: 1000 });

    await screen.down(1, { x: 380, y: 100 });
    await screen.move(1, { x: 380, y: 220 });
    await nextFrame(game);
    expect(await drift(game), 'recoil').toBe('up');

    // The fingers part, as in a pinch.
    await screen.down(0, { x: 250, y: 150 });
    await screen.move(0, { x: 100, y: 150 });
    await nextFrame(game);
    await stageShip(game, { id: 'target', kind: 'brute', at: [0, 12], passive: true });
    const { bodies } = await advance(game, 15);
    const [ship, target] = ['ship', 'target'].map((name) => bodies.find(({ id }) => id === name)!);
    expect(ship.vx).toBeLessThan(-20);
    expect(target.hp).toBeLessThan(target.maxHp);

    const dash = (await button(game, 'Dash').boundingBox())!;
    await screen.down(2, { x: dash.x + dash.width / 2, y: dash.y + dash.height / 2 });
    await screen.up(2);
    expect((await shipAfter(game, 3)).vx).toBeLessThan(-DASHING);

    await screen.up(1);
    expect(await drift(game), 'the first finger outlasts the others').toBe('left');
    await screen.up(0);
    expect(await drift(game)).toBe('still');

    // A swipe that runs off the end of a menu, and a pinch on its buttons.
    await tap(page, button(game, 'Pause'));
    await tap(page, button(game, 'Settings'));
    await screen.down(0, { x: 250, y: 120 });
    for (const y of [170, 220, 270]) await screen.move(0, { x: 250, y });
    await screen.up(0);
    const tabs = (await game.getByRole('tablist').boundingBox())!;
    const [x, y] = [tabs.x + tabs.width / 2, tabs.y + tabs.height / 2];
    for (const spread of [20, 60, 100, 140]) {
      const put = spread === 20 ? screen.down : screen.move;
      await put(0, { x: x - spread, y });
      await put(1, { x: x + spread, y });
    }
    await nextFrame(page);
    expect(await page.evaluate(() => [visualViewport!.scale, scrollY])).toEqual([1, SCROLLED]);
  });
});
