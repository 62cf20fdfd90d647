// The release that the benchmark compares with, built from the project's own history.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RELEASE } from './settings';

/** What the subjects need of it, under the paths that it had. games.ts imports the bundle. */
const ENTRY = `
export { createBot } from './src/bots';
export { playTick } from './src/bots/play';
export { CONTENT } from './src/content';
export { defaultOptions, startRun } from './src/sim/run/start';
export { stageScenario, stepStaging } from './src/sim/scenario/staging';
export { lateFlood } from './test/bench/subjects/runs';
`;

/** Returns a temporary folder that holds its source, with `entry.ts` and the project's packages. */
export function unpackRelease(project: string) {
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: project, maxBuffer: Infinity });
  const folder = mkdtempSync(join(tmpdir(), 'breakline-release-'));
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'entry.ts'), ENTRY);
  return folder;
}
