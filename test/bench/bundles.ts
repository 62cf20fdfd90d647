// What is measured is bundled as the game is, since code that tsx loads file by file runs more slowly.
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { unpackRelease } from './release';
import type { GameName } from './settings';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Inside the project, from where the peers' packages can be found. */
const OUTPUT = join(ROOT, 'node_modules/.cache/bench');
const VITE = join(ROOT, 'node_modules/vite/bin/vite.js');

let releaseRoot: string | undefined;

function rootOf(game: GameName) {
  if (game === 'Breakline') return ROOT;
  if (!releaseRoot) {
    const folder = (releaseRoot = unpackRelease(ROOT));
    process.once('exit', () => rmSync(folder, { recursive: true }));
  }
  return releaseRoot;
}

/** For Node. Returns the script. */
export async function bundleScript(game: GameName, entry: string, name: string) {
  const root = rootOf(game);
  await build({
    configFile: false,
    root,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir: OUTPUT,
      emptyOutDir: false,
      rolldownOptions: { input: join(root, entry), output: { entryFileNames: name, topLevelVar: false } },
    },
  });
  return join(OUTPUT, name);
}

/** The page in one of a game's folders, by that game's own configuration. Returns the built folder. */
export async function bundlePage(game: GameName, page: '.' | 'test/bench/page') {
  const root = rootOf(game);
  const folder = join(OUTPUT, `${game}-${page === '.' ? 'game' : 'page'}`);
  // In a process of its own, since the configuration reads files from the working directory.
  const options = ['--config', 'vite.config.ts', '--outDir', folder, '--emptyOutDir', '--logLevel', 'warn'];
  await promisify(execFile)(process.execPath, [VITE, 'build', page, ...options], { cwd: root });
  return folder;
}
