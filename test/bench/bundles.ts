// What is measured is bundled as the game is, since code that tsx loads file by file runs more slowly.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const HERE = fileURLToPath(new URL('.', import.meta.url));
export const ROOT = join(HERE, '../..');
/** Inside the project, from where the peers' packages can be found. */
const OUTPUT = join(ROOT, 'node_modules/.cache/bench');

/** Returns the script. */
export async function bundleProbe() {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir: OUTPUT,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(HERE, 'probe.ts'),
        output: { entryFileNames: 'probe.mjs', topLevelVar: false },
      },
    },
  });
  return join(OUTPUT, 'probe.mjs');
}

/** With the game's own configuration, so minified and with its build of Phaser. Returns the folder. */
export async function bundlePage() {
  const folder = join(OUTPUT, 'page');
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(HERE, 'page'),
    logLevel: 'warn',
    build: { outDir: folder, emptyOutDir: true },
  });
  return folder;
}
