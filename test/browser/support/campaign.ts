// Brings a campaign to its later screens by the ways open to anyone: a stored save, keys and window.breakline.
import type { Page } from '@playwright/test';
import { CONTENT } from '../../../src/content';
import { experienceToLevel } from '../../../src/sim/run/levels';
import { advance, type Game, nextFrame } from './game';

/** For `suspendedRun`: the first orb brings a level-up. */
export const ALMOST_LEVELLED = { level: 14, experience: experienceToLevel(14) - 0.01 };

/** For `suspendedRun`: every weapon and upgrade at once, so that the first sector falls whatever the balance. */
export const OVERWHELMING = {
  sector: 0,
  route: { map: 'causeway', twist: null, reward: null },
  // So high that no level-up interrupts.
  level: 400,
  build: {
    weapons: CONTENT.weapons.map(({ id, levels }) => ({ id, level: levels.length + 1 })),
    upgrades: Object.fromEntries(CONTENT.upgrades.map(({ id, ranks }) => [id, ranks])),
  },
};

/** A run waiting at the start of its second sector. */
export function suspendedRun(changes: object = {}) {
  const curve = Array.from({ length: 48 }, (_, sample) => ({
    kills: Math.round(sample * sample * 0.5 + sample * 12 + 22 * Math.sin(sample / 2)),
    front: 0.45 + sample / 160 + 0.09 * Math.sin(sample / 4),
  }));
  const checkpoint = {
    options: {
      mode: 'campaign',
      seed: 7,
      ship: 'vanguard',
      troops: ['lancer', 'gunner', 'bulwark', 'siege'],
      weapons: ['pulse', 'scatter', 'rail', 'mortar', 'seekers', 'flail'],
      curse: 0,
      perks: {},
      twists: [],
      tide: 20_000,
    },
    sector: 1,
    route: { map: 'narrows', twist: null, reward: null },
    build: {
      weapons: [
        { id: 'pulse', level: 6 },
        { id: 'mortar', level: 4 },
        { id: 'seekers', level: 3 },
      ],
      upgrades: { 'heavy-rounds': 3, overclock: 2, logistics: 2, drill: 2, veterans: 2, 'chain-slam': 1 },
    },
    level: 14,
    experience: 0,
    rerolls: 2,
    score: 48_210,
    ticks: 14_400,
    tally: {
      kills: 1650,
      slamKills: 412,
      pylons: 2,
      squads: 14,
      bestMultiplier: 5,
      bestThrow: 40,
      killsByCause: { pulse: 1238, slam: 412 },
      peakSwarm: 380,
      killsByKind: { chaser: 1500, brute: 80, sniper: 30, lancer: 39, sentinel: 1 },
      damageDealt: { pulse: 14_200, slam: 6900, mortar: 5100, seekers: 2300, lancer: 1800, gunner: 950 },
      damageTaken: { chaser: 95, brute: 40, sentinel: 24 },
      curve,
    },
    ...changes,
  };
  return { ticket: { id: 1, assisted: false }, checkpoint };
}

/** A player some hours in, with things unlocked, bought and met. */
export function veteranSave(changes: object = {}) {
  const record = { assisted: false, ticks: 41_000, sectorsCleared: 3, won: true, ship: 'vanguard' };
  return {
    format: 1,
    tutorial: ['fly', 'fire', 'grip', 'dash', 'drop', 'rally', 'escort'],
    progress: {
      salvage: 135,
      perks: { 'reinforced-frame': [40, 90], 'salvage-net': [25, 70, 140], academy: [40] },
      feats: ['first-sortie', 'back-for-more', 'old-hand', 'sapper', 'line-breaker'],
      met: {
        ships: ['vanguard', 'wisp'],
        weapons: ['pulse', 'torrent', 'scatter', 'mortar', 'seekers'],
        upgrades: ['plating', 'overclock', 'chain-slam'],
        troops: ['lancer', 'gunner', 'bulwark', 'medic', 'siege'],
        swarm: ['chaser', 'brute', 'sweeper', 'sniper', 'fixed-sniper', 'splitter'],
        bosses: ['sentinel', 'juggernaut'],
        maps: ['causeway', 'crossroads', 'narrows'],
      },
      totals: {
        runs: 6,
        wins: 1,
        sectors: 2,
        kills: 5400,
        slamKills: 900,
        pylons: 11,
        squads: 64,
        salvage: 540,
      },
      bests: { sectors: 1, level: 19, multiplier: 4, evolutions: 0, curses: 1, floodSeconds: 184 },
    },
    records: [
      { ...record, mode: 'campaign', division: 0, score: 31_950 },
      {
        ...record,
        mode: 'campaign',
        division: 1,
        score: 20_400,
        won: false,
        sectorsCleared: 1,
        assisted: true,
      },
      {
        ...record,
        mode: 'flood',
        division: 5000,
        score: 88_000,
        won: false,
        sectorsCleared: 0,
        ticks: 11_040,
      },
    ],
    suspended: suspendedRun(),
    ...changes,
  };
}

/** The buttons on the title that open a menu. */
export const TITLE_MENUS = [
  'Hangar',
  'Daily',
  'Flood',
  'Custom map',
  'Workshop',
  'Feats',
  'Records',
  'Codex',
  'Settings',
];

/** The title of the menu on top, or null in play. */
export function openMenu(page: Page) {
  return page.evaluate(
    () => [...document.querySelectorAll('.screen:not([hidden])')].at(-1)?.ariaLabel ?? null,
  );
}

export function press(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Lets supply trickle in until the squad in a slot can be paid for. */
export async function untilSquadReady(game: Game, slot: number) {
  const card = game.locator('.hud-card').nth(slot);
  do {
    await advance(game, 30);
    await nextFrame(game);
  } while ((await card.getAttribute('data-ready')) !== 'true');
}

/** Runs in the page, and drops a file on it. */
export function dropFile([name, text]: string[]) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** Flies by keys at the boss or else the nearest pylon, dropping squads, until a menu opens or the ticks run out. */
export function pushForward(page: Page, ticks: number) {
  return page.evaluate((total) => {
    const stride = 20;
    const steering = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
    for (let done = 0; done < total; done += stride) {
      const { bodies, paused } = window.breakline.frame()!;
      const ship = bodies.find(({ kind }) => kind === 'ship');
      if (paused || !ship) break;
      const [goal] = bodies
        .filter(({ kind }) => /^(sentinel|juggernaut|maelstrom|pylon)$/.test(kind))
        .map(({ kind, x, y }) => ({ x: x - 35 - ship.x, y: y - ship.y, rank: kind === 'pylon' ? 1e4 : 0 }))
        .sort(
          (one, other) => one.rank + Math.hypot(one.x, one.y) - other.rank - Math.hypot(other.x, other.y),
        );
      const wanted = goal ? [goal.y < -10, goal.x < -10, goal.y > 10, goal.x > 10] : [];
      const codes = [...steering.filter((_, index) => wanted[index]), 'Space', 'KeyE'];
      for (const code of codes) dispatchEvent(new KeyboardEvent('keydown', { code }));
      window.breakline.advance(stride);
      for (const code of codes) dispatchEvent(new KeyboardEvent('keyup', { code }));
    }
  }, ticks);
}

/** Takes the first card of every other choice until the named menu opens. */
export async function pushUntil(page: Page, menu: string) {
  for (let open = await openMenu(page); open !== menu; open = await openMenu(page)) {
    if (open === 'Result') throw new Error(`The run ended before "${menu}" opened.`);
    if (open) await page.locator('.card').first().click();
    await pushForward(page, 3600);
  }
}
