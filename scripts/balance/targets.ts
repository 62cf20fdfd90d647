// What a fair game means, and whether the trials show one.
import {
  byMap,
  byShip,
  damageShare,
  describe,
  firstClears,
  inGroup,
  meanSectors,
  minutesToWin,
  type Result,
  trialsOf,
  wins,
} from './results';
import { median, points, type Rate, rateOf, spread, sum } from './statistics';

export interface Verdict {
  measure: string;
  target: string;
  measured: string;
  met: boolean;
}

const MAIN_ROWS = ['novice', 'expert', 'expert, curse 5'];
/** Beside the first weapon alone, a weapon that deals less than this share of the damage is useless. */
const LEAST_DAMAGE_SHARE = 15;
/** A weapon wins by itself if it lifts the novice to this. */
const LEAST_EXPERT_WINS = 60;
/** By sector. Past the most, there is no open ground and no lull. */
const LEAST_WALL_NEAR = [40, 50, 60];
const MOST_WALL_NEAR = 85;

/** A measure whose rows were not played is NaN, and has no verdict. */
function within(measure: string, value: number, low: number, high: number, unit: string): Verdict | null {
  if (Number.isNaN(value)) return null;
  const range = high === Infinity ? `${low} or more` : low === 0 ? `${high} or less` : `${low} to ${high}`;
  const measured = `${Number(value.toFixed(1))}`;
  return { measure: `${measure}, ${unit}`, target: range, measured, met: value >= low && value <= high };
}

function rateWithin(measure: string, rate: Rate, low: number, high: number): Verdict | null {
  const verdict = within(measure, points(rate), low, high, '%');
  return verdict && { ...verdict, measured: describe(rate) };
}

/** A rule that every row must keep; what is measured is the list of those that break it. */
function noneOf(measure: string, rows: readonly Result[], breaks: (row: Result) => boolean): Verdict | null {
  if (rows.length === 0) return null;
  const names = rows.filter(breaks).map(({ name }) => name);
  return { measure, target: 'none', measured: names.join(', ') || 'none', met: names.length === 0 };
}

function skillVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const [novice, expert, cursed] = MAIN_ROWS.map((name) => trialsOf(results, name));
  const handicap = (name: string): Verdict | null => {
    const drop = points(wins(expert)) - points(wins(trialsOf(results, name)));
    return within(`Fall in wins, ${name}`, drop, 25, Infinity, 'points');
  };
  const losses = trialsOf(results, ...MAIN_ROWS).filter(({ lost }) => lost);
  const lossesOf = (cause: string): Rate => rateOf(losses, ({ lost }) => lost === cause);
  return [
    rateWithin('Novice clears sector 1', firstClears(novice), 60, Infinity),
    rateWithin('Novice wins', wins(novice), 5, 30),
    rateWithin('Expert wins', wins(expert), LEAST_EXPERT_WINS, 90),
    within("Expert's median win", minutesToWin(expert), 10, 15, 'minutes'),
    rateWithin('Expert wins at curse 5', wins(cursed), 5, 35),
    rateWithin('Idle and kiter win', wins(trialsOf(results, 'idle', 'kiter')), 0, 0),
    handicap('expert without squads'),
    handicap('expert without dash'),
    rateWithin('Losses of the ship', lossesOf('ship'), 15, Infinity),
    rateWithin('Losses of the Core', lossesOf('core'), 15, Infinity),
  ];
}

function varietyVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const expert = trialsOf(results, 'expert');
  const ships = spread(byShip(results).map(({ trials }) => points(wins(trials))));
  const maps = Math.max(...byMap(results).map((pair) => spread(pair.map(({ cleared }) => points(cleared)))));
  const withoutSquads = meanSectors(trialsOf(results, 'expert without squads'));
  const outWins = ({ trials }: Result): boolean => points(wins(trials)) > points(wins(expert));
  const score = (trials: Result['trials']): number => median(trials.map((trial) => trial.score));
  const [weapons, troops] = [inGroup(results, 'weapon'), inGroup(results, 'troop')];
  return [
    within('Best ship over worst', inGroup(results, 'ship').length > 0 ? ships : NaN, 0, 25, 'points'),
    within("A sector's easier map over its harder", maps, 0, 25, 'points'),
    noneOf(
      `Weapons that deal under ${LEAST_DAMAGE_SHARE}% of the damage`,
      weapons,
      (row) => damageShare(row) < LEAST_DAMAGE_SHARE,
    ),
    noneOf(
      `Weapons with which the novice wins ${LEAST_EXPERT_WINS}%`,
      weapons,
      ({ trials }) => points(wins(trials)) >= LEAST_EXPERT_WINS,
    ),
    noneOf('Troops no better than no squads', troops, ({ trials }) => meanSectors(trials) <= withoutSquads),
    noneOf('Troops that alone win more than a mix', troops, outWins),
    noneOf(
      'Tricks that win or score more than playing well',
      inGroup(results, 'trick'),
      (row) => outWins(row) || score(row.trials) > score(expert),
    ),
  ];
}

function paceVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const trials = trialsOf(results, ...MAIN_ROWS);
  const worst = (field: 'firstKill' | 'firstLevel' | 'longestLull'): number =>
    Math.max(...trials.map((trial) => trial[field]));
  const total = (field: 'kills' | 'slamKills'): number => sum(trials.map((trial) => trial[field]));
  const faulty = results.flatMap((result) => result.trials).filter(({ faults }) => faults.length > 0);
  return [
    within('Latest first kill', worst('firstKill'), 0, 5, 's'),
    within('Latest first level-up', worst('firstLevel'), 0, 30, 's'),
    within('Longest time with no enemy near', worst('longestLull'), 0, 9, 'whole s'),
    within('Kills by slam', (100 * total('slamKills')) / total('kills'), 15, Infinity, '%'),
    within('A broken invariant', faulty.length, 0, 0, 'campaigns'),
  ];
}

/** Whether the crowd, and what the pilot does with it, is the game. */
function crowdVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const trials = trialsOf(results, 'expert');
  const total = (field: 'kills' | 'pilotKills' | 'throws' | 'seconds'): number =>
    sum(trials.map((trial) => trial[field]));
  const wallNear = (sector: number): number => {
    const walls = trials.flatMap(({ walls }) => walls[sector] ?? []);
    return points({ hits: sum(walls.map(({ hits }) => hits)), tries: sum(walls.map(({ tries }) => tries)) });
  };
  const peak = (sector: number): number => median(trials.flatMap(({ peaks }) => peaks[sector] ?? []));
  return [
    ...LEAST_WALL_NEAR.map((least, sector) =>
      within(`Seconds with a wall near, sector ${sector + 1}`, wallNear(sector), least, MOST_WALL_NEAR, '%'),
    ),
    within('Median peak of the swarm, sector 1', peak(0), 850, 1150, 'bodies'),
    within('Median peak of the swarm, sector 3', peak(2), 3400, 4600, 'bodies'),
    within('Throws', (60 * total('throws')) / total('seconds'), 3, Infinity, 'a minute'),
    within(
      "Kills by the pilot's throw, dash, pod, charge or pit",
      (100 * total('pilotKills')) / total('kills'),
      30,
      Infinity,
      '%',
    ),
  ];
}

export function judge(results: readonly Result[]): Verdict[] {
  return [skillVerdicts, crowdVerdicts, varietyVerdicts, paceVerdicts].flatMap((verdicts) =>
    verdicts(results).filter((verdict) => verdict !== null),
  );
}
