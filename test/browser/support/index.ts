// What a spec needs. `page.goto('./?mode=campaign&seed=1')` opens the built game.
export { expect } from '@playwright/test';
export { test } from './fixtures';
export * from './game';
export * from './gamepad';
export * from './touch';
