import type { JSX } from 'preact';
import { whole } from '../words';
import type { Announcement } from './announcer';
import { Bar } from './Bar';
import { readSituation, type Situation } from './readings';
import { useReading, type Watch } from './watch';

function Pylons({ needed, fallen }: NonNullable<Situation['pylons']>): JSX.Element {
  return (
    <span class="hud-pylons" role="img" aria-label={`${fallen} of ${needed} pylons down`}>
      <span class="label">Pylons</span>
      {Array.from({ length: needed }, (_, pylon) => (
        <i key={pylon} data-fallen={pylon < fallen} />
      ))}
    </span>
  );
}

/** The clock, the objective, and how far the objective has got. */
export function Headline({ watch }: { watch: Watch }): JSX.Element {
  const { clock, warning, objective, pylons, boss, tide } = useReading(watch, readSituation);
  return (
    <div class="hud-headline hud-panel" data-fades>
      <div class="hud-clock" data-alarm={warning !== ''}>
        <b>{clock}</b>
        {warning && <span class="label">{warning}</span>}
        {pylons && <Pylons {...pylons} />}
        {tide && (
          <span class="hud-tide">
            <span class="label">Tide</span> {whole(tide.bodies)}
          </span>
        )}
      </div>
      <p class="hud-objective">{objective}</p>
      {boss && <Bar kind="boss" label={boss.name} share={boss.share} />}
      {tide && <Bar kind="tide" label="Tide" share={Math.min(1, tide.bodies / tide.most)} />}
    </div>
  );
}

const readBanner = ({ announcer }: Watch): Announcement | null => announcer.banner;

export function Banner({ watch }: { watch: Watch }): JSX.Element {
  const banner = useReading(watch, readBanner);
  return (
    <div aria-live="polite" data-fades>
      {banner && (
        <div key={banner.topic} class="hud-banner" data-tone={banner.tone}>
          <b>{banner.title}</b>
          {banner.detail && <p>{banner.detail}</p>}
        </div>
      )}
    </div>
  );
}
