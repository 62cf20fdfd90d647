import { expect } from '@playwright/test';
import { advance, type Game, nextFrame, untilRunning } from './game';

/** A pilot who does nothing is soon dead. */
export const LOST_RUN = 'mode=campaign&seed=1&bot=idle';

/** Returns once the result can be answered. */
export async function playToResult(game: Game) {
  await untilRunning(game);
  await advance(game, 100_000);
  await expect(game.getByRole('button', { name: 'Replay' })).toBeEnabled();
}

/** Returns once the replay has wound to the wanted tick, and drawn it. */
export async function untilShowing(game: Game) {
  await nextFrame(game);
  await game.locator('.replay-winding').waitFor({ state: 'detached' });
  await nextFrame(game);
}
