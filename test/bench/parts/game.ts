// The parts that measure Breakline against itself, or against a budget.
import { table } from '../../support/markdown';
import { median } from '../timing';
import { atLeast, atMost, figure, type Part, whole } from './part';

export const separation: Part = (session) => {
  const result = session.request('separation', 200);
  return () => ({ figures: '', targets: [atMost('Separation alone, 200', 2, result.milliseconds, ' ms')] });
};

export const lanes: Part = (session) => {
  const battles = [200, 2000].map((troops) => ({ troops, result: session.request('laneBattles', troops) }));
  return () => {
    const each = battles.map(({ troops, result }) => (1000 * result.milliseconds) / troops);
    return {
      figures: table(
        ['Troops', 'In combat', 'Milliseconds a tick', 'Microseconds a troop'],
        battles.map(({ troops, result }, at) => [
          whole(troops),
          whole(result.engaged),
          figure(result.milliseconds),
          figure(each[at]),
        ]),
      ),
      targets: [atMost('Cost of a troop, 2,000 against 200', 1.3, each[1] / each[0], '×')],
    };
  };
};

export const flood: Part = (session) => {
  const bare = session.request('crowd', 'Breakline', 20_000);
  const late = session.request('lateFlood');
  return () => {
    const census = (['swarm', 'troops', 'shots', 'orbs'] as const).map((sort) =>
      whole(median(late.censuses.map((counts) => counts[sort]))),
    );
    return {
      figures: table(
        ['Swarm', 'Troops', 'Shots', 'Orbs', 'Milliseconds a tick', 'Kilobytes allocated a tick'],
        [[...census, figure(late.milliseconds), figure(late.bytes / 1000)]],
      ),
      targets: [
        atMost('Cost of a late Flood against the bare crowd', 2, late.milliseconds / bare.milliseconds, '×'),
        atMost('Heap in a late Flood', 200, late.megabytes, ' MB'),
      ],
    };
  };
};

export const campaign: Part = (session) => {
  const played = session.request('campaigns');
  return () => {
    const total = (of: 'seconds' | 'spentSeconds') => played.games.reduce((sum, game) => sum + game[of], 0);
    return {
      figures: table(
        ['Seed', 'Seconds of play', 'Seconds to simulate'],
        played.games.map(({ seed, seconds, spentSeconds }) => [
          String(seed),
          whole(seconds),
          figure(spentSeconds),
        ]),
      ),
      targets: [
        atLeast(
          "Speed of a bot's campaign against real time",
          50,
          total('seconds') / total('spentSeconds'),
          '×',
        ),
      ],
    };
  };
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
