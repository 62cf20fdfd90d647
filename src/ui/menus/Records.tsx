import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../formats/save';
import { recordsOf } from '../../progress/records';
import { useShell } from '../useShell';
import { Figures } from '../widgets/Gauges';
import { Icon } from '../widgets/Icon';
import { Page, Reading } from '../widgets/Page';
import { Tabs } from '../widgets/Tabs';
import { clock, dateOfSeed, nameOf, whole } from '../words';

const TABLES = [
  { mode: 'campaign', name: 'Campaign', division: 'Curse', describe: whole },
  { mode: 'daily', name: 'Daily', division: 'Day', describe: dateOfSeed },
  { mode: 'flood', name: 'Flood', division: 'Tide', describe: whole },
] as const;

function reached({ mode, won, sectorsCleared }: RunRecord): string {
  if (mode === 'flood') return 'Overrun';
  return won ? 'Victory' : `Sector ${sectorsCleared + 1}`;
}

export function Records(): JSX.Element {
  const { content, store } = useShell().game;
  const [selected, select] = useState(0);
  const table = TABLES[selected];
  const inOrder = recordsOf(store.save, table.mode);
  const records = table.mode === 'daily' ? inOrder.toReversed() : inOrder;
  const { runs, wins, kills, slamKills, pylons, squads } = store.save.progress.totals;

  return (
    <Page
      title="Records"
      aside={<Tabs names={TABLES.map(({ name }) => name)} selected={selected} onSelect={select} />}
    >
      <Reading label={`${table.name} records`} class="records">
        {records.length === 0 ? (
          <p class="empty panel">
            <Icon id="trophy" /> Your best {table.name} runs will stand here.
          </p>
        ) : (
          <table class="table panel">
            <thead>
              <tr>
                {[table.division, 'Ship', 'Outcome', 'Time', 'Score'].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {records.map((record) => (
                <tr key={`${record.division} ${record.assisted}`}>
                  <th scope="row">
                    {table.describe(record.division)} {record.assisted && <span class="tag">Assisted</span>}
                  </th>
                  <td>{nameOf(content, record.ship)}</td>
                  <td>{reached(record)}</td>
                  <td>{clock(record.ticks)}</td>
                  <td>
                    <b>{whole(record.score)}</b>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <Figures
          figures={{
            Runs: whole(runs),
            Wins: whole(wins),
            Kills: whole(kills),
            'By slams': whole(slamKills),
            Pylons: whole(pylons),
            Squads: whole(squads),
          }}
        />
      </Reading>
    </Page>
  );
}
