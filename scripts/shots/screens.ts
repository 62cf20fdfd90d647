// Every menu, and how to reach it from the title.
import type { Page } from '@playwright/test';
import {
  ALMOST_LEVELLED,
  OVERWHELMING,
  press,
  pushUntil,
  suspendedRun,
  veteranSave,
} from '../../test/browser/support/campaign';
import { LOST_RUN, playToResult, untilShowing } from '../../test/browser/support/replay';
import { suspendedPair } from '../../test/browser/support/twoPilots';
import type { Shot } from './shot';

const UNHURT = { damageAssist: 0 };
/** So high that no level-up interrupts. */
const LATE_LEVEL = 400;
const RARE_ROUTE = { map: 'narrows', twist: null, reward: 'rare' };
/** One family is at its capstone, and the others at their forks. */
const BRANCHING = {
  weapons: [{ id: 'pulse', level: 3 }],
  upgrades: { skeet: 2, conductor: 2, crossfire: 1, ballast: 1, thrusters: 1, drill: 1 },
};

function tab(page: Page, name: string): Promise<void> {
  return page.getByRole('tab', { name, exact: true }).click();
}

function menu(name: string, button: string, then?: (page: Page) => Promise<unknown>): Shot {
  const prepare = async (page: Page): Promise<void> => {
    await press(page, button);
    await then?.(page);
  };
  return { name, save: veteranSave(), prepare };
}

function inRun(name: string, checkpoint: object, then: (page: Page) => Promise<unknown>): Shot {
  return {
    ...menu(name, 'Continue', then),
    save: veteranSave({ settings: UNHURT, suspended: suspendedRun(checkpoint) }),
  };
}

async function offerFile(page: Page, name: string, text: string): Promise<void> {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

export const SCREENS: readonly Shot[] = [
  { name: 'title' },
  { name: 'title-returning', save: veteranSave() },
  menu('hangar', 'Hangar'),
  menu('hangar-locked', 'Hangar', (page) => page.getByRole('button', { name: 'Anvil' }).focus()),
  menu('hangar-curse', 'Hangar', (page) => page.getByRole('button', { name: 'Curse 3' }).focus()),
  {
    ...menu('pilots-wingmate', 'Play', (page) => page.evaluate(() => window.breakline.advance(300))),
    save: veteranSave({ suspended: null, hangar: { wingmate: 'expert', secondShip: 'wisp' } }),
  },
  menu('pilots-hangar', 'Hangar', (page) => page.keyboard.press('Slash')),
  { ...menu('pilots-waiting', 'Continue'), save: veteranSave({ suspended: suspendedPair() }) },
  {
    ...menu('pilots-keys', 'Continue', async (page) => {
      await page.evaluate(() => window.breakline.advance(0));
      for (const key of ['Slash', 'Escape']) await page.keyboard.press(key);
      await page.evaluate(() => window.breakline.advance(200));
    }),
    save: veteranSave({ suspended: suspendedPair() }),
  },
  {
    ...menu('pilots-cards', 'Continue', async (page) => {
      for (const key of ['Slash', 'Escape']) await page.keyboard.press(key);
    }),
    save: veteranSave({
      suspended: { ...suspendedPair(), crossroads: { map: 'causeway', cards: ['level'], seats: [1] } },
    }),
  },
  menu('daily', 'Daily'),
  menu('flood', 'Flood'),
  menu('custom-map', 'Custom map', (page) => tab(page, 'Payload')),
  menu('notice', 'Custom map', (page) => offerFile(page, 'canyon.tmj', '{ "layers": [] }')),
  menu('workshop', 'Workshop'),
  ...['Keystones', 'Starts'].map((name) =>
    menu(`workshop-${name.toLowerCase()}`, 'Workshop', (page) => tab(page, name)),
  ),
  menu('feats', 'Feats'),
  menu('feats-challenges', 'Feats', (page) => tab(page, 'Ship challenges')),
  menu('records', 'Records'),
  menu('records-ships', 'Records', (page) => tab(page, 'Ships')),
  ...['Ships', 'Swarm', 'Weapons', 'Upgrades', 'Keystones', 'Bosses', 'Objectives', 'Maps'].map((name) =>
    menu(`codex-${name.toLowerCase()}`, 'Codex', (page) => tab(page, name)),
  ),
  ...['Play', 'Display', 'Sound', 'Controls', 'Save'].map((name) =>
    menu(`settings-${name.toLowerCase()}`, 'Settings', (page) => tab(page, name)),
  ),
  menu('import', 'Settings', async (page) => {
    await tab(page, 'Save');
    await offerFile(page, 'save.json', '{ "format": 1, "progress": { "salvage": 900 } }');
  }),
  menu('question', 'Play a new run'),
  menu('pause', 'Continue', (page) => page.keyboard.press('Escape')),
  menu('result', 'Continue', async (page) => {
    await page.keyboard.press('Escape');
    await press(page, 'End run');
    await press(page, 'End run');
  }),
  {
    ...menu('defeat', 'Continue', (page) => page.evaluate(() => window.breakline.advance(60_000))),
    save: veteranSave({ suspended: suspendedRun({ level: LATE_LEVEL }) }),
  },
  inRun('level-up', ALMOST_LEVELLED, (page) => pushUntil(page, 'Level up')),
  inRun('rare-upgrade', { route: RARE_ROUTE }, (page) => pushUntil(page, 'Rare upgrade')),
  {
    ...menu('keystone-hand', 'Continue'),
    save: veteranSave({
      suspended: { ...suspendedRun(), crossroads: { map: 'causeway', cards: ['keystone'] } },
    }),
  },
  inRun('branch-cards', { route: RARE_ROUTE, build: BRANCHING }, (page) => pushUntil(page, 'Rare upgrade')),
  inRun('route', OVERWHELMING, (page) => pushUntil(page, 'Choose your route')),
  inRun(
    'victory',
    { ...OVERWHELMING, sector: 2, route: { map: 'shatter', twist: null, reward: null } },
    (page) => pushUntil(page, 'Result'),
  ),
  {
    name: 'flood-result',
    search: '?mode=flood&seed=1&bot=idle',
    prepare: (page) => page.evaluate(() => window.breakline.advance(60_000)),
  },
  {
    name: 'replay',
    search: `?${LOST_RUN}`,
    prepare: async (page) => {
      await playToResult(page);
      await press(page, 'Replay');
      await page.getByRole('slider').fill('-1');
      await untilShowing(page);
    },
  },
  {
    name: 'fault',
    prepare: (page) =>
      page.evaluate(() => reportError(new Error('An error thrown on purpose, for this picture'))),
  },
  { name: 'rotate', upright: true },
  {
    name: 'lab-overlays',
    search: '?mode=lab',
    prepare: async (page) => {
      await page.evaluate(() => window.breakline.advance(200));
      await tab(page, 'View');
      for (const overlay of await page.getByRole('switch').all()) await overlay.setChecked(true);
      await page.evaluate(() => window.breakline.advance(60));
    },
  },
  {
    name: 'lab-ghost',
    search: '?mode=lab',
    prepare: async (page) => {
      await press(page, 'A boss parts a crowd');
      await page.getByRole('slider', { name: 'Tick' }).fill('200');
      await press(page, 'Pin');
      await tab(page, 'Rules');
      await page.getByRole('slider', { name: 'Spacing' }).fill('5');
      await page.waitForFunction(() => window.breakline.frame()?.tick === 200);
    },
  },
  ...['Sandbox', 'A boss parts a crowd', 'Battle at a crossing'].map((preset): Shot => ({
    name: `lab-${preset.split(' ').at(-1)?.toLowerCase()}`,
    search: '?mode=lab',
    prepare: async (page) => {
      await page.evaluate(() => window.breakline.advance(0));
      await press(page, preset);
      await page.evaluate(() => window.breakline.advance(280));
    },
  })),
];
