import type { Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

/** Such as "Chrome 109". */
const OLDEST = manifest.browserslist.map((query) => query.replace(' >= ', ' '));

/** Builds for package.json's `browserslist`, and names those browsers in the page's message to older ones. */
export function oldestBrowsers(): Plugin {
  const target = OLDEST.map((browser) => browser.replace(' ', '').toLowerCase());
  const inWords = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(OLDEST);
  return {
    name: 'oldest-browsers',
    config: () => ({ build: { target } }),
    transformIndexHtml: (html) => html.replace('%OLDEST_BROWSERS%', inWords),
  };
}
