import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

/** By path, with forward slashes. */
export type Files = Record<string, Uint8Array>;

export function readFolder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
  );
}

/** The same files always give the same bytes: the order and the dates are fixed. */
export function zip(files: Files): Uint8Array {
  const paths = Object.keys(files).sort();
  // A zip holds local time, so a local date reads the same in every time zone.
  const mtime = new Date(2000, 0, 1, 12);
  return zipSync(Object.fromEntries(paths.map((path) => [path, files[path]])), { level: 9, mtime });
}
