// What the trials say of objectives, bosses, maps, cards and keystones.
import { CONTENT } from '../../src/content';
import { inGroup, isWin, killShares, type Result, trialsOf } from './results';
import { reachedBoss, type SectorRecord, wasCleared } from './sectorRecord';
import { NO_KEYSTONE } from './setups';
import { median, pooled, type Rate, rateOf, sum } from './statistics';
import type { Played } from './worker';

export interface Stage {
  id: string;
  cleared: Rate;
  /** The median, of those that were cleared. */
  seconds: number;
}

/** Every whole campaign of the expert's at curse 0, whatever it flies or drafts. */
export function expertTrials(results: readonly Result[]): Played[] {
  const variants = [...inGroup(results, 'ship'), ...inGroup(results, 'family')];
  return [...trialsOf(results, 'expert'), ...variants.flatMap(({ trials }) => trials)];
}

function expertSectors(results: readonly Result[]): SectorRecord[] {
  return expertTrials(results).flatMap(({ sectors }) => sectors);
}

/** For each sector, its maps. */
export function byMap(results: readonly Result[]): { id: string; cleared: Rate }[][] {
  const entered = (id: string): SectorRecord[] => expertSectors(results).filter(({ map }) => map === id);
  return CONTENT.sectors.map(({ maps }) =>
    maps.map(({ id }) => ({ id, cleared: rateOf(entered(id), wasCleared) })),
  );
}

export function byObjective(results: readonly Result[]): Stage[] {
  return CONTENT.objectives.map(({ id }) => {
    const entered = expertSectors(results).filter(({ objective }) => objective === id);
    const times = entered.filter(reachedBoss).flatMap(({ seconds }) => seconds.objective ?? []);
    return { id, cleared: rateOf(entered, reachedBoss), seconds: median(times) };
  });
}

export function byBoss(results: readonly Result[]): (Stage & { impacts: Rate })[] {
  return CONTENT.bosses.map(({ id }) => {
    const fought = expertSectors(results).filter((sector) => sector.boss === id && reachedBoss(sector));
    return {
      id,
      cleared: rateOf(fought, wasCleared),
      seconds: median(fought.filter(wasCleared).flatMap(({ seconds }) => seconds.boss ?? [])),
      impacts: pooled(fought.map(({ impacts }) => impacts)),
    };
  });
}

/** The medians of the expert's won campaigns. `offered` is a share of all cards, in points. */
export function dealing(results: readonly Result[]): { hands: number; offered: number } {
  const cards = [...CONTENT.weapons, ...CONTENT.upgrades, ...CONTENT.keystones].map(({ id }) => id);
  const dealt = expertTrials(results)
    .filter(isWin)
    .map(({ hands }) => hands);
  const shareOf = (ids: string[]): number =>
    (100 * cards.filter((id) => ids.includes(id)).length) / cards.length;
  return {
    hands: median(dealt.map((hands) => hands.length)),
    offered: median(dealt.map((hands) => shareOf(hands.flat()))),
  };
}

/** The points of kills that a keystone moves from one cause to another, and the cause that gains the most. */
export function shiftOfKills(results: readonly Result[], { trials }: Result): { moved: number; to: string } {
  const before = killShares(trialsOf(results, NO_KEYSTONE));
  const gains = Object.entries(killShares(trials))
    .map(([cause, share]) => ({ cause, gain: Math.max(0, share - (before[cause] ?? 0)) }))
    .sort((one, other) => other.gain - one.gain);
  return { moved: sum(gains.map(({ gain }) => gain)), to: gains[0]?.cause ?? '' };
}

/** On how many of its seeds no keystone cleared the sector sooner. */
export function timesBest(results: readonly Result[], { trials }: Result): Rate {
  const rivals = inGroup(results, 'keystone').flatMap((result) => result.trials);
  return rateOf(
    trials,
    ({ seed, seconds, lost }) =>
      !lost && !rivals.some((rival) => rival.seed === seed && !rival.lost && rival.seconds < seconds),
  );
}
