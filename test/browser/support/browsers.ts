import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

/** The program that `variable` names, or else the first of `names` on PATH. */
function findProgram(variable: string, names: string[]): string {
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

/** Playwright drives only its own patched Firefox, so the system's is driven by Puppeteer. */
export function launchFirefox() {
  const executablePath = findProgram('FIREFOX', ['firefox-esr', 'firefox']);
  return puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 667, height: 375 },
  });
}
