import type { Skill } from '../bots';
import { MODES } from '../content/modes';
import type { Save } from '../formats/save';
import { runOptions } from '../progress/options';
import { type Content, dailyOptions, defaultOptions, type MapDefinition, type RunOptions } from '../sim/read';

const RANDOM_SEEDS = 2 ** 32;

/** What the player asked for. Playing again repeats it. */
export interface Plan {
  mode: RunOptions['mode'];
  /** Left out, it is the date in Daily and random elsewhere. */
  seed?: number;
  bot?: Skill;
  /** Left out, it is the hangar's. */
  tide?: number;
  map?: MapDefinition;
}

/** Whether its run can wait in Continue. */
export function canWait({ mode, bot, map }: Plan): boolean {
  return !MODES[mode].survival && !bot && !map;
}

/** The UTC date as YYYYMMDD. */
export function dailySeed(date: Date): number {
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

export function randomSeed(): number {
  return Math.floor(Math.random() * RANDOM_SEEDS);
}

export function optionsFor({ mode, seed, bot, tide }: Plan, save: Save, content: Content): RunOptions {
  if (MODES[mode].dated) return dailyOptions(content, seed ?? dailySeed(new Date()));
  // A bot takes nothing from the save, so that it flies the same run here as on the command line.
  const options = bot
    ? { ...defaultOptions(content), mode, seed: seed ?? randomSeed() }
    : runOptions(save, content, mode, seed ?? randomSeed());
  return { ...options, tide: tide ?? options.tide };
}
