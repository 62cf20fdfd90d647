import { posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { NOTICES_FILE } from './notices';
import type { Files } from './zip';

/** The project's own budget, far below itch.io's limits on size. */
const MOST_BYTES = 1_500_000;
const MOST_FILES = 1000;
const LONGEST_PATH = 240;

/** Property names that survive minifying, and that only these engines have. */
const PHYSICS_ENGINES = { Arcade: 'OVERLAP_BIAS', Matter: 'frictionAir' };

const ADDRESS_PATTERNS: Record<string, RegExp | undefined> = {
  '.html': /\b(?:src|href)="([^"]+)"/g,
  '.css': /url\(["']?((?!["'])(?:data:[^>]*|[^"')]+))/g,
};

function addressFaults(path: string, files: Files): string[] {
  const pattern = ADDRESS_PATTERNS[posix.extname(path)];
  if (!pattern) return [];
  return [...strFromU8(files[path]).matchAll(pattern)].flatMap(([, address]) => {
    if (/^(data:|#)/.test(address)) return [];
    if (/^(\/|\w+:)/.test(address)) return `${path} refers to ${address}, which is not a relative address.`;
    const target = posix.join(posix.dirname(path), address.replace(/[?#].*/, ''));
    return target in files
      ? []
      : `${path} refers to ${address}, which is not in the zip. Names are case-sensitive.`;
  });
}

function engineFaults(path: string, files: Files): string[] {
  if (!path.endsWith('.js')) return [];
  const code = strFromU8(files[path]);
  return Object.entries(PHYSICS_ENGINES)
    .filter(([, marker]) => code.includes(marker))
    .map(([engine]) => `${path} contains ${engine} physics, which the game does not use.`);
}

/** Everything that makes a zip unfit to upload, in sentences. */
export function faultsOf(archive: Uint8Array): string[] {
  const files = unzipSync(archive);
  const paths = Object.keys(files);
  const faults: string[] = [];
  if (archive.length > MOST_BYTES)
    faults.push(`The zip is ${archive.length} bytes; the budget is ${MOST_BYTES}.`);
  if (paths.length > MOST_FILES)
    faults.push(`The zip has ${paths.length} files; itch.io takes ${MOST_FILES}.`);
  for (const required of ['index.html', NOTICES_FILE]) {
    if (!(required in files)) faults.push(`${required} is not at the root of the zip.`);
  }
  for (const path of paths) {
    if (path.length > LONGEST_PATH)
      faults.push(`${path} is longer than itch.io's ${LONGEST_PATH} characters.`);
    faults.push(...addressFaults(path, files), ...engineFaults(path, files));
  }
  return faults;
}
