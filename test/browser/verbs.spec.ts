// The grip and the rally, by real events from each device.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  advance,
  expect,
  loadScenario,
  nextFrame,
  PHONE,
  plugGamepad,
  seedSave,
  test,
  touchScreen,
} from './support';
import { press } from './support/campaign';
import { stageShip } from './support/ship';

/** Below the ship, which starts out facing east: only an aim, by hand or by itself, finds it. */
const HERD = Array.from({ length: 80 }, (_, body) => ({
  kind: 'chaser',
  at: [3.6 * ((body % 8) - 3.5), 14 + 3.6 * Math.floor(body / 8)],
  passive: true,
}));
const ARMY = {
  lanes: [
    {
      id: 'mid',
      points: [
        [-100, -12],
        [100, -12],
      ],
    },
  ],
  bodies: [
    { kind: 'ship', at: [0, 0] },
    ...[-4, 4].map((x) => ({ kind: 'lancer', lane: 'mid', team: 'ally', at: [x, -12] })),
  ],
};

interface Hands {
  grip: () => Promise<unknown>;
  letGo: () => Promise<unknown>;
  rally: () => Promise<unknown>;
}

async function open(page: Page) {
  await page.goto('./');
  await page.locator('#loading').waitFor({ state: 'detached' });
  await stageShip(page, ...HERD);
  await nextFrame(page);
}

async function heldAfter(page: Page, ticks: number) {
  return (await advance(page, ticks)).bodies.filter(({ held }) => held).length;
}

/** Which way the swarm has just been thrown. */
async function flight(page: Page) {
  const { bodies } = await advance(page, 3);
  const flying = bodies.filter(({ kind, vx, vy }) => kind === 'chaser' && Math.hypot(vx, vy) > 40);
  const [x, y] = [flying.map(({ vx }) => vx), flying.map(({ vy }) => vy)].map((speeds) =>
    speeds.reduce((sum, speed) => sum + speed, 0),
  );
  if (flying.length === 0) return 'none';
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

async function useBothVerbs(page: Page, { grip, letGo, rally }: Hands, thrown: string) {
  await grip();
  expect(await heldAfter(page, 45)).toBeGreaterThan(10);
  await letGo();
  expect(await flight(page)).toBe(thrown);

  await loadScenario(page, ARMY);
  for (const order of ['hold', 'charge']) {
    await rally();
    const { bodies } = await advance(page, 20);
    expect(bodies.flatMap((body) => body.order ?? [])).toEqual([order, order]);
  }
}

test('the keyboard alone, which aims for itself', async ({ page }) => {
  const { keyboard } = page;
  await open(page);
  const hands = {
    grip: () => keyboard.down('Shift'),
    letGo: () => keyboard.up('Shift'),
    rally: () => keyboard.press('KeyQ'),
  };
  await useBothVerbs(page, hands, 'down');
});

test('the mouse, through a pause and a loss of focus', async ({ page }) => {
  const { keyboard, mouse } = page;
  await open(page);
  await mouse.move(333, 360);
  const hands = {
    grip: () => mouse.down({ button: 'right' }),
    async letGo() {
      await keyboard.press('Escape');
      await mouse.up({ button: 'right' });
      await press(page, 'Resume');
      await mouse.move(333, 360);
      expect(await heldAfter(page, 10), 'after a pause').toBeGreaterThan(10);
      await mouse.down({ button: 'right' });
      await advance(page, 1);
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await mouse.up({ button: 'right' });
      expect(await heldAfter(page, 10), 'after a loss of focus').toBeGreaterThan(10);
      await mouse.click(20, 187, { button: 'right' });
    },
    rally: () => keyboard.press('KeyQ'),
  };
  await useBothVerbs(page, hands, 'left');
});

test('a gamepad', async ({ page }) => {
  await open(page);
  const pad = await plugGamepad(page);
  const hands = {
    async grip() {
      await pad.tilt([0, 0], [0, 1]);
      await pad.hold('LT');
    },
    async letGo() {
      await pad.tilt([0, 0], [-1, 0]);
      await advance(page, 30);
      // Thumb and finger come off together.
      await pad.tilt([0, 0]);
      await pad.hold('LT', false);
    },
    rally: () => pad.press('X'),
  };
  await useBothVerbs(page, hands, 'left');
});

test("a released save's keys, with the grip as a toggle", async ({ page }) => {
  const save = JSON.parse(readFileSync('test/fixtures/save-format-1.json', 'utf8'));
  await seedSave(page, { ...save, settings: { ...save.settings, gripToggle: true } });
  await open(page);
  const tap = (key: string) => () => page.keyboard.press(key);
  await useBothVerbs(page, { grip: tap('KeyG'), letGo: tap('KeyG'), rally: tap('KeyC') }, 'down');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one thumb flies while the other grips, drags and lets go', async ({ page }) => {
    await open(page);
    const screen = await touchScreen(page);
    async function centreOf(name: string) {
      const { x, y, width, height } = (await page.getByRole('button', { name }).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    }
    const [grip, rally] = [await centreOf('Grip'), await centreOf('Rally')];
    await screen.down(0, { x: 100, y: 250 });
    const hands = {
      grip: () => screen.down(1, grip),
      async letGo() {
        await screen.move(0, { x: 100, y: 200 });
        await screen.move(1, { x: grip.x - 50, y: grip.y });
        await nextFrame(page);
        const { bodies } = await advance(page, 30);
        expect(bodies.find(({ id }) => id === 'ship')!.vy).toBeLessThan(-10);
        await expect(page.getByRole('button', { name: 'Grip' })).toContainText('Throw');
        await screen.up(1);
      },
      async rally() {
        await screen.down(1, rally);
        await screen.up(1);
      },
    };
    await useBothVerbs(page, hands, 'left');
  });
});
