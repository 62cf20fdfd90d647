import { table } from '../../support/markdown';
import { drawChart } from '../chart';
import type { EngineName } from '../subjects/crowds';
import { atLeast, atMost, figure, type Part, percent, whole } from './part';

const COUNTS = [200, 2000, 10_000, 20_000];
const PEERS = ['Arcade', 'Matter', 'Rapier', 'Box2D'] as const;
const ENGINES = ['Breakline', ...PEERS] as const;

export const crowd: Part = (session) => {
  const resultOf = (name: EngineName, count: number) => session.request('crowd', name, count);
  const floors = COUNTS.map((count) => session.request('floor', count));
  const byCount = COUNTS.map((count) => ENGINES.map((name) => resultOf(name, count)));
  const rows = ENGINES.map((name, at) => ({ name, results: byCount.map((results) => results[at]) }));

  const time = (name: EngineName, count: number) => resultOf(name, count).milliseconds;
  const lead = (count: number) =>
    Math.min(...PEERS.map((name) => time(name, count))) / time('Breakline', count);
  const perBody = (count: number) => time('Breakline', count) / count;
  const cells = (cell: (result: ReturnType<typeof resultOf>) => string) =>
    rows.map(({ name, results }) => [name, ...results.map((each) => cell(each) + (each.packed ? '' : ' †'))]);

  return () => ({
    figures: [
      table(
        ['Milliseconds a tick', ...COUNTS.map(whole)],
        [
          ...cells(({ milliseconds }) => figure(milliseconds)),
          ['Floor', ...floors.map(({ milliseconds }) => figure(milliseconds))],
          ['Fastest peer ÷ Breakline', ...COUNTS.map((count) => `${figure(lead(count))}×`)],
        ],
      ),
      table(
        ['Closest pair; jitter', ...COUNTS.map(whole)],
        cells(({ closest, jitter }) => `${percent(closest)}; ${percent(jitter, 1)}`),
      ),
    ].join('\n\n'),
    chart: drawChart(COUNTS, rows),
    targets: [
      atLeast("Speed against Arcade's, 2,000", 8, time('Arcade', 2000) / time('Breakline', 2000), '×'),
      atLeast("Speed against the fastest peer's, 2,000", 15, lead(2000), '×'),
      atLeast("Speed against the fastest peer's, 10,000", 30, lead(10_000), '×'),
      atMost(
        "Cost of 20,000 against Arcade's 2,000",
        1,
        time('Breakline', 20_000) / time('Arcade', 2000),
        '×',
      ),
      atMost('Cost of a body, 20,000 against 2,000', 1.3, perBody(20_000) / perBody(2000), '×'),
      atLeast(
        'Closest pair at any size, of the spacing',
        92,
        100 * Math.min(...rows[0].results.map(({ closest }) => closest)),
        '%',
      ),
    ],
  });
};
