import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type axe from 'axe-core';

declare global {
  interface Window {
    axe: typeof axe;
  }
}

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What axe finds wrong with the page, or a part of it. It is loaded once a page, since that takes as long as a check. */
export async function accessibilityFaults(page: Page, selector = 'html') {
  if (await page.evaluate(() => !window.axe)) await page.addScriptTag({ path: AXE });
  return page.evaluate(async (within) => {
    const { violations } = await window.axe.run(within, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  }, selector);
}
