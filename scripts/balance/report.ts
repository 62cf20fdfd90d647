// The report, in Markdown.
import { cpus } from 'node:os';
import { table } from '../../test/support/markdown';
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
import { median, sum } from './statistics';
import { judge } from './targets';

type Column = [heading: string, cell: (result: Result) => string | number];

const lossesOf = (cause: string) => (result: Result) =>
  result.trials.filter(({ lost }) => lost === cause).length;

const OUTCOME: Column[] = [
  ['Campaigns', ({ trials }) => trials.length],
  ['Wins', ({ trials }) => describe(wins(trials))],
  ['Sectors cleared', ({ trials }) => meanSectors(trials).toFixed(1)],
];
const DETAIL: Column[] = [
  ['Clears sector 1', ({ trials }) => describe(firstClears(trials))],
  ['Minutes to win', ({ trials }) => (wins(trials).hits > 0 ? minutesToWin(trials).toFixed(1) : '')],
  ['Ship lost', lossesOf('ship')],
  ['Core lost', lossesOf('core')],
];
const SCORE: Column = [
  'Median score',
  ({ trials }) => Math.round(median(trials.map(({ score }) => score))).toLocaleString('en'),
];
const DAMAGE: Column = ['Share of weapon damage', (result) => `${Math.round(damageShare(result))}%`];

function resultTable(subject: string, results: readonly Result[], columns = [...OUTCOME, ...DETAIL]): string {
  if (results.length === 0) return '';
  return table(
    [subject, ...columns.map(([heading]) => heading)],
    results.map((result) => [result.name, ...columns.map(([, cell]) => cell(result))]),
  );
}

function faultsIn(results: readonly Result[]): string[] {
  return results.flatMap(({ name, trials }) =>
    trials.flatMap(({ seed, faults }) => faults.map((fault) => `- ${name}, seed ${seed}: ${fault}`)),
  );
}

function load(results: readonly Result[]): string {
  const trials = trialsOf(results, 'expert');
  const speed = sum(trials.map(({ seconds }) => seconds)) / sum(trials.map(({ realSeconds }) => realSeconds));
  return (
    `Each thread played the expert's campaigns at ${Math.round(speed)} times real time, invariant checks included ` +
    `(${cpus()[0].model}, ${cpus().length} threads at once, Node ${process.versions.node}).`
  );
}

export function report(results: readonly Result[]): string {
  const verdicts = judge(results).map(({ measure, target, measured, met }) => [
    measure,
    target,
    measured,
    met ? 'met' : '**missed**',
  ]);
  const maps = byMap(results).flatMap((pair, sector) =>
    pair.map(({ id, cleared }) => [id, sector + 1, cleared.tries, describe(cleared)]),
  );
  const expert = results.filter(({ name }) => name === 'expert');
  const besideExpert = (rows: Result[]): Result[] => (rows.length > 0 ? [...expert, ...rows] : []);
  const sections = {
    Targets: table(['Measure', 'Target', 'Measured', ''], verdicts),
    Skill: `${resultTable('Bot', inGroup(results, 'skill'))}\n\n${load(results)}`,
    Ships: resultTable('Ship', inGroup(results, 'ship').length > 0 ? byShip(results) : []),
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
