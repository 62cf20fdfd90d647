import { Game } from '../../src/app/game';
import { SaveStore } from '../../src/app/storage';
import { CONTENT } from '../../src/content';
import { IDLE } from '../../src/sim';

export const FRAME = 1000 / 60;
export const CAMPAIGN = { mode: 'campaign', seed: 1 };

/** One browser's storage, in which any number of tabs can be opened. They hear nothing of each other unasked. */
export function openBrowser(save = null) {
  const stored = new Map(save ? [['breakline:save', JSON.stringify(save)]] : []);
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  };
  const openStore = () => new SaveStore(() => storage);
  const openTab = (command = IDLE) =>
    new Game(
      CONTENT,
      openStore(),
      () => command,
      () => 0,
    );
  return { stored, openTab, save: () => openStore().save };
}

/** Stands in for a stretch of play. */
export function fight(game, kills, ticks) {
  const { run } = game.recorder;
  run.tally.kills += kills;
  run.score += kills;
  run.ticks += ticks;
  game.frame(0);
}

/** As if the boss had died long enough ago that the next tick ends the sector. */
export function clearSector(game) {
  const { run } = game.recorder;
  Object.assign(run.sector, { stage: 'cleared', clearedTick: -1000 });
  game.stepOnce();
  game.frame(0);
}

export function agree(game) {
  const { onProceed } = game.question;
  game.ask(null);
  onProceed();
}

export const noticesOf = (game) => game.notices.shown.map(({ text }) => text).join(' ');
