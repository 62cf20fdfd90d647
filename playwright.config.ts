import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './test/browser/support/browsers';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  // Playwright empties this folder as it starts, so a run against another build keeps to its own.
  outputDir: process.env.BREAKLINE_WEB
    ? `${process.env.BREAKLINE_WEB.replace(/\/$/, '')}-results`
    : 'test-results',
  // A page keeps about one core busy, and two cores are the least that the suite expects.
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // No test waits on the clock, so these only end one that hangs, and leave room for a busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: chromiumOptions(),
    // Rendering is in software, and its cost grows with the area.
    viewport: { width: 667, height: 375 },
    screenshot: 'only-on-failure',
  },
});
