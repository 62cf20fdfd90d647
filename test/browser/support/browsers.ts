import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that `variable` names, or else the first of `names` on PATH. */
export function findProgram(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const program = process.env[variable] || candidates.find((candidate) => existsSync(candidate));
  if (!program) throw new Error(`Found no ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return program;
}

/** Add `--disable-3d-apis` to take WebGL away. */
export function chromiumOptions(...extraArguments: string[]) {
  return {
    executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', ...extraArguments],
  };
}
