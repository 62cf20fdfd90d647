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

export const isWin = ({ cleared }: Played): boolean => cleared === CONTENT.sectors.length;
export const wins = (trials: readonly Played[]): Rate => rateOf(trials, isWin);
export const firstClears = (trials: readonly Played[]): Rate => rateOf(trials, ({ cleared }) => cleared > 0);

export function meanSectors(trials: readonly Played[]): number {
  return sum(trials.map(({ cleared }) => cleared)) / trials.length;
}

export function minutesToWin(trials: readonly Played[]): number {
  return median(trials.filter(isWin).map(({ seconds }) => seconds / 60));
}

export function medianScore(trials: readonly Played[]): number {
  return median(trials.map(({ score }) => score));
}

/** Each cause's share, in points, of all the kills. */
export function killShares(trials: readonly Played[]): Record<string, number> {
  const counts = trials.flatMap(({ kills }) => Object.entries(kills));
  const all = sum(counts.map(([, count]) => count));
  const shares: Record<string, number> = {};
  for (const [cause, count] of counts) shares[cause] = (shares[cause] ?? 0) + (100 * count) / all;
  return shares;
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
