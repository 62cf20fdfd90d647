import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { listen } from '../../test/browser/support/server';

/** Builds and serves a page that holds the game's sound and nothing else, as `window.studio`. */
export async function serveStudio() {
  const outDir = mkdtempSync(join(tmpdir(), 'breakline-mix-'));
  await build({ configFile: false, root: import.meta.dirname, logLevel: 'error', build: { outDir } });
  const server = await listen(sirv(outDir));
  return {
    url: server.url,
    close() {
      server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
