import type { JSX } from 'preact';
import { whole } from '../words';
import type { Announcement } from './announcer';
import { Bar } from './Bar';
import { readSituation, type Situation } from './readings';
import { useReading, type Watch } from './watch';

type Gauge = NonNullable<Situation['gauge']>;

const BARS = {
  tally: 'progress',
  count: 'progress',
  percent: 'progress',
  level: 'tide',
  health: 'boss',
} as const;

function Tally({ label, value, most }: Gauge): JSX.Element {
  return (
    <span class="hud-tally" role="img" aria-label={`${value} of ${most} ${label.toLowerCase()} done`}>
      <span class="label">{label}</span>
      {Array.from({ length: most }, (_, done) => (
        <i key={done} data-fallen={done < value} />
      ))}
    </span>
  );
}

/** The clock, the objective, and how far the objective has got. */
export function Headline({ watch }: { watch: Watch }): JSX.Element {
  const { clock, warning, line, gauge } = useReading(watch, readSituation);
  return (
    <div class="hud-headline hud-panel" data-fades>
      <div class="hud-clock" data-alarm={warning !== ''}>
        <b>{clock}</b>
        {warning && <span class="label">{warning}</span>}
        {gauge?.type === 'tally' && <Tally {...gauge} />}
        {(gauge?.type === 'count' || gauge?.type === 'percent') && (
          <span class="hud-count">
            <span class="label">{gauge.label}</span> {gauge.value}
            {gauge.type === 'percent' ? '%' : ` / ${gauge.most}`}
          </span>
        )}
        {gauge?.type === 'health' && <p class="label">{gauge.label}</p>}
        {gauge?.type === 'level' && (
          <span class="hud-tide">
            <span class="label">{gauge.label} · Swarm</span> {whole(gauge.value)}
          </span>
        )}
      </div>
      {line && <p class="hud-objective">{line}</p>}
      {gauge && (gauge.type !== 'tally' || gauge.share !== undefined) && (
        <Bar
          kind={BARS[gauge.type]}
          label={gauge.label}
          share={gauge.share ?? Math.min(1, gauge.value / gauge.most)}
        />
      )}
    </div>
  );
}

const readBanner = ({ announcer }: Watch): Announcement | null => announcer.banner;

export function Banner({ watch }: { watch: Watch }): JSX.Element {
  const banner = useReading(watch, readBanner);
  return (
    <div aria-live="polite" data-fades>
      {banner && (
        <div key={banner.topic} class="hud-banner" data-topic={banner.topic} data-tone={banner.tone}>
          <b>{banner.title}</b>
          {banner.detail && <p>{banner.detail}</p>}
        </div>
      )}
    </div>
  );
}
