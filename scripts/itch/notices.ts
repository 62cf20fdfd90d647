// Vite's own `build.license` sees only code, and would leave out the font.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = '='.repeat(78);

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder)
    .sort()
    .find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (!file) throw new Error(`${name} is bundled into the game, but has no licence file to ship with it.`);
  // The Mozilla licence asks that a bundle says where the source can be had.
  const source = `Source: the npm package ${name}@${version}, unmodified.`;
  return `${name} ${version} (${license})\n${source}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

/** The licence of each package from which any of these files comes. */
export function noticesFor(sourceFiles: string[]): string {
  const folders = sourceFiles.flatMap((file) => PACKAGE_FOLDER.exec(file.replace(/^\0/, ''))?.[0] ?? []);
  const notices = new Set([...new Set(folders)].map(noticeOf));
  return ['Breakline includes these works by others.\n', ...[...notices].sort()].join(`\n${RULE}\n`);
}

export function thirdPartyNotices(): Plugin {
  return {
    name: 'third-party-notices',
    generateBundle(_options, bundle) {
      const sourceFiles = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      );
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: noticesFor(sourceFiles) });
    },
  };
}
