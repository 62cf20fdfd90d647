// Turns what a run has done into lasting progress. A run comes here many times, and a continued one plays
// its sector again, so it is only ever paid the amount by which it has passed what it was credited with.
import type { Feat } from '../content/feats';
import { isSurvival } from '../content/modes';
import type { Save, Ticket } from '../formats/save';
import type { Bests, Totals } from '../formats/saveShape';
import { type Content, TICKS_PER_SECOND } from '../sim/read';
import { evolutionsIn, meet } from './codex';
import type { RunSummary } from './runSummary';
import { featsDue } from './feats';
import { attemptRecord } from './records';
import { type Payment, paymentsFor, sumOf } from './salvage';
import { creditShip } from './ships';

/** A run given up sooner than this does not count as one, or restarting would unlock things. */
const SHORTEST_RUN_TICKS = 10 * TICKS_PER_SECOND;

/** For the result screen. */
export interface Earnings {
  /** The sum of `payments`, which include those of the feats. */
  salvage: number;
  payments: Payment[];
  feats: Feat[];
  /** The curse rank that this run opened. */
  curseOpened: number | null;
  isRecord: boolean;
}

/** What a new run has been credited with. */
export const NOTHING: Totals = {
  runs: 0,
  wins: 0,
  sectors: 0,
  kills: 0,
  slamKills: 0,
  pylons: 0,
  squads: 0,
  salvage: 0,
};

interface Credit {
  save: Save;
  /** To be handed back the next time that this run is credited. */
  credited: Totals;
  isRecord: boolean;
}

/** Combines the counts that `changes` names, and carries over any others in `counts`. */
function combine<Counts extends Totals | Bests>(
  counts: Counts,
  changes: Counts,
  rule: (count: number, change: number, name: keyof Counts) => number,
): Counts {
  const names = Object.keys(changes) as (keyof Counts)[];
  const combined = names.map((name) => [name, rule(Number(counts[name]), Number(changes[name]), name)]);
  return { ...counts, ...Object.fromEntries(combined) };
}

function totalsOf(summary: RunSummary): Totals {
  const { kills, slamKills, pylons, squads } = summary.tally;
  return {
    runs: Number(summary.ticks >= SHORTEST_RUN_TICKS),
    wins: Number(summary.won && !isSurvival(summary.options.mode)),
    sectors: summary.sectorsCleared,
    kills,
    slamKills,
    pylons,
    squads,
    salvage: sumOf(paymentsFor(summary)),
  };
}

function bestsOf(summary: RunSummary, content: Content): Bests {
  const { mode, curse } = summary.options;
  return {
    sectors: summary.sectorsCleared,
    level: summary.level,
    multiplier: summary.tally.bestMultiplier,
    evolutions: evolutionsIn(summary.build, content).length,
    curses: content.modes[mode].cursed && summary.won ? curse + 1 : 0,
    floodSeconds: content.modes[mode].survival ? Math.floor(summary.ticks / TICKS_PER_SECOND) : 0,
    throw: summary.tally.bestThrow,
    chargeKills: summary.tally.killsByCause.charge ?? 0,
  };
}

export function creditRun(
  save: Save,
  ticket: Ticket,
  summary: RunSummary,
  before: Totals,
  content: Content,
): Credit {
  const { progress } = save;
  const earned = totalsOf(summary);
  const owed = combine(earned, earned, (count, _, name) => Math.max(0, count - before[name]));
  const add = (count: number, change: number): number => count + change;
  const { records, isRecord } = attemptRecord(save.records, summary, ticket);
  const paid = {
    ...progress,
    salvage: progress.salvage + owed.salvage,
    totals: combine(progress.totals, owed, add),
    bests: combine(progress.bests, bestsOf(summary, content), (best, reached) => Math.max(best, reached)),
    ships: creditShip(progress.ships, summary, ticket),
    met: meet(progress.met, summary, content),
  };
  return { save: { ...save, progress: paid, records }, credited: combine(before, owed, add), isRecord };
}

/** Kept apart from crediting, so that a feat is only awarded where the player can be told of it. */
export function awardFeats(save: Save): { save: Save; feats: Feat[] } {
  const feats = featsDue(save.progress);
  const progress = {
    ...save.progress,
    salvage: save.progress.salvage + sumOf(feats),
    feats: [...save.progress.feats, ...feats.map(({ id }) => id)],
  };
  return { save: { ...save, progress }, feats };
}

/** Accounts for the salvage `paid` since the run was started or last continued, and for its feats. */
export function itemise(
  summary: RunSummary,
  paid: number,
  feats: Feat[],
): Pick<Earnings, 'salvage' | 'payments' | 'feats'> {
  const pay = paymentsFor(summary);
  const payments = [
    ...pay,
    { label: 'Already paid', salvage: paid - sumOf(pay) },
    { label: 'Feats', salvage: sumOf(feats) },
  ].filter(({ salvage }) => salvage !== 0);
  return { salvage: sumOf(payments), payments, feats };
}
