import { table } from '../../support/markdown';
import { drawChart } from '../chart';
import type { Motion } from '../problem';
import type { Session } from '../session';
import { RELEASE } from '../settings';
import type { EngineName } from '../subjects/crowds';
import { atLeast, atMost, figure, type Part, percent, whole } from './part';

const LIQUID = 'LiquidFun, 1 iteration';
const RIGID = ['Arcade', 'Matter', 'Rapier', 'Box2D'] as const;
const LARGE = [10_000, 20_000];

/** The sizes of crowd that each engine is set. The first engine is set them all. */
type Plan = Partial<Record<EngineName, readonly number[]>>;

function contest(session: Session, motion: Motion, plan: Plan) {
  const resultOf = (name: EngineName, count: number) => session.request('crowd', name, count, motion);
  const series = (Object.entries(plan) as [EngineName, number[]][]).map(([name, counts]) => ({
    name,
    counts,
    results: counts.map((count) => resultOf(name, count)),
  }));
  const [ours] = series;
  const time = (name: EngineName, count: number) => resultOf(name, count).milliseconds;
  const lead = (name: EngineName, count: number) => time(name, count) / time('Breakline', count);
  const cell = ({ milliseconds, closest, packed }: ReturnType<typeof resultOf>) =>
    `${figure(milliseconds)} (${percent(closest)})${packed ? '' : ' †'}`;
  return {
    series,
    time,
    lead,
    figures: () =>
      table(
        [`Milliseconds a tick (closest pair), ${motion}`, ...ours.counts.map(whole)],
        series.map(({ name, counts }) => [
          name,
          ...ours.counts.map((count) => (counts.includes(count) ? cell(resultOf(name, count)) : '')),
        ]),
      ),
    targets: (leastLead: number, leastSpacing: number) => [
      ...LARGE.map((count) =>
        atLeast(
          `Speed against LiquidFun's at 1 iteration, ${motion} ${whole(count)}`,
          leastLead,
          lead(LIQUID, count),
          '×',
        ),
      ),
      atLeast(
        `Closest pair of any ${motion} crowd, of the spacing`,
        leastSpacing,
        100 * Math.min(...ours.results.map(({ closest }) => closest)),
        '%',
      ),
      atMost(
        `Jitter of any ${motion} crowd`,
        1,
        100 * Math.max(...ours.results.map(({ jitter }) => jitter)),
        '%',
      ),
    ],
  };
}

export const crowd: Part = (session) => {
  const few = [200, 2000];
  const { series, time, lead, figures, targets } = contest(session, 'settled', {
    Breakline: [...few, ...LARGE, 100_000],
    [LIQUID]: [...few, ...LARGE],
    'LiquidFun, 3 iterations': [...few, ...LARGE],
    ...Object.fromEntries(RIGID.map((name) => [name, [...few, 10_000]])),
  });
  const overRigid = (count: number) => Math.min(...RIGID.map((name) => lead(name, count)));
  const perBody = (count: number) => time('Breakline', count) / count;
  return () => ({
    figures: figures(),
    chart: drawChart(series),
    targets: [
      ...targets(3, 92),
      atLeast("Speed against the fastest rigid-body peer's, 2,000", 15, overRigid(2000), '×'),
      atLeast("Speed against the fastest rigid-body peer's, 10,000", 40, overRigid(10_000), '×'),
      atMost(
        "Cost of 20,000 against Arcade's 2,000",
        1,
        time('Breakline', 20_000) / time('Arcade', 2000),
        '×',
      ),
      atMost('Cost of a body, 100,000 against 2,000', 1.3, perBody(100_000) / perBody(2000), '×'),
    ],
  });
};

export const stirred: Part = (session) => {
  const { lead, figures, targets } = contest(session, 'stirred', {
    Breakline: [...LARGE, 100_000],
    [RELEASE]: [20_000],
    [LIQUID]: LARGE,
    'LiquidFun, 3 iterations': LARGE,
  });
  return () => ({
    figures: figures(),
    targets: [
      ...targets(2, 85),
      atLeast(`Speed against ${RELEASE}'s, stirred 20,000`, 1.5, lead(RELEASE, 20_000), '×'),
    ],
  });
};
