// What a fair game means, and whether the trials show one.
import { CONTENT } from '../../src/content';
import { IMPETUSES, isPilotsDoing } from '../../src/sim/state/impetus';
import {
  byShip,
  damageShare,
  describe,
  firstClears,
  inGroup,
  killShares,
  meanSectors,
  medianScore,
  minutesToWin,
  type Result,
  trialsOf,
  wins,
} from './results';
import type { SectorRecord } from './sectorRecord';
import { AUTO_AIM, CARELESS } from './setups';
import { median, points, pooled, type Rate, rateOf, spread, sum } from './statistics';
import {
  byBoss,
  byMap,
  byObjective,
  dealing,
  expertTrials,
  shiftOfKills,
  type Stage,
  timesBest,
} from './variety';
import type { Played } from './worker';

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
/** How often the expert clears each objective and each boss. */
const CLEARS = { least: 60, most: 97 };
/** The share of the novice's losses that each sector holds, if none is a spike. */
const SPREAD = { least: 15, most: 50 };
const LEAST_IMPACT_SHARE = 35;
const LEAST_FAMILY_WINS = 40;
const LEAST_KILLS_MOVED = 10;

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
function noneOf<Row extends { name: string } | { id: string }>(
  measure: string,
  rows: readonly Row[],
  breaks: (row: Row) => boolean,
): Verdict | null {
  if (rows.length === 0) return null;
  const names = rows.filter(breaks).map((row) => ('name' in row ? row.name : row.id));
  return { measure, target: 'none', measured: names.join(', ') || 'none', met: names.length === 0 };
}

function shareOfKills(trials: readonly Played[], counts: (cause: string) => boolean): number {
  const shares = Object.entries(killShares(trials));
  return shares.length > 0 ? sum(shares.filter(([cause]) => counts(cause)).map(([, share]) => share)) : NaN;
}

function skillVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const [novice, expert, cursed] = MAIN_ROWS.map((name) => trialsOf(results, name));
  const handicap = (name: string, least: number): Verdict | null => {
    const drop = points(wins(expert)) - points(wins(trialsOf(results, name)));
    return within(`Fall in wins, ${name}`, drop, least, Infinity, 'points');
  };
  const carelessScore = (100 * medianScore(trialsOf(results, CARELESS))) / medianScore(expert);
  const noviceLosses = novice.filter(({ lost }) => lost);
  const losses = trialsOf(results, ...MAIN_ROWS).filter(({ lost }) => lost);
  const lossesOf = (cause: string): Rate => rateOf(losses, ({ lost }) => lost === cause);
  return [
    rateWithin('Novice clears sector 1', firstClears(novice), 60, Infinity),
    rateWithin('Novice wins', wins(novice), 5, 30),
    rateWithin('Expert wins', wins(expert), LEAST_EXPERT_WINS, 90),
    within("Expert's median win", minutesToWin(expert), 10, 15, 'minutes'),
    rateWithin('Expert wins at curse 5', wins(cursed), 5, 35),
    rateWithin('Idle and kiter win', wins(trialsOf(results, 'idle', 'kiter')), 0, 0),
    handicap('expert without squads', 25),
    handicap('expert without dash', 25),
    handicap('expert without the grip', 25),
    handicap('expert without the rally', 15),
    handicap(CARELESS, 25),
    within("Its median score, beside the expert's", carelessScore, 0, 99, '%'),
    rateWithin(
      'Auto-aim with sensible cards wins',
      wins(trialsOf(results, AUTO_AIM)),
      LEAST_FAMILY_WINS,
      Infinity,
    ),
    ...CONTENT.sectors.map((_, sector) => {
      const fellThere = rateOf(noviceLosses, ({ cleared }) => cleared === sector);
      return rateWithin(`Novice's losses in sector ${sector + 1}`, fellThere, SPREAD.least, SPREAD.most);
    }),
    rateWithin('Losses of the ship', lossesOf('ship'), 15, Infinity),
    rateWithin('Losses of the Core', lossesOf('core'), 15, Infinity),
  ];
}

function varietyVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const expert = trialsOf(results, 'expert');
  const ships = spread(byShip(results).map(({ trials }) => points(wins(trials))));
  const maps = Math.max(...byMap(results).map((maps) => spread(maps.map(({ cleared }) => points(cleared)))));
  const withoutSquads = meanSectors(trialsOf(results, 'expert without squads'));
  const outWins = ({ trials }: Result): boolean => points(wins(trials)) > points(wins(expert));
  const [weapons, troops] = [inGroup(results, 'weapon'), inGroup(results, 'troop')];
  return [
    within('Best ship over worst', inGroup(results, 'ship').length > 0 ? ships : NaN, 0, 25, 'points'),
    within("A sector's easiest map over its hardest", maps, 0, 25, 'points'),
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
      (row) => outWins(row) || medianScore(row.trials) > medianScore(expert),
    ),
  ];
}

function paceVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const trials = trialsOf(results, ...MAIN_ROWS);
  const worst = (field: 'firstKill' | 'firstLevel' | 'longestLull'): number =>
    trials.length > 0 ? Math.max(...trials.map((trial) => trial[field])) : NaN;
  const faulty = results.flatMap((result) => result.trials).filter(({ faults }) => faults.length > 0);
  return [
    within('Latest first kill', worst('firstKill'), 0, 5, 's'),
    within('Latest first level-up', worst('firstLevel'), 0, 30, 's'),
    within('Longest time with no enemy near', worst('longestLull'), 0, 9, 'whole s'),
    within(
      'Kills by slam',
      shareOfKills(trials, (cause) => IMPETUSES.some((impetus) => impetus === cause)),
      15,
      Infinity,
      '%',
    ),
    within('A broken invariant', faulty.length, 0, 0, 'campaigns'),
  ];
}

/** Whether the crowd, and what the pilot does with it, is the game. */
function crowdVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const trials = expertTrials(results);
  const total = (field: 'throws' | 'seconds'): number => sum(trials.map((trial) => trial[field]));
  const records = (sector: number): SectorRecord[] => trials.flatMap(({ sectors }) => sectors[sector] ?? []);
  const wallNear = (sector: number): number => points(pooled(records(sector).map(({ wall }) => wall)));
  const peak = (sector: number): number => median(records(sector).map((record) => record.peak));
  return [
    ...LEAST_WALL_NEAR.map((least, sector) =>
      within(`Seconds with a wall near, sector ${sector + 1}`, wallNear(sector), least, MOST_WALL_NEAR, '%'),
    ),
    within('Median peak of the swarm, sector 1', peak(0), 850, 1150, 'bodies'),
    within('Median peak of the swarm, sector 3', peak(2), 3400, 4600, 'bodies'),
    within('Throws', (60 * total('throws')) / total('seconds'), 3, Infinity, 'a minute'),
    within(
      "Kills by the pilot's throw, dash, pod, charge or pit",
      shareOfKills(trials, isPilotsDoing),
      30,
      Infinity,
      '%',
    ),
  ];
}

/** Whether every objective, boss, family and keystone is worth meeting. */
function contentVerdicts(results: readonly Result[]): (Verdict | null)[] {
  const wasPlayed = ({ cleared }: Stage): boolean => cleared.tries > 0;
  const [objectives, bosses] = [byObjective(results).filter(wasPlayed), byBoss(results).filter(wasPlayed)];
  const isUnfair = ({ cleared }: Stage): boolean =>
    points(cleared) < CLEARS.least || points(cleared) > CLEARS.most;
  const outside = `that the expert clears under ${CLEARS.least}% or over ${CLEARS.most}%`;
  const keystones = inGroup(results, 'keystone');
  const { hands, offered } = dealing(results);
  return [
    noneOf(`Objectives ${outside}`, objectives, isUnfair),
    noneOf(`Bosses ${outside}`, bosses, isUnfair),
    noneOf(
      `Bosses that lose under ${LEAST_IMPACT_SHARE}% to impacts`,
      bosses,
      ({ impacts }) => points(impacts) < LEAST_IMPACT_SHARE,
    ),
    noneOf(
      `Families that win under ${LEAST_FAMILY_WINS}%`,
      inGroup(results, 'family'),
      ({ trials }) => points(wins(trials)) < LEAST_FAMILY_WINS,
    ),
    noneOf(
      `Keystones that move under ${LEAST_KILLS_MOVED}% of kills`,
      keystones,
      (row) => shiftOfKills(results, row).moved < LEAST_KILLS_MOVED,
    ),
    noneOf('Keystones that are always the best', keystones, (row) => points(timesBest(results, row)) === 100),
    within('Hands in a won campaign', hands, 22, 28, 'median'),
    within('Cards that a won campaign offers', offered, 0, 50, '%'),
  ];
}

export function judge(results: readonly Result[]): Verdict[] {
  return [skillVerdicts, crowdVerdicts, contentVerdicts, varietyVerdicts, paceVerdicts].flatMap((verdicts) =>
    verdicts(results).filter((verdict) => verdict !== null),
  );
}
