import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import typescript from 'typescript';

const RELATIVE_IMPORT = /from '(\.[^']*)'/g;

/** Declares src/index.ts and only what its declarations lead to, so that private types are not shipped. */
export async function writeDeclarations(folder: string): Promise<void> {
  const modules = new Set(['index']);
  for (const module of modules) {
    const fileName = join('src', `${module}.ts`);
    const source = await readFile(fileName, 'utf8');
    const { outputText, diagnostics = [] } = typescript.transpileDeclaration(source, { fileName });
    for (const { messageText } of diagnostics) {
      throw new Error(`${fileName}: ${typescript.flattenDiagnosticMessageText(messageText, '\n')}`);
    }
    for (const [, path] of outputText.matchAll(RELATIVE_IMPORT)) modules.add(join(dirname(module), path));

    const target = join(folder, `${module}.d.ts`);
    await mkdir(dirname(target), { recursive: true });
    // Node's own module resolution needs the extensions that a bundler's does without.
    await writeFile(target, outputText.replace(RELATIVE_IMPORT, "from '$1.js'"));
  }
}
