// What each ship has done, which its records and its challenges go by.
import { isCursed, isSurvival, MODES } from '../content/modes';
import type { ShipMeasure } from '../content/challenges';
import { TROOPS } from '../content/troops';
import type { Progress, Save, Ticket } from '../formats/save';
import type { RunSummary } from './runSummary';

function measure(summary: RunSummary, { assisted }: Ticket): Record<ShipMeasure, number> {
  const { tally, build, options, sectorsCleared, won } = summary;
  const killsBy = (cause: string): number => tally.killsByCause[cause] ?? 0;
  return {
    score: assisted ? 0 : summary.score,
    sectors: sectorsCleared,
    wins: Number(won),
    curses: won && MODES[options.mode].cursed ? options.curse + 1 : 0,
    throw: tally.bestThrow,
    throwKills: killsBy('throw'),
    chargeKills: killsBy('charge'),
    dashKills: killsBy('dash'),
    podKills: killsBy('pod'),
    pitKills: killsBy('pit'),
    ramKills: killsBy('anvil'),
    troopKills: TROOPS.reduce((sum, { id }) => sum + killsBy(id), 0),
    oneWeaponSectors: build.weapons.length === 1 ? sectorsCleared : 0,
    noSquadSectors: tally.squads === 0 ? sectorsCleared : 0,
    noThrowSectors: killsBy('throw') === 0 && tally.kills === sumOfCauses(tally) ? sectorsCleared : 0,
  };
}

/** A run from an earlier release has kills whose causes were never counted, and so may have thrown. */
function sumOfCauses({ killsByCause }: RunSummary['tally']): number {
  return Object.values(killsByCause).reduce((sum, kills) => sum + kills, 0);
}

/** A Flood counts for nothing here, as its numbers would dwarf a campaign's. Nor does what two ships did together. */
export function creditShip(ships: Progress['ships'], summary: RunSummary, ticket: Ticket): Progress['ships'] {
  const { ship, secondShip, mode } = summary.options;
  if (MODES[mode].survival || secondShip) return ships;
  const before = Object.hasOwn(ships, ship) ? ships[ship] : {};
  const bettered = Object.entries(measure(summary, ticket)).filter(
    ([name, value]) => value > (before[name] ?? 0),
  );
  return bettered.length > 0 ? { ...ships, [ship]: { ...before, ...Object.fromEntries(bettered) } } : ships;
}

export function shipBest({ ships }: Progress, ship: string, name: ShipMeasure): number {
  return ships[ship]?.[name] ?? 0;
}

/** A save from before ships had records of their own still names the ship in each of its best runs. */
export function shipRecord(
  { progress, records }: Save,
  ship: string,
): Record<'score' | 'sectors' | 'curses' | 'throw', number> {
  const runs = records.filter(
    (record) => record.ship === ship && !record.secondShip && !isSurvival(record.mode),
  );
  const best = (name: ShipMeasure, values: number[]): number =>
    Math.max(shipBest(progress, ship, name), ...values);
  return {
    score: best(
      'score',
      runs.map(({ score, assisted }) => (assisted ? 0 : score)),
    ),
    sectors: best(
      'sectors',
      runs.map(({ sectorsCleared }) => sectorsCleared),
    ),
    curses: best(
      'curses',
      runs.map(({ mode, won, division }) => (won && isCursed(mode) ? division + 1 : 0)),
    ),
    throw: best('throw', []),
  };
}
