import { table } from '../../support/markdown';
import { atMost, figure, type Part, whole } from './part';

const [FEW, MANY] = [2000, 20_000];
const SOAK_MINUTES = [5, 10, 15, 20, 25, 30];

export const memory: Part = (session) => {
  const [few, many] = [FEW, MANY].map((count) => session.request('allocation', count));
  return () => ({
    figures: table(
      ['Packed crowd', whole(FEW), whole(MANY)],
      [['Bytes allocated a tick', whole(few.bytes), whole(many.bytes)]],
    ),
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

export const soak =
  (tide: number): Part =>
  (session) => {
    const result = session.request('soak', tide, SOAK_MINUTES);
    return () => {
      const { readings } = result;
      const heaps = readings.map(({ megabytes }) => megabytes);
      return {
        figures: table(
          [`Minute of a tide of ${whole(tide)}`, ...SOAK_MINUTES.map(whole)],
          [
            ['Swarm', ...readings.map(({ swarm }) => whole(swarm))],
            ['Heap, MB', ...heaps.map(figure)],
          ],
        ),
        targets: [
          atMost(
            `Largest heap in 30 minutes against the heap at 5, tide of ${whole(tide)}`,
            1.1,
            Math.max(...heaps) / heaps[0],
            '×',
          ),
        ],
      };
    };
  };
