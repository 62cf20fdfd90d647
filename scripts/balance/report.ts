// The report, in Markdown.
import { table } from '../../test/support/markdown';
import {
  byShip,
  damageShare,
  describe,
  inGroup,
  meanSectors,
  medianScore,
  minutesToWin,
  type Result,
  wins,
} from './results';
import { median, points, rateOf } from './statistics';
import { judge } from './targets';
import { byBoss, byMap, byObjective, shiftOfKills, type Stage, timesBest } from './variety';

type Column = [heading: string, cell: (result: Result) => string | number];

const lossesOf = (cause: string) => (result: Result) =>
  result.trials.filter(({ lost }) => lost === cause).length;

const OUTCOME: Column[] = [
  ['Campaigns', ({ trials }) => trials.length],
  ['Wins', ({ trials }) => describe(wins(trials))],
  ['Sectors cleared', ({ trials }) => meanSectors(trials).toFixed(1)],
];
const DETAIL: Column[] = [
  ['Minutes to win', ({ trials }) => (wins(trials).hits > 0 ? minutesToWin(trials).toFixed(1) : '')],
  ['Ship lost', lossesOf('ship')],
  ['Core lost', lossesOf('core')],
];
const SCORE: Column = ['Median score', ({ trials }) => Math.round(medianScore(trials)).toLocaleString('en')];
const DAMAGE: Column = ['Share of weapon damage', (result) => `${Math.round(damageShare(result))}%`];

function resultTable(subject: string, results: readonly Result[], columns = [...OUTCOME, ...DETAIL]): string {
  if (results.length === 0) return '';
  return table(
    [subject, ...columns.map(([heading]) => heading)],
    results.map((result) => [result.name, ...columns.map(([, cell]) => cell(result))]),
  );
}

function keystoneTable(results: readonly Result[]): string {
  const cleared = ({ trials }: Result): Result['trials'] => trials.filter(({ lost }) => !lost);
  return resultTable(
    'Keystone',
    [...inGroup(results, 'control'), ...inGroup(results, 'keystone')],
    [
      ['Cleared', ({ trials }) => describe(rateOf(trials, ({ lost }) => !lost))],
      ['Seconds', (row) => wholeOrBlank(median(cleared(row).map(({ seconds }) => seconds)))],
      [
        'Quickest on',
        (row) => (row.group === 'keystone' ? `${timesBest(results, row).hits} of ${row.trials.length}` : ''),
      ],
      ['Kills moved', (row) => `${Math.round(shiftOfKills(results, row).moved)}%`],
      ['Most of all to', (row) => (row.group === 'keystone' ? shiftOfKills(results, row).to : '')],
    ],
  );
}

function wholeOrBlank(value: number): number | string {
  return Number.isNaN(value) ? '' : Math.round(value);
}

function stageCells({ id, cleared, seconds }: Stage): (string | number)[] {
  return [id, cleared.tries, describe(cleared), wholeOrBlank(seconds)];
}

function faultsIn(results: readonly Result[]): string[] {
  return results.flatMap(({ name, trials }) =>
    trials.flatMap(({ seed, faults }) => faults.map((fault) => `- ${name}, seed ${seed}: ${fault}`)),
  );
}

export function report(results: readonly Result[]): string {
  const verdicts = judge(results).map(({ measure, target, measured, met }) => [
    measure,
    target,
    measured,
    met ? 'met' : '**missed**',
  ]);
  const maps = byMap(results).flatMap((maps, sector) =>
    maps.map(({ id, cleared }) => [id, sector + 1, cleared.tries, describe(cleared)]),
  );
  const expert = results.filter(({ name }) => name === 'expert');
  const besideExpert = (rows: Result[]): Result[] => (rows.length > 0 ? [...expert, ...rows] : []);
  const sections = {
    Targets: table(['Measure', 'Target', 'Measured', ''], verdicts),
    Skill: resultTable('Bot', [...inGroup(results, 'skill'), ...inGroup(results, 'pair')]),
    Ships: resultTable('Ship', inGroup(results, 'ship').length > 0 ? byShip(results) : []),
    Families: resultTable('Drafting for', inGroup(results, 'family')),
    Objectives: table(['Objective', 'Entered', 'Met', 'Seconds'], byObjective(results).map(stageCells)),
    Bosses: table(
      ['Boss', 'Fought', 'Beaten', 'Seconds', 'Damage by impact, %'],
      byBoss(results).map((boss) => [...stageCells(boss), wholeOrBlank(points(boss.impacts))]),
    ),
    Keystones: keystoneTable(results),
    Maps: table(['Map', 'Sector', 'Entered', 'Cleared'], maps),
    Weapons: resultTable('The only weapon on offer', inGroup(results, 'weapon'), [...OUTCOME, DAMAGE]),
    Troops: resultTable('The only squad', inGroup(results, 'troop'), OUTCOME),
    Tricks: resultTable('Pilot', besideExpert(inGroup(results, 'trick')), [...OUTCOME, SCORE]),
    'Broken invariants': faultsIn(results).join('\n'),
  };
  return Object.entries(sections)
    .filter(([, text]) => text)
    .map(([heading, text]) => `## ${heading}\n\n${text}`)
    .join('\n\n');
}
