import type { Page } from '@playwright/test';

/** One picture: the page is opened with this address and save, staged, and photographed. */
export interface Shot {
  name: string;
  /** Such as `?mode=flood`. */
  search?: string;
  save?: { settings?: object };
  /** Taken on a touch screen turned on its end. */
  upright?: boolean;
  prepare?: (page: Page) => Promise<unknown>;
}

/** Taken in `studio.ts`, and not in the game as it is shipped. */
export interface FightShot extends Shot {
  scene: string;
}
