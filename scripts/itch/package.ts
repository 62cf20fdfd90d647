// Zips the built game for itch.io, and refuses to write a zip that would not work there.
import { createHash } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import manifest from '../../package.json';
import { faultsOf } from './check';
import { readFolder, zip } from './zip';

const target = `dist/breakline-${manifest.version}-web.zip`;
const files = readFolder('dist/web');
const archive = zip(files);
const faults = faultsOf(archive);

if (faults.length > 0) {
  rmSync(target, { force: true });
  console.error([`${target} was not written:`, ...faults].join('\n  '));
  process.exitCode = 1;
} else {
  writeFileSync(target, archive);
  console.log(`${target}: ${Object.keys(files).length} files, ${Math.round(archive.length / 1000)} kB`);
  console.log(`SHA-256 ${createHash('sha256').update(archive).digest('hex')}`);
}
