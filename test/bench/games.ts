// Today's simulation and the release's, behind the same names.
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createBot } from '../../src/bots';
import { playTick } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { stageScenario, type Staging, stepStaging } from '../../src/sim/modes/scenario/staging';
import { defaultOptions, startRun } from '../../src/sim/run/start';
import type { Command } from '../../src/sim/state/input';
import type { GameName } from './settings';

const TODAY = { CONTENT, createBot, defaultOptions, playTick, stageScenario, startRun, stepStaging };
export type Game = typeof TODAY;

/** The bundle of release.ts's entry, which lies beside the probe. */
export function importRelease() {
  return import(/* @vite-ignore */ pathToFileURL(join(dirname(process.argv[1]), 'release.mjs')).href);
}

export async function loadGame(name: GameName): Promise<Game> {
  if (name === 'Breakline') return TODAY;
  const release = await importRelease();
  // It had one pilot, and took that one's command.
  const stepOne = (staging: Staging, commands?: readonly Command[]) =>
    release.stepStaging(staging, commands?.[0]);
  return { ...release, stepStaging: stepOne };
}
