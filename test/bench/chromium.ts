import { type Browser, chromium } from '@playwright/test';
import { chromiumOptions } from '../browser/support/browsers';
import type { listen } from '../browser/support/server';

/** Lends a browser, and afterwards closes it and the servers that it was to visit. */
export async function inChromium<Result>(
  servers: readonly Awaited<ReturnType<typeof listen>>[],
  use: (browser: Browser) => Promise<Result>,
) {
  try {
    const browser = await chromium.launch(chromiumOptions());
    return await use(browser).finally(() => browser.close());
  } finally {
    for (const server of servers) server.close();
  }
}
