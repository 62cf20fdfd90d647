// The parts that measure Breakline against itself, or against a budget.
import { table } from '../../support/markdown';
import { GAMES, RELEASE } from '../settings';
import { median } from '../timing';
import { atMost, figure, type Part, whole } from './part';

export const separation: Part = (session) => {
  const result = session.request('separation', 200);
  return () => ({ figures: '', targets: [atMost('Separation alone, 200', 2, result.milliseconds, ' ms')] });
};

export const lanes: Part = (session) => {
  const battles = [200, 2000].map((troops) => ({ troops, result: session.request('laneBattles', troops) }));
  return () => {
    const [few, many] = battles.map(({ troops, result }) => result.milliseconds / troops);
    return { figures: '', targets: [atMost('Cost of a troop, 2,000 against 200', 1.3, many / few, '×')] };
  };
};

export const flood: Part = (session) => {
  const earlier = session.request('releaseFlood');
  const tides = [20_000, 100_000].map((tide) => ({
    tide,
    late: session.request('lateFlood', tide),
    bare: session.request('crowd', 'Breakline', tide, 'stirred'),
  }));
  const [usual, largest] = tides.map(({ late }) => late);
  const row = (name: string, { censuses, milliseconds, bytes, megabytes }: typeof earlier) => [
    name,
    ...(['swarm', 'troops'] as const).map((sort) => whole(median(censuses.map((counts) => counts[sort])))),
    ...[milliseconds, bytes / 1000, megabytes].map(figure),
  ];
  return () => ({
    figures: table(
      ['Game', 'Swarm', 'Troops', 'Milliseconds a tick', 'Allocated in a tick, kB', 'Heap, MB'],
      [row('Breakline', largest), row('Breakline', usual), row(RELEASE, earlier)],
    ),
    targets: [
      ...tides.map(({ tide, late, bare }) =>
        atMost(
          `Cost of a late Flood against the stirred crowd, ${whole(tide)}`,
          1.3,
          late.milliseconds / bare.milliseconds,
          '×',
        ),
      ),
      atMost(
        `Cost of a late Flood of 100,000 against ${RELEASE}'s of 20,000`,
        2.5,
        largest.milliseconds / earlier.milliseconds,
        '×',
      ),
      ...tides.map(({ tide, late }) =>
        atMost(`Allocation in a tick of a late Flood, ${whole(tide)}`, 20, late.bytes / 1000, ' kB'),
      ),
      atMost('Heap in a late Flood, 100,000', 200, largest.megabytes, ' MB'),
    ],
  });
};

export const campaign: Part = (session) => {
  const totals = GAMES.map((name) => session.request('campaigns', name));
  return () => {
    const times = totals.map(({ spent, ticks }) => spent / ticks);
    return {
      figures: table(
        ['Game', 'Ticks played', 'Bodies, on average', 'Milliseconds a tick'],
        totals.map(({ ticks, bodyTicks }, at) => [
          GAMES[at],
          whole(ticks),
          whole(bodyTicks / ticks),
          figure(times[at]),
        ]),
      ),
      targets: [
        atMost(`Cost of a tick of a bot's campaign against ${RELEASE}'s`, 1.5, times[0] / times[1], '×'),
      ],
    };
  };
};

export const heap: Part = (session) => {
  const result = session.request('heap', 50_000);
  return () => ({
    figures: '',
    targets: [
      atMost(
        "Worst tick of 50,000 on one point against a spread crowd's mean",
        20,
        result.worst / result.spread,
        '×',
      ),
      atMost('Peak memory of the whole process, with 50,000 on one point', 300, result.megabytes, ' MB'),
    ],
  });
};

export const strays: Part = (session) => {
  const [alone, strewn] = [0, 2].map((count) => session.request('crowdWithStrays', count));
  return () => ({
    figures: '',
    targets: [
      atMost(
        'Cost of 20,000 with two far strays against without',
        1.5,
        strewn.milliseconds / alone.milliseconds,
        '×',
      ),
    ],
  });
};

export const forks: Part = (session) => {
  const [fork, tick] = [session.request('busySector', 'fork'), session.request('busySector', 'tick')];
  return () => ({
    figures: '',
    targets: [
      atMost('Cost of a fork of a busy sector, in its ticks', 20, fork.milliseconds / tick.milliseconds, ''),
    ],
  });
};
