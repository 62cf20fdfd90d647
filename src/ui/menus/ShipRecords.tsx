import type { JSX } from 'preact';
import { FEATS, shipOf } from '../../content/feats';
import { shipRecord } from '../../progress/ships';
import { useShell } from '../useShell';
import { Pips } from '../widgets/Gauges';
import { whole } from '../words';

const COLUMNS = ['Ship', 'Farthest', 'Best throw', 'Challenges', 'Score'];

function farthest({ sectors, curses, score }: ReturnType<typeof shipRecord>, all: number): string {
  if (curses > 1) return `Curse ${curses - 1}`;
  if (sectors >= all) return 'Victory';
  return sectors + score > 0 ? `Sector ${sectors + 1}` : '–';
}

export function ShipRecords(): JSX.Element {
  const { content, store } = useShell().game;
  const { save } = store;
  return (
    <table class="table panel ship-records">
      <thead>
        <tr>
          {COLUMNS.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {content.ships.map(({ id, name }) => {
          const record = shipRecord(save, id);
          const challenges = FEATS.filter((feat) => shipOf(feat) === id);
          const done = challenges.filter((feat) => save.progress.feats.includes(feat.id));
          return (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{farthest(record, content.sectors.length)}</td>
              <td>{record.throw > 0 ? whole(record.throw) : '–'}</td>
              <td>
                <Pips filled={done.length} of={challenges.length} />
              </td>
              <td>
                <b>{record.score > 0 ? whole(record.score) : '–'}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
