import type { JSX } from 'preact';
import { CURVE_SECONDS, type Run } from '../../sim/read';
import { Meter } from '../widgets/Gauges';
import { clock, nameOfCause, percent, whole } from '../words';

const SIZE = 100;

/** `values` run from 0 at the bottom to 1 at the top. */
function Curve({
  kind,
  label,
  values,
}: {
  kind: 'kills' | 'front';
  label: string;
  values: number[];
}): JSX.Element {
  const line = values
    .map((value, index) => `${(index / (values.length - 1)) * SIZE},${(1 - value) * SIZE}`)
    .join(' ');
  return (
    <svg
      class="curve"
      data-kind={kind}
      viewBox={`0 0 ${SIZE} ${SIZE}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <polygon points={`0,${SIZE} ${line} ${SIZE},${SIZE}`} />
      <line x2={SIZE} y1={SIZE / 2} y2={SIZE / 2} />
      <polyline points={line} />
    </svg>
  );
}

function Kills({ curve }: Run['tally']): JSX.Element {
  const rates = curve.map(
    ({ kills }, index) => (kills - (index > 0 ? curve[index - 1].kills : 0)) / CURVE_SECONDS,
  );
  const peak = Math.max(1, ...rates);
  return (
    <>
      <h2 class="label">
        Kills <span>peak {whole(peak)} a second</span>
      </h2>
      <Curve
        kind="kills"
        label={`Kills a second, peaking at ${whole(peak)}`}
        values={rates.map((rate) => rate / peak)}
      />
    </>
  );
}

function Front({ curve }: Run['tally']): JSX.Element {
  const fronts = curve.map(({ front }) => front);
  return (
    <>
      <h2 class="label">
        Front line <span>up is their gate</span>
      </h2>
      <Curve
        kind="front"
        label={`The front line, which reached ${percent(Math.max(...fronts))} of the way to the gate`}
        values={fronts}
      />
    </>
  );
}

/** The one chart that tells how a run went: its front line, or in a Flood, which has none, its kills. */
export function Story({ run: { tally, mode, ticks } }: { run: Run }): JSX.Element {
  if (tally.curve.length < 2) return <p class="muted">Too short a run to chart.</p>;
  return (
    <>
      {mode.survival ? <Kills {...tally} /> : <Front {...tally} />}
      <p class="curve-axis">
        <span>0:00</span> <span>{clock(ticks)}</span>
      </p>
    </>
  );
}

interface DamageProps {
  run: Run;
  kind: 'dealt' | 'taken';
  /** Smaller sources than these are summed as one. */
  rows: number;
}

export function DamageBySource({ run: { content, tally }, kind, rows }: DamageProps): JSX.Element {
  const sources = Object.entries(kind === 'dealt' ? tally.damageDealt : tally.damageTaken)
    .map(([id, damage]) => ({ name: nameOfCause(content, id), damage }))
    .filter(({ damage }) => damage >= 1)
    .sort((first, second) => second.damage - first.damage);
  if (sources.length > rows) {
    const rest = sources.splice(rows - 1);
    sources.push({ name: 'Others', damage: rest.reduce((sum, { damage }) => sum + damage, 0) });
  }
  const most = Math.max(...sources.map(({ damage }) => damage));
  return (
    <>
      <h2 class="label">Damage {kind}</h2>
      {sources.length === 0 && <p class="muted">None</p>}
      <dl class="bars" data-kind={kind}>
        {sources.map(({ name, damage }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Meter share={damage / most} />
              <b>{whole(damage)}</b>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
