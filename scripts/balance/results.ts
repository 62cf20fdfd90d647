// The questions that the report asks of the trials.
import { CONTENT } from '../../src/content';
import { interval, median, points, type Rate, rateOf, sum } from './statistics';
import { type Row, ROWS } from './setups';
import type { Played } from './worker';

export interface Result extends Row {
  trials: Played[];
}

export function gatherResults(played: readonly Played[]): Result[] {
  return ROWS.map((row, index) => ({ ...row, trials: played.filter((trial) => trial.row === index) }));
}

export function inGroup(results: readonly Result[], group: Row['group']): Result[] {
  return results.filter((result) => result.group === group);
}

export function trialsOf(results: readonly Result[], ...names: string[]): Played[] {
  return results.filter(({ name }) => names.includes(name)).flatMap(({ trials }) => trials);
}

/** The expert at curse 0 in each ship. Its own row flies the first. */
export function byShip(results: readonly Result[]): Result[] {
  const first = results.filter(({ name }) => name === 'expert');
  return [...first.map((row) => ({ ...row, name: CONTENT.ships[0].id })), ...inGroup(results, 'ship')];
}

/** For each sector's maps, how many of the expert's campaigns that entered one cleared it. */
export function byMap(results: readonly Result[]): { id: string; cleared: Rate }[][] {
  const trials = byShip(results).flatMap((result) => result.trials);
  return CONTENT.sectors.map(({ maps }, sector) =>
    maps.map(({ id }) => {
      const entered = trials.filter((trial) => trial.maps[sector] === id);
      return { id, cleared: rateOf(entered, ({ cleared }) => cleared > sector) };
    }),
  );
}

const isWin = ({ cleared }: Played): boolean => cleared === CONTENT.sectors.length;
export const wins = (trials: readonly Played[]): Rate => rateOf(trials, isWin);
export const firstClears = (trials: readonly Played[]): Rate => rateOf(trials, ({ cleared }) => cleared > 0);

export function meanSectors(trials: readonly Played[]): number {
  return sum(trials.map(({ cleared }) => cleared)) / trials.length;
}

export function minutesToWin(trials: readonly Played[]): number {
  return median(trials.filter(isWin).map(({ seconds }) => seconds / 60));
}

/** A weapon's share, in points, of the damage that the ship's weapons dealt. */
export function damageShare({ name, trials }: Result): number {
  const dealt = (id: string): number => sum(trials.map(({ damage }) => damage[id] ?? 0));
  return (100 * dealt(name)) / sum(CONTENT.weapons.map(({ id }) => dealt(id)));
}

export function describe(rate: Rate): string {
  if (rate.tries === 0) return 'none played';
  const [low, high] = interval(rate).map(Math.round);
  return `${Math.round(points(rate))}% (${low} to ${high})`;
}
