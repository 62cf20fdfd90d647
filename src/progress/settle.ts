// Turns what a run did into lasting progress. One run can come here more than once: two tabs may both
// continue it, or it may be paid off as abandoned while still open elsewhere. So the ledger remembers what
// each run has been credited with, and only ever pays the difference.
import type { Feat } from '../content/feats';
import type { Progress, RunRecord, Save, Ticket } from '../formats/save';
import type { Bests, Totals } from '../formats/saveShape';
import { type Content, type Run, TICKS_PER_SECOND } from '../sim/read';
import { evolutionsIn, meet } from './codex';
import { type Deeds, deedsOfCheckpoint, deedsOfRun } from './deeds';
import { featsDue, highestCurse } from './feats';
import { attemptRecord } from './records';
import { type Payment, paymentsFor, sumOf } from './salvage';

const LEDGER_LENGTH = 32;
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
  previousRecord: RunRecord | null;
}

export interface Settlement {
  save: Save;
  earnings: Earnings;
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

function totalsOf(deeds: Deeds): Totals {
  const { kills, slamKills, pylons, squads } = deeds.tally;
  return {
    runs: Number(deeds.ticks >= SHORTEST_RUN_TICKS),
    wins: Number(deeds.won),
    sectors: deeds.sectorsCleared,
    kills,
    slamKills,
    pylons,
    squads,
    salvage: sumOf(paymentsFor(deeds)),
  };
}

function bestsOf(deeds: Deeds, content: Content): Bests {
  const { mode, curse } = deeds.options;
  return {
    sectors: deeds.sectorsCleared,
    level: deeds.level,
    multiplier: deeds.tally.bestMultiplier,
    evolutions: evolutionsIn(deeds.build, content).length,
    curses: mode === 'campaign' && deeds.won ? curse + 1 : 0,
    floodSeconds: mode === 'flood' ? Math.floor(deeds.ticks / TICKS_PER_SECOND) : 0,
  };
}

function credit(progress: Progress, run: number, deeds: Deeds, content: Content): Progress {
  const earned = totalsOf(deeds);
  const entry = progress.ledger.find((each) => each.run === run);
  const owed = (name: keyof Totals): number => Math.max(0, earned[name] - (entry?.credited[name] ?? 0));
  const credited = entry ? combine(entry.credited, earned, (paid, _, name) => paid + owed(name)) : earned;
  const others = progress.ledger.filter((each) => each !== entry);
  return {
    ...progress,
    salvage: progress.salvage + owed('salvage'),
    totals: combine(progress.totals, earned, (total, _, name) => total + owed(name)),
    bests: combine(progress.bests, bestsOf(deeds, content), (best, reached) => Math.max(best, reached)),
    met: meet(progress.met, deeds, content),
    ledger: [...others, { ...entry, run, credited }].slice(-LEDGER_LENGTH),
  };
}

function award(progress: Progress, feats: Feat[]): Progress {
  return {
    ...progress,
    salvage: progress.salvage + sumOf(feats),
    feats: [...progress.feats, ...feats.map(({ id }) => id)],
  };
}

function settle(before: Save, ticket: Ticket, deeds: Deeds, content: Content): Settlement {
  const credited = credit(before.progress, ticket.id, deeds, content);
  const feats = featsDue(credited);
  const { records, isRecord, previous } = attemptRecord(before.records, deeds, ticket.assisted);
  const suspended = before.suspended?.ticket.id === ticket.id ? null : before.suspended;
  const save = { ...before, progress: award(credited, feats), records, suspended };

  const pay = paymentsFor(deeds);
  const payments = [
    ...pay,
    { label: 'Already paid', salvage: credited.salvage - before.progress.salvage - sumOf(pay) },
    { label: 'Feats', salvage: sumOf(feats) },
  ].filter(({ salvage }) => salvage !== 0);
  const curse = highestCurse(save, content);
  const curseOpened = curse > highestCurse(before, content) ? curse : null;
  return {
    save,
    earnings: { salvage: sumOf(payments), payments, feats, curseOpened, isRecord, previousRecord: previous },
  };
}

/** Pays a run that has ended or been given up, and takes it off Continue. A custom map earns nothing. */
export function settleRun(save: Save, ticket: Ticket, run: Run): Settlement {
  if (!run.customMap) return settle(save, ticket, deedsOfRun(run), run.content);
  const nothing = { salvage: 0, payments: [], feats: [], curseOpened: null };
  return { save, earnings: { ...nothing, isRecord: false, previousRecord: null } };
}

/**
 * Call at the start of each sector, to make it the one that Continue resumes. Another run that was waiting
 * there is paid for what it had done. Floods and custom maps cannot be resumed, and leave it waiting.
 */
export function suspendRun(save: Save, ticket: Ticket, run: Run): Save {
  if (run.customMap || run.options.mode === 'flood') return save;
  const { content, checkpoint } = run;
  const waiting = save.suspended;
  const isSameRun = waiting?.ticket.id === ticket.id;
  // Another tab has taken this run farther.
  if (isSameRun && waiting.checkpoint.sector > checkpoint.sector) return save;
  const paid =
    waiting && !isSameRun
      ? settle(save, waiting.ticket, deedsOfCheckpoint(waiting.checkpoint), content).save
      : save;
  // A resumed sector keeps its stored checkpoint, with any ids that this version had to skip.
  const isSameSector = isSameRun && waiting.checkpoint.sector === checkpoint.sector;
  return {
    ...paid,
    progress: { ...paid.progress, met: meet(paid.progress.met, deedsOfCheckpoint(checkpoint), content) },
    suspended: isSameSector ? { ...waiting, ticket } : { ticket, checkpoint },
  };
}
