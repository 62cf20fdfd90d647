import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';

/** Bundles the library, the command line and its worker. The package's dependencies stay imports. */
export async function buildForNode(folder: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: { index: 'src/index.ts', cli: 'src/cli/main.ts', botWorker: 'src/cli/botWorker.ts' },
        // Turned into `var`s, a module's constants could not be compiled into the hot loops.
        output: { entryFileNames: '[name].js', chunkFileNames: 'shared/[name].js', topLevelVar: false },
      },
    },
  });
  await chmod(join(folder, 'cli.js'), 0o755);
}
