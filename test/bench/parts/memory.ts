import { table } from '../../support/markdown';
import { atMost, figure, type Part, whole } from './part';

const [FEW, MANY] = [2000, 20_000];
const SOAK = { tide: 100_000, turns: 6, minutesEach: 5 };

export const memory: Part = (session) => {
  const [few, many] = [FEW, MANY].map((count) => session.request('allocation', count));
  return () => ({
    figures: '',
    // The smallest object takes 12 bytes, so this allows one for every 120 bodies.
    targets: [
      atMost(
        'Allocation in a steady tick, for each added body',
        0.1,
        Math.max(0, many.bytes - few.bytes) / (MANY - FEW),
        ' B',
      ),
    ],
  });
};

export const soak: Part = (session) => {
  const result = session.request('soak', SOAK.tide, SOAK.turns, SOAK.minutesEach);
  return () => {
    const { readings } = result;
    const heaps = readings.map(({ megabytes }) => megabytes);
    return {
      figures: table(
        ['Minute', ...readings.map(({ minute }) => whole(minute))],
        [
          ['Swarm', ...readings.map(({ swarm }) => whole(swarm))],
          ['Heap, MB', ...heaps.map(figure)],
        ],
      ),
      targets: [
        atMost(
          'Largest heap in 30 minutes of Flood against the first, 100,000',
          1.1,
          Math.max(...heaps) / heaps[0],
          '×',
        ),
      ],
    };
  };
};
