import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { oldestBrowsers } from './scripts/build/browsers.ts';
import { preloadRenderer } from './scripts/build/preload.ts';
import { thirdPartyNotices } from './scripts/itch/notices.ts';

/** Phaser from its source, without Arcade, Matter or sound. These are the flags that its own build sets. */
const PHASER = fileURLToPath(new URL('node_modules/phaser/src/phaser-no-physics.js', import.meta.url));
const PHASER_FLAGS = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
  'global.Phaser': 'globalThis.Phaser',
};

/** Folders of src that hold no state and need nothing of Vite's. */
const HEADLESS = ['sim', 'content', 'formats', 'bots', 'progress', 'history'];
/** These replace globals, so each file gets a process of its own. */
const ISOLATED_TESTS = 'test/{input,scripts}/**/*.test.ts';
/**
 * Node imports the simulation itself, once for all files. Vitest would put a getter before every imported name,
 * and compile the hot loops anew for each file, which nearly doubles the time.
 */
const IMPORTED_BY_NODE = {
  isolate: false,
  execArgv: ['--import', 'tsx'],
  server: { deps: { external: [new RegExp(`/src/(${HEADLESS.join('|')})/`)] } },
};

export default defineConfig({
  // Relative addresses, because itch.io serves each upload from a new nested path.
  base: './',
  plugins: [oldestBrowsers(), preloadRenderer(), thirdPartyNotices()],
  resolve: { alias: [{ find: /^phaser$/, replacement: PHASER }] },
  optimizeDeps: {
    // Only the sound worker imports zzfx, and finding it late would make the dev server reload the page.
    include: ['phaser', 'zzfx'],
    rolldownOptions: { transform: { define: PHASER_FLAGS } },
  },
  build: {
    outDir: 'dist/web',
    chunkSizeWarningLimit: 2000,
    // Turned into `var`s, a module's constants could not be compiled into the hot loops.
    rolldownOptions: { transform: { define: PHASER_FLAGS }, output: { topLevelVar: false } },
  },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Vitest does not see what Node imports, so it must be told what to watch.
    forceRerunTriggers: [`**/src/{${HEADLESS}}/**`],
    tags: [{ name: 'soak', description: 'Too slow for `npm test`.', timeout: 600_000 }],
    projects: [
      {
        extends: true,
        test: {
          name: 'headless',
          include: ['test/**/*.test.ts'],
          exclude: [ISOLATED_TESTS],
          ...IMPORTED_BY_NODE,
        },
      },
      { extends: true, test: { name: 'isolated', include: [ISOLATED_TESTS] } },
    ],
  },
});
