import { table } from '../../support/markdown';
import { atMost, figure, type Part, percent, whole } from './part';

const TIDES = [5000, 20_000];

export const history: Part = (session) => {
  const runs = [
    { name: 'Campaign', cost: session.request('historyCost', {}) },
    ...TIDES.map((tide) => ({
      name: `Tide of ${whole(tide)}`,
      cost: session.request('historyCost', { mode: 'flood', tide }),
    })),
  ];
  return () => {
    const rows = runs.map(({ name, cost }) => [name, figure(cost.fork), percent(cost.share, 1)]);
    const most = Math.max(...runs.map(({ cost }) => cost.share));
    return {
      figures: table(['Run', 'Milliseconds a fork', 'Added by the history'], rows),
      targets: [atMost('Time that the replay’s history adds, at worst', 5, 100 * most, '%')],
    };
  };
};
