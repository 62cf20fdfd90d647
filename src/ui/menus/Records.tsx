import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dailySeed } from '../../app/plan';
import { isSurvival } from '../../content/modes';
import type { RunRecord } from '../../formats/save';
import { TIDES } from '../../content/flood';
import { classOf, recordsOf } from '../../progress/records';
import type { Content } from '../../sim/read';
import { useShell } from '../useShell';
import { Figures } from '../widgets/Gauges';
import { Page, Reading } from '../widgets/Page';
import { Tabs } from '../widgets/Tabs';
import { clock, dateOfSeed, nameOf, whole } from '../words';
import { ShipRecords } from './ShipRecords';

const COLUMNS = ['Ship', 'Outcome', 'Time', 'Score'];

/** `open` lists the divisions that have a row even before they have a record. */
const TABLES = [
  {
    mode: 'campaign',
    name: 'Campaign',
    division: 'Difficulty',
    describe: (curse: number) => (curse > 0 ? `Curse ${curse}` : 'No curse'),
    open: ({ curses }: Content) => Array.from({ length: curses.length + 1 }, (_, curse) => curse),
  },
  {
    mode: 'daily',
    name: 'Daily',
    division: 'Day',
    describe: dateOfSeed,
    open: () => [dailySeed(new Date())],
  },
  { mode: 'flood', name: 'Flood', division: 'Tide', describe: whole, open: () => TIDES },
] as const;

function reached({ mode, won, lost, sectorsCleared }: RunRecord): string {
  if (won) return 'Victory';
  if (isSurvival(mode)) return lost ? 'Overrun' : 'Ended';
  return `Sector ${sectorsCleared + 1}`;
}

function Division({ name, records }: { name: string; records: RunRecord[] }): JSX.Element {
  const { content } = useShell().game;
  if (records.length === 0) {
    return (
      <tr class="muted">
        <th scope="row">{name}</th>
        <td colSpan={COLUMNS.length}>No record yet</td>
      </tr>
    );
  }
  return (
    <>
      {records.map((record) => (
        <tr key={classOf(record)}>
          <th scope="row">
            {name} {record.secondShip && <span class="tag">Two pilots</span>}{' '}
            {record.assisted && <span class="tag">Assisted</span>}
          </th>
          <td>
            {nameOf(content, record.ship)}
            {record.secondShip && ` and ${nameOf(content, record.secondShip)}`}
          </td>
          <td>{reached(record)}</td>
          <td>{clock(record.ticks)}</td>
          <td>
            <b>{whole(record.score)}</b>
          </td>
        </tr>
      ))}
    </>
  );
}

function ModeTable({ table }: { table: (typeof TABLES)[number] }): JSX.Element {
  const { content, store } = useShell().game;
  const records = recordsOf(store.save, table.mode);
  const latestFirst = records.map(({ division }) => division).reverse();
  const divisions = [...new Set([...table.open(content), ...latestFirst])];
  return (
    <table class="table panel">
      <thead>
        <tr>
          {[table.division, ...COLUMNS].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {divisions.map((division) => (
          <Division
            key={division}
            name={table.describe(division)}
            records={records.filter((record) => record.division === division)}
          />
        ))}
      </tbody>
    </table>
  );
}

export function Records(): JSX.Element {
  const { store } = useShell().game;
  const [selected, select] = useState(0);
  const table = TABLES.at(selected);
  const names = [...TABLES.map(({ name }) => name), 'Ships'];
  const { runs, wins, kills, slamKills, pylons, squads } = store.save.progress.totals;

  return (
    <Page title="Records" aside={<Tabs names={names} selected={selected} onSelect={select} />}>
      <Reading label={`${names[selected]} records`} class="records">
        <Figures
          figures={{
            Runs: whole(runs),
            Wins: whole(wins),
            Kills: whole(kills),
            'By slams': whole(slamKills),
            Milestones: whole(pylons),
            Squads: whole(squads),
          }}
        />
        {table ? <ModeTable table={table} /> : <ShipRecords />}
      </Reading>
    </Page>
  );
}
